#include "rules/encounter.h"

#include <algorithm>

namespace tenfoot {
namespace {

struct Budget {
  int least = 0;
  int most = 0;
  int mostForOne = 0;
};

Budget budgetOf(const Opposition& party) {
  if (party.rules == Rules::Shadowdark) {
    const int levels = party.partySize * party.partyLevel;
    return {(3 * levels + 3) / 4, 5 * levels / 4, 2 * levels};
  }
  const std::span<const int> each = ladder(Rules::Fifth, "budget"_tag)[party.partyLevel];
  return {each.front() * party.partySize, each.back() * party.partySize, each.back() * party.partySize};
}

int weightOf(Rules rules, int grade) {
  return rules == Rules::Shadowdark ? grade : ladder(Rules::Fifth, "challenge"_tag)[grade].back();
}

// The same grade, where there is none further that way.
int nextGrade(Rules rules, int grade, int step) {
  constexpr int highestLevel = 30;
  if (rules == Rules::Shadowdark) return std::clamp(grade + step, 1, std::max(grade, highestLevel));
  int next = grade;
  for (const std::vector<int>& row : ladder(Rules::Fifth, "challenge"_tag).rows) {
    if (step > 0 && row.front() > grade) return row.front();
    if (step < 0 && row.front() < grade) next = row.front();
  }
  return next;
}

}  // namespace

Encounter suitedToParty(Encounter rolled, const Opposition& party, int room) {
  if (party.rules <= Rules::Osric) return rolled;
  const Budget budget = budgetOf(party);
  const auto weight = [&](int grade) { return weightOf(party.rules, grade); };
  int grade = rolled.grade;
  while (weight(grade) > budget.mostForOne && nextGrade(party.rules, grade, -1) != grade)
    grade = nextGrade(party.rules, grade, -1);
  // A lone beast does not become a horde, and a horde becomes few enough to run.
  const int fewEnough = std::max(4, 3 * party.partySize);
  const int mostHere =
      room == 0 ? rolled.count : std::min(fewEnough, std::max(rolled.count, std::min(room, 2 * rolled.count + 1)));
  for (;;) {
    const int enough = (budget.least + weight(grade) - 1) / weight(grade);
    const int count = std::max(1, std::min({std::max(enough, rolled.count), mostHere, budget.most / weight(grade)}));
    const int stronger = nextGrade(party.rules, grade, 1);
    if (room == 0 || count >= enough || stronger == grade || weight(stronger) > budget.most) return {count, grade};
    grade = stronger;
  }
}

}  // namespace tenfoot
