#include "adventure/rumour_mill.h"

#include <bit>
#include "adventure/intake.h"
#include "adventure/situations.h"
#include "dungeon/prose.h"
#include "dungeon/rumours.h"
#include "stocking/neighbours.h"
#include "support/sorting.h"

namespace tenfoot {
namespace {

constexpr std::size_t rumoursOfTale = 6;
constexpr std::size_t mostRumours = 10;
constexpr std::size_t mostCompared = 100;

// The two that are said of the clue and the prize come first, and the false ones next.
std::vector<Rumour> talesRumours(Work& work, SituationId id) {
  const Dungeon& dungeon = work.dungeon;
  const Situation& situation = dungeon[id];
  const Teller teller(dungeon, situation);
  const Table* table = taleTable(situation.tale, "rumours");
  std::vector<Rumour> rumours;
  for (const Row& row : table == nullptr ? std::span<const Row>() : table->rows) {
    const Drawn drawn(work, row, levelOf(dungeon, id));
    rumours.push_back({.told = {teller.told(drawn)},
                       .wasTrue = row.field("but").empty(),
                       .role = situation[named<Billing>(row.field("about")).value_or(Billing::Boss)],
                       .detail = teller.plain(drawn.field("but"))});
  }
  work.chance().shuffle(rumours);
  sortBy(rumours, &Rumour::wasTrue);
  for (const Billing billing : {Billing::Clue, Billing::Prize}) {
    const RoleId role = situation[billing];
    if (!dungeon[role].rumour.empty()) rumours.insert(rumours.begin(), {.told = {dungeon[role].rumour}, .role = role});
  }
  return rumours;
}

bool isTold(const Situation& situation, const Rumour& rumour) {
  return std::ranges::any_of(
      situation.rumours, [&](const Rumour& other) { return wording(other.told.text) == wording(rumour.told.text); });
}

const Monster* talkedOf(const Space& room) {
  const Monster* residents = residentsOf(room);
  return residents != nullptr && !residents->enlisted && !residents->creature.plural.empty() ? residents : nullptr;
}

// How much a party would care to know it. A false one promises treasure where there is only danger.
int interestOf(const Dungeon& dungeon, SpaceId room, Claim claim, bool truly) {
  const Space& space = dungeon[room];
  if (space.seenAs > 0 || room == SpaceId{1}) return 0;
  if (!truly) {
    const bool isDangerous = hasMonsters(space) || bearsOut(dungeon, room, Claim::Trap);
    return isDangerous && !bearsOut(dungeon, room, claim) ? 30 : 0;
  }
  if (claim == Claim::Monster) return talkedOf(space) == nullptr ? 0 : talkedOf(space)->overwhelming ? 100 : 30;
  if (!bearsOut(dungeon, room, claim)) return 0;
  if (claim != Claim::Treasure) return 30;
  // The richest is the most talked of.
  int gold = 0;
  for (const Content& content : space.contents) gold += content.value();
  return 30 + 25 * std::bit_width(static_cast<unsigned>(gold));
}

std::optional<Rumour> rumourOfRoom(Work& work, SituationId id, const std::vector<SpaceId>& rooms, Claim claim,
                                   bool truly) {
  const Dungeon& dungeon = work.dungeon;
  const auto merit = [&](SpaceId room) {
    const int interest = interestOf(dungeon, room, claim, truly);
    const auto isOfIt = [&](const Rumour& other) { return roomOf(dungeon, other) == room; };
    if (interest == 0 || std::ranges::any_of(dungeon[id].rumours, isOfIt)) return 0;
    // The players must be able to tell which room is meant.
    if (rooms.size() <= mostCompared &&
        std::ranges::count(rooms, dungeon[room].name, [&](SpaceId other) { return dungeon[other].name; }) > 1)
      return 1;
    return interest + (lotOf(work, room, "rumour"_tag) + static_cast<int>(dungeon.actions.size()) * 7) % 20;
  };
  const SpaceId room = bestRoom(rooms, merit, 1);
  if (room == SpaceId::None) return std::nullopt;
  const Scope scope(work, "rumour"_tag, room);
  work.dice.concern(SpaceId::None);
  Rumour rumour{.wasTrue = truly, .claim = claim, .space = room};
  Teller teller(dungeon, dungeon[id]);
  teller.with("the room", mentionOf(dungeon, room));
  if (const Monster* monster = talkedOf(dungeon[room]); monster != nullptr && claim == Claim::Monster) {
    rumour.detail = monster->creature.name;
    teller.with("the monster", monster->count == 1 ? withArticle(monster->creature.name) : monster->creature.plural);
  }
  rumour.told.text = teller.told(
      Drawn(work, "adventure.rumours"_tag, dungeon[room].level, {"claim", std::string(nameOf(claim)), anyRow}));
  return rumour;
}

// One of each sort comes before a second of any.
std::optional<Rumour> anyRumourOfRoom(Work& work, SituationId id, const std::vector<SpaceId>& rooms) {
  std::vector<std::pair<Claim, bool>> sorts{{Claim::Monster, true},
                                            {Claim::Treasure, true},
                                            {Claim::Treasure, false},
                                            {Claim::SecretDoor, true},
                                            {Claim::Trap, true}};
  sortBy(sorts, [&](const auto& sort) {
    return std::ranges::count(work.dungeon[id].rumours, sort,
                              [](const Rumour& rumour) { return std::pair(rumour.claim, rumour.wasTrue); });
  });
  for (const auto& [claim, truly] : sorts) {
    if (auto rumour = rumourOfRoom(work, id, rooms, claim, truly)) return rumour;
  }
  return std::nullopt;
}

std::vector<SpaceId> roomsOfSituation(const Dungeon& dungeon, SituationId id, std::vector<SpaceId> spaces) {
  std::erase_if(spaces, [&](SpaceId room) {
    return !dungeon[room].isRoom() || (id != SituationId::Whole && dungeon[room].floor != floorOf(id));
  });
  return spaces;
}

bool isBelied(const Dungeon& dungeon, const Rumour& rumour) {
  if (rumour.claim == Claim::Told || rumour.told.locked) return false;
  const Space* room = dungeon.find(rumour.space);
  if (room == nullptr) return true;
  return room->seenAs == 0 && room->history.empty() && isTrue(dungeon, rumour) != rumour.wasTrue;
}

void keepTrue(Work& work, SituationId id, bool isRetold) {
  Dungeon& dungeon = work.dungeon;
  for (std::size_t place = dungeon[id].rumours.size(); place-- > 0;) {
    if (isBelied(dungeon, dungeon[id].rumours[place])) retellRumour(work, id, place);
  }
  if (dungeon[id].rumours.size() >= mostRumours || !isAdventureOn(dungeon)) return;
  const std::vector<SpaceId> rooms =
      roomsOfSituation(dungeon, id, dungeon.idsFrom(isRetold ? SpaceId{1} : work.firstSpace));
  while (dungeon[id].rumours.size() < mostRumours) {
    auto rumour = anyRumourOfRoom(work, id, rooms);
    if (!rumour) return;
    dungeon.edit(id).rumours.push_back(std::move(*rumour));
  }
}

}  // namespace

void retellRumours(Work& work, SituationId id) {
  const Scope scope(work, "rumours"_tag, numberOf(id));
  Situation& situation = work.dungeon.edit(id);
  std::erase_if(situation.rumours, [](const Rumour& rumour) { return !rumour.told.locked; });

  std::vector<Rumour> fresh = talesRumours(work, id);
  std::erase_if(fresh, [&](const Rumour& rumour) { return isTold(situation, rumour); });
  fresh.resize(std::min(fresh.size(), rumoursOfTale - std::min(rumoursOfTale, situation.rumours.size())));
  work.chance().shuffle(fresh);
  situation.rumours.insert(situation.rumours.end(), fresh.begin(), fresh.end());
  work.dice.concern(SpaceId::None);
  work.dice.rule(phrase("The adventure deals {} of its tale.", counted(std::ssize(fresh), "rumour")));
}

void retellRumour(Work& work, SituationId id, std::size_t place) {
  Dungeon& dungeon = work.dungeon;
  const Scope scope(work, "rumour-again"_tag, static_cast<std::uint32_t>(place));
  std::optional<Rumour> fresh = anyRumourOfRoom(work, id, roomsOfSituation(dungeon, id, dungeon.spaces()));
  for (Rumour& rumour : fresh ? std::vector<Rumour>() : talesRumours(work, id)) {
    if (!isTold(dungeon[id], rumour)) fresh = std::move(rumour);
  }
  std::vector<Rumour>& rumours = dungeon.edit(id).rumours;
  if (fresh) {
    rumours[place] = std::move(*fresh);
  } else if (rumours[place].claim != Claim::Told) {
    rumours.erase(rumours.begin() + static_cast<std::ptrdiff_t>(place));
  }
}

void changeRumourOf(Work& work, RoleId role, const RuleText& text) {
  Dungeon& dungeon = work.dungeon;
  const RuleText old = std::exchange(dungeon.edit(role).rumour, text);
  for (Rumour& rumour : dungeon.edit(dungeon[role].situation).rumours) {
    if (rumour.role != role || old == text) continue;
    if (rumour.told.locked) {
      rumour.wasTrue = rumour.told.text == text;
    } else {
      rumour.told.text = text;
    }
  }
}

void keepRumoursTrue(Work& work) {
  const Dungeon& dungeon = work.dungeon;
  const Change& touched = dungeon.touched();
  std::set<SituationId> retold;
  for (const auto& [id, before] : touched.of<SituationId>()) {
    if (!before || before->rumours != dungeon[id].rumours) retold.insert(id);
  }
  if (retold.empty() && touched.of<SpaceId>().empty() && touched.of<ExitId>().empty()) return;
  for (const SituationId id : dungeon.idsFrom(SituationId{})) keepTrue(work, id, retold.contains(id));
}

}  // namespace tenfoot
