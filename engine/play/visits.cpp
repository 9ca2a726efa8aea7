#include "play/visits.h"

#include "dungeon/content_wording.h"
#include "dungeon/wording.h"
#include "play/threads.h"
#include "support/sorting.h"
#include "support/text.h"

namespace tenfoot {
namespace {

int withinXp(long long xp) { return static_cast<int>(std::clamp<long long>(xp, 0, limits::xp)); }

int experienceForDefeating(const Monster& group) {
  if (!group.statistics || group.routed) return 0;
  long long xp = 0;
  for (std::size_t which = 0; which < group.heads(); ++which)
    xp += group.statistics->xp + 1LL * group.statistics->xpPerHitPoint * group.hitPoints(which);
  return withinXp(xp);
}

Visit& latestVisit(Dungeon& dungeon) { return dungeon.edit(visitOf(dungeon.header.visit)); }

// Those who went get whatever has been added since they were last paid.
void payShares(Dungeon& dungeon) {
  Visit& visit = latestVisit(dungeon);
  if (!visit.ended) return;
  const int more = shareOf(visit) - std::exchange(visit.awarded, shareOf(visit));
  if (more == 0 || dungeon.find(RosterId::Only) == nullptr) return;
  for (Character& character : dungeon.edit(RosterId::Only).characters) {
    if (std::ranges::contains(visit.characters, character.name)) character.xp = withinXp(1LL * character.xp + more);
  }
}

}  // namespace

bool hasVisitEnded(const Dungeon& dungeon) {
  const Visit* visit = dungeon.find(visitOf(dungeon.header.visit));
  return visit != nullptr && visit->ended;
}

Visit visitAsItStands(const Dungeon& dungeon, int number) {
  Visit visit = dungeon.orBlank(visitOf(number));
  if (visit.ended || number != dungeon.header.visit) return visit;
  visit.turns = std::max(0, dungeon.header.party.turn - dungeon.header.party.enteredAt);
  std::vector<SpaceId> entered = dungeon.spaces();
  std::erase_if(entered, [&](SpaceId id) { return dungeon[id].enteredOn != number; });
  // The order of the key would tell a lone player of rooms between.
  sortBy(entered, [&](SpaceId id) { return dungeon[id].seenAs; });
  for (const SpaceId id : entered) {
    if (dungeon[id].isRoom()) visit.rooms.push_back({dungeon[id].floor, dungeon[id].number, spaceName(dungeon[id])});
  }
  visit.threads = threadsLeftOpen(dungeon, entered);
  for (const Character& character : dungeon.orBlank(RosterId::Only).characters)
    visit.characters.push_back(character.name);
  visit.shares = dungeon.rules() == Rules::Shadowdark ? 1
                 : visit.characters.empty()           ? dungeon.settings().number("party.size")
                                                      : static_cast<int>(visit.characters.size());
  return visit;
}

int experienceOf(const Visit& visit) {
  long long xp = visit.bonus;
  for (const Foe& foe : visit.foes) xp += foe.xp;
  for (const Loot& loot : visit.loot) xp += loot.xp;
  return withinXp(xp);
}

void recordFoes(Work& work, const Content& group, Fate fate) {
  const Monster& monster = *group.as<Monster>();
  const bool earns = fate != Fate::Parleyed && work.dungeon.rules() != Rules::Shadowdark;
  Foe foe{monster.creature.name, monster.creature.plural, static_cast<int>(monster.heads()), fate,
          earns ? experienceForDefeating(monster) : 0};
  if (foe.name.empty()) foe.name = group.look.empty() ? "a monster" : group.look;
  std::vector<Foe>& foes = latestVisit(work.dungeon).foes;
  // Those who were parleyed with, and then fought, are listed once.
  for (Foe& old : foes)
    old.count -= old.fate == Fate::Parleyed && fate != Fate::Parleyed && old.name == foe.name ? foe.count : 0;
  std::erase_if(foes, [](const Foe& old) { return old.count <= 0; });
  const auto alike = std::ranges::find_if(
      foes, [&](const Foe& old) { return old.name == foe.name && old.fate == fate && !old.plural.empty(); });
  if (alike == foes.end()) {
    foes.push_back(std::move(foe));
  } else {
    alike->count = withinXp(1LL * alike->count + foe.count);
    alike->xp = withinXp(1LL * alike->xp + foe.xp);
  }
  payShares(work.dungeon);
}

void recordLoot(Work& work, Loot loot) {
  constexpr int partOfMagicsPrice = 10;
  const Rules rules = work.dungeon.rules();
  if (rules == Rules::Bx) loot.xp = loot.magic ? 0 : loot.value;
  if (rules == Rules::Osric) loot.xp = loot.magic ? loot.value / partOfMagicsPrice : loot.value;
  latestVisit(work.dungeon).loot.push_back(std::move(loot));
  payShares(work.dungeon);
}

void awardBonus(Work& work, int xp) {
  latestVisit(work.dungeon).bonus = xp;
  payShares(work.dungeon);
}

void closeVisit(Work& work) {
  Dungeon& dungeon = work.dungeon;
  Visit visit = visitAsItStands(dungeon, dungeon.header.visit);
  visit.ended = true;
  latestVisit(dungeon) = std::move(visit);
  payShares(dungeon);
  dungeon.header.party.enteredAt = dungeon.header.party.turn;
}

void endVisit(Work& work) {
  closeVisit(work);
  Party& party = work.dungeon.header.party;
  party = {.spacesSeen = party.spacesSeen};
}

void beginNextVisit(Work& work) {
  Header& header = work.dungeon.header;
  if (header.visit >= limits::visits) refuse("a dungeon keeps at most {} visits", withCommas(limits::visits));
  closeVisit(work);
  ++header.visit;
}

}  // namespace tenfoot
