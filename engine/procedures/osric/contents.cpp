#include "layout/furniture.h"
#include "layout/stairs.h"
#include "procedures/osric/osric.h"
#include "stocking/stocking.h"
#include "support/text.h"

namespace tenfoot::osric {
namespace {

// Table 17.
std::string rollPoolMagic(Work& work) {
  switch (work.roll("osric.17"_tag).means) {
    case "transmutes"_tag:
      return phrase("Gold coins carried in turn to {}. It works once, and is then plain water.",
                    lowered(work.roll("osric.17.metal"_tag).text));
    case "alters"_tag:
      return "Each bather, once only, rolls d%: 01-50 loses a point and 51-00 gains one, in (d6) 1 Strength, "
             "2 Dexterity, 3 Constitution, 4 Intelligence, 5 Wisdom, 6 Charisma.";
    case "talks"_tag:
      return phrase(
          "It talks, and is {}. A bather of that alignment has one wish, good for 24 hours; any other takes {{harm "
          "1d20}} "
          "damage.",
          lowered(work.roll("osric.17.alignment"_tag).text));
    default: return phrase("Bathers are carried off: {}.", lowered(work.roll("osric.17.destination"_tag).text));
  }
}

void addWater(Work& work, SpaceId room, Tag holds, Content water) {
  addContent(work, room, std::move(water));
  if (holds == "monster"_tag || holds == "monster-treasure"_tag) addMonster(work, room, Habitat::Water);
  if (holds == "monster-treasure"_tag) rollTreasure(work, room, true);
}

}  // namespace

void rollContents(Work& work, SpaceId room) {
  const Scope scope(work, "contents"_tag, room);
  const Tag contents = work.roll("osric.8"_tag).means;
  // Stairs need their square before the furniture takes it.
  if (contents == "stairs"_tag) addRolledStairs(work, room, stairsOf(work.roll("osric.13"_tag)));
  if (contents == "monster"_tag || contents == "monster-treasure"_tag) addMonster(work, room);
  if (contents == "trick-or-trap"_tag)
    (work.roll("osric.8.trick"_tag).means == "trap"_tag ? addTrap : addSpecial)(work, room);
  if (contents == "treasure"_tag || contents == "monster-treasure"_tag)
    rollTreasure(work, room, contents != "treasure"_tag);
}

void stock(Work& work, SpaceId room) {
  rollContents(work, room);
  dress(work, room);
}

Exit stairsOf(const Row& row) {
  Exit way{.kind = ExitKind::Stairs, .drop = row.values[0], .beyond = Beyond::Passage};
  if (row.means == "chimney"_tag) way.kind = ExitKind::Chimney;
  if (row.means == "trapdoor"_tag) way.kind = ExitKind::TrapDoor;
  if (row.means == "dead-end"_tag) way.beyond = Beyond::DeadEnd;
  if (row.means == "chamber"_tag) way.beyond = Beyond::Room;
  return way;
}

void rollPool(Work& work, SpaceId room, bool certain) {
  const Scope scope(work, "water"_tag, room);
  const Tag holds = work.roll("osric.15"_tag).means;
  if (holds == "none"_tag) {
    if (!certain) return;
    work.dice.ruleOnLatest("Table 3 gave this room a pool, so it has a plain one.");
  }
  Content pool{.body = Terrain{}, .look = "A still pool lies in the middle.", .marks = waterIn(work, room, 5)};
  if (holds == "magic"_tag) {
    const std::string secret = "A magic pool; only those who enter the water learn how. " + rollPoolMagic(work);
    pool.body = Special{readRuleText(secret, {work.dungeon.rules(), work.dungeon[room].level})};
  }
  addWater(work, room, holds, std::move(pool));
}

void rollLake(Work& work, SpaceId room) {
  const Scope scope(work, "water"_tag, room);
  Tag holds = work.roll("osric.16"_tag).means;
  if (holds == "none"_tag) return;
  Content lake{.body = Terrain{}, .look = "A black lake fills the low ground.", .marks = waterIn(work, room, 9)};
  if (holds == "enchanted"_tag) {
    work.dice.ruleOnLatest("No map is prepared beyond the lake, so it has a monster and treasure.");
    lake.body =
        Special{plainText("The lake is enchanted: its depths are a portal to some far place, if you have one ready.")};
    holds = "monster-treasure"_tag;
  }
  addWater(work, room, holds, std::move(lake));
}

}  // namespace tenfoot::osric
