#include "dice/hit_dice.h"
#include "dungeon/wording.h"
#include "geometry/polygon.h"
#include "stocking/draw.h"
#include "stocking/neighbours.h"
#include "stocking/stocking.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr int triesAtEachLevel = 2;
constexpr int triesToSuitTheRoom = 24;

int rollMonsterLevel(Work& work, int dungeonLevel) {
  return work.dice.roll(monsterLevelsOn(work.dungeon.theme(), dungeonLevel)).values[0];
}

std::string statistics(const Drawn& monster) {
  const Row& row = monster.row();
  const auto labelled = [&](std::string_view label, std::string_view name) {
    return row.field(name).empty() ? "" : phrase("{} {}", label, row.field(name));
  };
  const auto armour = parseInteger(row.field("ac"));
  const std::string block =
      joined({labelled("HD", "hd"), armour ? phrase("AC {} [{}]", *armour, 19LL - *armour) : labelled("AC", "ac"),
              monster.field("attacks"), labelled("morale", "morale")},
             "; ");
  return joined({block.empty() ? "" : block + '.', monster.field("trait")}, " ");
}

// Monsters tend to live near their kin, which is what makes areas of more than one room.
std::string rollKinWanted(Work& work, SpaceId id) {
  // Monsters that a revision has put next door do not change those that are here.
  if (work.dice.repeated() != nullptr && !work.dice.willRepeat(work.table("faction.kin"_tag))) return "";
  const auto kinOf = [&](const Neighbour& near) {
    const Content* residents = residentsOf(work.dungeon[near.room]);
    return residents == nullptr ? std::string() : residents->kin;
  };
  const auto neighbour = findNeighbour(work.dungeon, id, [&](const Neighbour& near) { return !kinOf(near).empty(); });
  return neighbour && work.roll("faction.kin"_tag).means == "yes"_tag ? kinOf(*neighbour) : "";
}

int asManyAsFit(Work& work, const Drawn& monster, int count, int area) {
  const int fitting = std::clamp(area / squareFeetNeededBy(monster.row()), 1, std::min(count, limits::monsters));
  if (fitting != count) work.dice.ruleOnLatest(phrase("There is room for only {}.", fitting));
  return fitting;
}

Content encounterWith(const Drawn& monster, int count) {
  const Row& row = monster.row();
  Content content{
      .kind = ContentKind::Monster,
      .hitDice = std::max(
          1, wholeHitDice(row.field("hd").substr(0, row.field("hd").find_first_not_of("0123456789"))).value_or(1)),
      .kin = std::string(row.field("kin"))};
  content.count = count;
  content.silent = !row.field("silent").empty();
  content.disguised = !row.field("seems").empty();
  content.hidden = statistics(monster);
  const std::string name = monster.text();
  if (row.field("plural").empty()) {
    content.seen = capitalised(name);
    content.hidden = joined({content.hidden, monster.field("secret")}, " ");
    return content;
  }
  const std::string names = count == 1 ? name : monster.field("plural");
  content.seen = capitalised(count == 1 ? withArticle(name) : phrase("{} {}", inWords(count), names));
  content.hidden = joined({phrase("{} {}.", withCommas(count), names), content.hidden}, " ");
  return content;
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

int squareFeetNeededBy(const Row& monster) {
  switch (tagOf(monster.field("size"))) {
    case "small"_tag: return 15;
    case "large"_tag: return 100;
    case "huge"_tag: return 600;
    default: return 25;
  }
}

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
  const Space& space = work.dungeon[id];
  Content content = encounterWith(monster, asManyAsFit(work, monster, count, squareFeet(space.outline)));
  content.plural = monster.field("plural");
  content.breed = content.plural.empty() ? content.seen : monster.text();
  if (content.breed.ends_with('.')) content.breed.pop_back();
  const std::string_view mind = monster.row().field("mind");
  if (habitat == Habitat::Water) content.role = Role::Aquatic;
  if (content.disguised) {
    content.seen = monster.fieldAloud("seems");
  } else if (!mind.empty()) {
    const Suiting suiting{"mind", std::string(mind), anyRow};
    const Drawn activity(work, habitat == Habitat::Water ? "water-activities"_tag : "activities"_tag, space.level,
                         suiting);
    std::string doing = activity.textAloud();
    doing.replace(0, 1, lowered(doing.substr(0, 1)));
    content.seen += phrase("{} {}.", content.count == 1 ? " is" : " are", doing);
  } else if (habitat == Habitat::Water) {
    content.seen += ", in the water.";
  }
  addContent(work, id, std::move(content));
}

void addMonster(Work& work, SpaceId id, Habitat habitat) {
  const Scope scope(work, "monster"_tag, id);
  const int level = work.dungeon[id].level;
  const int area = squareFeet(work.dungeon[id].outline);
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
  const int count = rollNumberAppearing(work, wanderer, level);
  Content content = encounterWith(wanderer, asManyAsFit(work, wanderer, count, roomToStringOut));
  if (content.disguised) {
    content.seen = wanderer.fieldAloud("seems");
  } else if (!wanderer.row().field("plural").empty()) {
    content.seen += content.count == 1 ? " comes this way." : " come this way.";
  }
  addContent(work, id, std::move(content));
}

}  // namespace tenfoot
