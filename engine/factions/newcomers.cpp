#include "factions/newcomers.h"

#include "dungeon/content_wording.h"
#include "factions/areas.h"
#include "geometry/polygon.h"
#include "stocking/conversion.h"
#include "stocking/creatures.h"
#include "stocking/stocking.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// Before the running command, so that what comes of one area's restocking does not hang on another's.
bool wasNameInUse(const Dungeon& dungeon, const std::string& name) {
  const Images<AreaId>& altered = dungeon.touched().of<AreaId>();
  const Area* namesake = recentAreaNamed(dungeon, name);
  return std::ranges::any_of(altered, [&](const auto& image) { return image.second && image.second->name == name; }) ||
         (namesake != nullptr &&
          std::ranges::none_of(altered, [&](const auto& image) { return dungeon.find(image.first) == namesake; }));
}

// "The Pelt Takers", "The New Pelt Takers", and so on without end.
std::string formOfName(const std::string& name, std::size_t form) {
  constexpr std::array epithets{"New", "True", "Free", "Far", "Little", "Grim", "Poor", "Bold", "Proud", "Wild"};
  if (form == 0) return name;
  const std::size_t first = (form - 1) % epithets.size();
  const std::size_t round = (form - 1) / epithets.size();
  if (round >= epithets.size()) return phrase("{} {}", name, form);
  return joined({"The", epithets[first], round == 0 ? "" : epithets[(first + round) % epithets.size()],
                 name.starts_with("The ") ? name.substr(4) : name},
                " ");
}

}  // namespace

std::string unusedFactionName(const Dungeon& dungeon, const std::string& name, NameShare share) {
  for (std::size_t form = share.place;; form += std::max<std::size_t>(1, share.among)) {
    std::string formed = formOfName(name, form);
    if (!wasNameInUse(dungeon, formed) && (share.among > 0 || recentAreaNamed(dungeon, formed) == nullptr))
      return formed;
  }
}

Faction rollNewcomers(Work& work, const Row& row, int level, NameShare share) {
  const Drawn folk(work, row, level);
  Faction faction{unusedFactionName(work.dungeon, folk.fieldAloud("faction"), share)};
  faction.aim = plainText(folk.field("aim"));
  Creature& creature = faction.band.creature = creatureFrom(folk);
  creature.name = folk.field("one");
  creature.plural = folk.field("many");
  creature.hitDice = {std::clamp(level + row.values[0], 1, limits::level)};
  if (auto own = kindFromBestiary(work, level)) creature = std::move(*own);
  faction.band.count = folk.amount("number", "stock.number"_tag, 1);
  return faction;
}

std::string addBand(Work& work, SpaceId room, Monster group) {
  const int wanted = std::max(1, group.count);
  group.count = std::min(wanted, mostInBand(work.dungeon[room]));
  if (group.count < wanted) work.dice.rule(phrase("There is room for only {}.", group.count));
  if (group.rolledCount > 0) group.rolledCount = group.count;
  group.sighting = Sighting::Present;
  group.resident = group.neverAddedTo = true;
  completeFromTheme(work.dungeon.theme(), group.creature);
  giveStatistics(work, room, group);
  std::string who = headcount(group.creature, group.count);
  addContent(work, room, {.body = std::move(group)});
  return who;
}

int mostInBand(const Space& room) {
  constexpr int squareFeetEach = 25;
  return std::clamp(room.floorArea() / squareFeetEach, 1, limits::monsters);
}

void giveWorth(Work& work, SpaceId room, Treasure& treasure) {
  if (treasure.value > 0) return;
  const int level = work.dungeon[room].level;
  const int gold = work.total("restock.purse"_tag) * level;
  treasure.items.push_back({.rolled = rolledFor(gold, coinageOf(work.dungeon), level)});
  appraise(treasure, coinageOf(work.dungeon), level);
}

std::string addLoot(Work& work, SpaceId room, bool guarded) {
  const bool concealed = !guarded && work.roll("restock.concealed"_tag).means == "yes"_tag;
  addTreasure(work, room, guarded);
  Space& space = work.dungeon.edit(room);
  Content& treasure = space.contents.back();
  giveWorth(work, room, *treasure.as<Treasure>());
  if (concealed) {
    treasure.look.clear();
    treasure.marks.clear();
    treasure.as<Treasure>()->concealed = true;
  } else if (!guarded && !treasure.shows()) {
    treasure.look = "Fresh drag marks lead to where something was stowed in haste.";
  }
  space.looted = space.combed = false;
  return phrase("{}treasure worth {} gp", concealed ? "concealed " : "", withCommas(treasure.value()));
}

void forgetTenants(Dungeon& dungeon, SpaceId room) {
  const Space& space = dungeon[room];
  if (space.bareName.empty() || space.ownName || space.locked || !space.name.starts_with(space.bareName)) return;
  Space& renamed = dungeon.edit(room);
  renamed.name = "Old " + lowered(std::exchange(renamed.bareName, ""));
}

}  // namespace tenfoot
