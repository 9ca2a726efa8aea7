#include "dungeon/wording.h"
#include "geometry/polygon.h"
#include "stocking/creatures.h"
#include "stocking/draw.h"
#include "stocking/neighbours.h"
#include "stocking/stocking.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr int triesAtEachLevel = 2;
constexpr int triesToSuitTheRoom = 24;

int rollMonsterLevel(Work& work, int dungeonLevel) {
  return work.dice.roll(monsterLevelsOn(work.theme(), dungeonLevel)).values[0];
}

// Monsters tend to live near their kin, which is what makes areas of more than one room.
std::string rollKinWanted(Work& work, SpaceId id) {
  // Monsters that a revision has put next door do not change those that are here.
  if (work.dice.repeated() != nullptr && !work.dice.willRepeat(work.table("faction.kin"_tag))) return "";
  const auto kinOf = [&](const Neighbour& near) {
    const Monster* residents = residentsOf(work.dungeon[near.room]);
    return residents == nullptr ? std::string() : residents->creature.kin;
  };
  const auto neighbour = findNeighbour(work.dungeon, id, [&](const Neighbour& near) { return !kinOf(near).empty(); });
  return neighbour && work.roll("faction.kin"_tag).means == "yes"_tag ? kinOf(*neighbour) : "";
}

Size sizeOf(const Row& monster) { return named<Size>(monster.field("size")).value_or(Size::Medium); }

int asManyAsFit(Work& work, const Drawn& monster, int count, int area) {
  // The referee's own rows give the numbers that the referee wants, so long as they can stand there.
  const bool isOurs = !monster.row().field("sign").empty();
  const int most = isOurs ? mostThatLiveIn(area, sizeOf(monster.row())) : area / squareFeetNeededBy(monster.row());
  const int fitting = std::clamp(most, 1, std::min(count, limits::monsters));
  if (fitting != count) work.dice.ruleOnLatest(phrase("There is room for only {}.", fitting));
  return fitting;
}

Monster groupOf(const Drawn& drawn, int count) {
  Monster monster{.creature = creatureFrom(drawn), .count = count, .sighting = Sighting::Present};
  Creature& creature = monster.creature;
  creature.name = drawn.text();
  creature.plural = drawn.field("plural");
  if (creature.plural.empty()) {
    creature.name = capitalised(creature.name);
    append(creature.trait, drawn.ruleText("secret"));
  } else {
    monster.rolledCount = count;
  }
  monster.disguised = !drawn.row().field("seems").empty();
  return monster;
}

void addGroup(Work& work, SpaceId id, const Drawn& drawn, Monster monster) {
  std::string look = drawn.fieldAloud("seems");
  // A pasted row that is a whole sentence is read as it stands.
  if (std::string& name = monster.creature.name; name.ends_with('.')) {
    if (look.empty() && monster.activity.empty()) look = name;
    name.pop_back();
  }
  if (!look.empty()) monster.sighting = Sighting::Described;
  giveStatistics(work, id, monster);
  addContent(work, id, {.body = std::move(monster), .look = std::move(look)});
}

void placeGroup(Work& work, SpaceId id, const Drawn& monster, int count, Habitat habitat) {
  const Space& space = work.dungeon[id];
  Monster group = groupOf(monster, asManyAsFit(work, monster, count, space.floorArea()));
  group.resident = true;
  group.aquatic = habitat == Habitat::Water;
  if (group.aquatic) group.sighting = Sighting::InWater;
  if (const std::string_view mind = monster.row().field("mind"); !mind.empty() && !group.disguised) {
    const auto suitsCompany = [&](const Row& row) {
      return row.field("company") != (group.count > 2 ? "alone" : "crowd");
    };
    giveActivity(group, Drawn(work, group.aquatic ? "water-activities"_tag : "activities"_tag, space.level,
                              {"mind", std::string(mind), suitsCompany}));
  }
  addGroup(work, id, monster, std::move(group));
}

}  // namespace

const Table& monsterLevelsOn(const Theme& theme, int dungeonLevel) {
  // The matrix has one table for each band of dungeon levels, named after the first of them.
  const Table* band = nullptr;
  for (int first = std::min(dungeonLevel, 16); band == nullptr; --first) {
    band = theme.find(tagOf("osric.monster-level." + std::to_string(first)));
  }
  return *band;
}

int squareFeetNeededBy(const Row& monster) { return squareFeetNeededBy(sizeOf(monster)); }

bool monsterFits(const Row& monster, int area) {
  const std::string_view size = monster.field("size");
  return area >= (size == "huge" ? 1000 : size == "large" ? 400 : 0);
}

int rollNumberAppearing(Work& work, const Drawn& monster, int dungeonLevel) {
  constexpr int mostInOneRoom = 1000;
  const int rolled = std::clamp(monster.amount("number", "stock.number"_tag, 1), 1, mostInOneRoom);
  const int ownLevel = std::clamp(parseInteger(monster.row().field("level")).value_or(dungeonLevel), 1, limits::level);
  const int difference = dungeonLevel - ownLevel;
  const int scaled = difference >= 0 ? rolled * (1 + difference) : std::max(1, rolled + difference);
  if (scaled != rolled)
    work.dice.ruleOnLatest(
        phrase("Level {} monsters on level {}: {} becomes {}.", ownLevel, dungeonLevel, rolled, scaled));
  return scaled;
}

void placeMonsters(Work& work, SpaceId id, const Drawn& monster, int count, Habitat habitat) {
  for (const Drawn& each : monster.results()) {
    const bool isIt = &each.row() == &monster.row();
    placeGroup(work, id, each, isIt ? count : rollNumberAppearing(work, each, work.dungeon[id].level), habitat);
  }
}

void giveActivity(Monster& group, const Drawn& activity) {
  group.activity = activity.textAloud();
  group.activity.replace(0, 1, lowered(group.activity.substr(0, 1)));
  if (activity.row().field("answer").empty()) return;
  group.notes = plainText("\nWhat is going on:");
  append(group.notes, activity.ruleText("answer"));
}

void addMonster(Work& work, SpaceId id, Habitat habitat) {
  const Scope scope(work, "monster"_tag, id);
  const int level = work.dungeon[id].level;
  const int area = work.dungeon[id].floorArea();
  const auto fits = [area](const Row& row) { return monsterFits(row, area); };
  int monsterLevel = rollMonsterLevel(work, level);
  const std::string kin = habitat == Habitat::Land ? rollKinWanted(work, id) : "";
  const auto suits = [&](const Row& row) { return fits(row) && (kin.empty() || row.field("kin") == kin); };
  for (int attempt = 1;; ++attempt) {
    const Dice::Mark start = work.dice.mark();
    const Drawn monster(work, habitat == Habitat::Water ? "water-monsters"_tag : "monsters"_tag, level,
                        {"level", std::to_string(monsterLevel), attempt == 1 ? Fits(suits) : Fits(fits)});
    if (!fits(monster.row()) && attempt < triesToSuitTheRoom) {
      const bool lowers = attempt % triesAtEachLevel == 0 && monsterLevel > 1;
      if (lowers) --monsterLevel;
      work.dice.setAside(start, lowers ? "Too big for the room; rolled again, one level lower."
                                       : "Too big for the room; rolled again.");
      continue;
    }
    placeMonsters(work, id, monster, rollNumberAppearing(work, monster, level), habitat);
    return;
  }
}

void addWanderingMonster(Work& work, SpaceId id) {
  constexpr int roomToStringOut = 10'000;
  const Scope scope(work, "wanderer"_tag, id);
  const int level = work.dungeon[id].level;
  const Drawn wanderer(work, "wandering"_tag, level, {"level", std::to_string(rollMonsterLevel(work, level)), anyRow});
  for (const Drawn& each : wanderer.results()) {
    Monster group = groupOf(each, asManyAsFit(work, each, rollNumberAppearing(work, each, level), roomToStringOut));
    group.sighting = Sighting::Approaching;
    group.wandering = true;
    addGroup(work, id, each, std::move(group));
  }
}

}  // namespace tenfoot
