#include "layout/furniture.h"
#include "layout/walls.h"
#include "procedures/osric/osric.h"
#include "stocking/draw.h"
#include "stocking/stocking.h"
#include "support/text.h"

namespace tenfoot::osric {
namespace {

// Table 12, once.
void rollAmount(Work& work, Treasure& loot, int bonus, int level) {
  const Row& row = work.roll("osric.12"_tag, bonus);
  Tag kind = row.means;
  if (kind == "gems-or-jewellery"_tag) kind = work.roll("osric.12.gems"_tag).means;
  if (kind == "magic-chance"_tag) kind = work.roll("osric.12.magic"_tag).means;
  switch (kind) {
    case "coins"_tag: {
      // The level multiplies the number of dice: on level 3, 1d4 × 100 is 3d4 × 100.
      Expression dice = d(row.values[0] * level, row.values[1]);
      dice.multiplier = row.values[2];
      addCoins(loot, row, work.dice.cast(work.table("osric.12.coins"_tag), dice).total());
      break;
    }
    case "gems"_tag: {
      const Table& count = work.table("osric.12.gem-count"_tag);
      addValuables(work, loot, "gems"_tag, work.dice.cast(count, d(count.dice.count * level, count.dice.sides)).total(),
                   level);
      break;
    }
    case "jewellery"_tag: addValuables(work, loot, "jewellery"_tag, level, level); break;
    case "magic"_tag: addMagicItems(work, loot, work.settings().isOn("osric.multiply-magic") ? level : 1, level); break;
    default: break;
  }
}

// Tables 10 and 11. A row's value is what it needs of the container: nothing, that there is one, or that it locks.
const Row* rollToSuit(Work& work, Tag table, const Row& container) {
  constexpr int tries = 3;
  for (int attempt = 1; attempt <= tries; ++attempt) {
    const Dice::Mark start = work.dice.mark();
    const Row& row = work.roll(table);
    if (row.values[0] <= container.values[0]) return &row;
    work.dice.setAside(start, phrase("That needs {}; {}.", row.values[0] == 1 ? "a container" : "a lock",
                                     attempt < tries ? "rolled again" : "left out"));
  }
  return nullptr;
}

// A closet behind a secret door; None if there is no room for one.
SpaceId digSecretRoom(Work& work, SpaceId beside) {
  const auto site =
      work.roomsLeft > 0 ? findSiteInAnyWall(work, beside, {work.dungeon[beside].heading, Facing::Rock}) : std::nullopt;
  if (!site) return SpaceId::None;
  const Polygon before = work.dungeon[beside].outline;
  const ExitId door = openSite(work.dungeon, *site, {.kind = ExitKind::Door, .secret = true});
  const auto closet = placeRoom(work, door, smallRoom(work, work.dungeon[beside].floor, 10));
  work.dice.concern(beside);
  if (!closet) {
    work.dungeon.remove(door);
    work.dungeon.reshape(beside, before);
    return SpaceId::None;
  }
  work.dungeon.edit(closet->id).name = "Secret room";
  addContent(work, closet->id,
             {.body = Description{}, .look = word(work, work.table("osric.11"_tag).nearestRow(8).field("look"), 1)});
  return closet->id;
}

}  // namespace

void rollTreasure(Work& work, SpaceId room, bool guarded) {
  const Scope scope(work, "treasure"_tag, room);
  const int level = work.dungeon[room].level;
  const Row& container = work.roll("osric.9"_tag);
  const Row* ward = nullptr;
  const Row* hiding = nullptr;
  if (work.roll("osric.9.protected"_tag).means == "yes"_tag) {
    ward = rollToSuit(work, "osric.10"_tag, container);
    hiding = rollToSuit(work, "osric.11"_tag, container);
  }
  std::string place(hiding != nullptr ? hiding->field("key") : "");
  SpaceId holder = room;
  if (hiding != nullptr && hiding->means == "secret-room"_tag) {
    holder = digSecretRoom(work, room);
    if (holder == SpaceId::None) {
      work.dice.ruleOnLatest("No secret room can be added here, so it is a secret niche.");
      holder = room;
    } else {
      place.clear();
    }
  }

  work.dice.concern(holder);
  Treasure loot{.place = joined({std::string(container.field("key")), place}, ", ")};
  if (!addOwnTreasure(work, loot, level)) {
    for (int rolls = guarded ? 2 : 1; rolls > 0; --rolls) rollAmount(work, loot, guarded ? 1 : 0, level);
  }

  Content content;
  if (place.empty() || hiding->means == "in-container"_tag) content = seenAs(work, container.field("look"), level);
  if (ward != nullptr) loot.ward = ruleText(work, ward->field("key"), level);
  if (content.shows()) content.marks = symbolIn(work, holder, container.field("mark"));
  placeTreasure(work, holder, std::move(loot), std::move(content));
  work.dice.concern(room);
}

}  // namespace tenfoot::osric
