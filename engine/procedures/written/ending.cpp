// Whether a recipe always comes to an end, and can give a room.
#include "procedures/written/recipe.h"
#include "support/limits.h"
#include "support/text.h"

namespace tenfoot::written {
namespace {

// By chart: how often one roll on another comes to it, on average.
using Calls = std::map<int, double>;

void countCalls(const Steps& steps, double share, Calls& calls) {
  for (const Step& step : steps) {
    const Expression times = step.amount.value_or(exactly(1));
    if (step.deed == Deed::Roll) calls[step.value] += share * std::max(0.0, (0.0 + times.least() + times.most()) / 2);
    if (step.deed == Deed::Repeat) calls[0] += share;
    // Either side of a condition may hold for ever.
    countCalls(step.then, share, calls);
    countCalls(step.otherwise, share, calls);
  }
}

bool comesBack(const std::vector<Calls>& calls, int chart) {
  std::vector<bool> met(calls.size());
  for (std::vector due{chart}; !due.empty();) {
    const int from = due.back();
    due.pop_back();
    for (const auto& [to, times] : calls[from]) {
      if (to == chart) return true;
      if (!met[to]) due.push_back(to);
      met[to] = true;
    }
  }
  return false;
}

void checkRolls(const Recipe& recipe) {
  // An average of a quarter of the limit leaves room for bad luck.
  constexpr int most = limits::rollsForAnExit / 4;
  std::vector<Calls> calls(recipe.charts.size());
  for (std::size_t at = 0; at < calls.size(); ++at) {
    const Chart& chart = recipe.charts[at];
    const double outcomes = chart.outcomes();
    for (std::size_t row = 0; row < chart.results.size(); ++row)
      countCalls(chart.results[row], chart.ways[row] / outcomes, calls[at]);
  }
  // A loop with no way out adds at least one in each round.
  std::vector<double> rolls(calls.size());
  for (int round = 0; round <= most; ++round) {
    for (std::size_t at = calls.size(); at-- > 0;) {
      double total = 1;
      for (const auto& [to, times] : calls[at]) total += times * rolls[to];
      rolls[at] = std::min<double>(total, limits::rollsForAnExit);
    }
  }
  const auto isOver = [](double count) { return count > most; };
  for (int at = 0; at < std::ssize(rolls); ++at) {
    if (isOver(rolls[at]) && comesBack(calls, at) && !recipe.charts[at].isInline)
      refuse("{} loops: it rolls on itself, or on tables that roll on it, too often ever to end",
             excerpt(recipe.charts[at].table.name));
  }
  if (const auto over = std::ranges::find_if(rolls, isOver); over != rolls.end())
    refuse("{} could set off more than the limit of {} rolls for one exit",
           excerpt(recipe.charts[over - rolls.begin()].table.name), withCommas(limits::rollsForAnExit));
}

// A result that names no kind of space is a room.
struct Outlook {
  bool mayNameRoom = false;
  bool mayNameNothing = false;
};

Outlook outlookOf(const Steps& steps, const std::vector<Outlook>& charts) {
  Outlook outlook{.mayNameNothing = true};
  for (const Step& step : steps) {
    Outlook own{step.deed == Deed::Room || step.deed == Deed::Cave || step.deed == Deed::Goal,
                step.deed == Deed::Nothing || step.deed > Deed::FalseDoor};
    if (step.deed == Deed::Roll) own = charts[step.value];
    if (step.deed == Deed::Repeat) own = {};
    if (step.deed >= Deed::FromRoom) {
      const Outlook then = outlookOf(step.then, charts);
      const Outlook otherwise = outlookOf(step.otherwise, charts);
      own = {then.mayNameRoom || otherwise.mayNameRoom, then.mayNameNothing || otherwise.mayNameNothing};
    }
    outlook = {outlook.mayNameRoom || own.mayNameRoom, outlook.mayNameNothing && own.mayNameNothing};
  }
  return outlook;
}

void checkRooms(const Recipe& recipe) {
  std::vector<Outlook> outlooks(recipe.charts.size());
  for (int round = 0; round < limits::tableDepth; ++round) {
    for (std::size_t at = outlooks.size(); at-- > 0;) {
      for (const Steps& result : recipe.charts[at].results) {
        const auto [room, nothing] = outlookOf(result, outlooks);
        outlooks[at] = {outlooks[at].mayNameRoom || room, outlooks[at].mayNameNothing || nothing};
      }
    }
  }
  const auto givesRoom = [&](int chart) { return outlooks[chart].mayNameRoom || outlooks[chart].mayNameNothing; };
  if (std::ranges::none_of(recipe.chartFor, givesRoom))
    refuse("{} never gives a room, so a dungeon would never be finished", excerpt(recipe.charts[0].table.name));
}

}  // namespace

void checkEnds(const Recipe& recipe) {
  checkRolls(recipe);
  checkRooms(recipe);
}

}  // namespace tenfoot::written
