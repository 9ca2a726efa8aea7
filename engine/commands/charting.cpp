#include "commands/charting.h"

#include "dungeon/wording.h"
#include "procedures/kilodungeon/kilodungeon.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {

namespace {

// Programs know a space by its id, and a referee by its number.
[[noreturn]] void refuseAbout(const Dungeon& dungeon, SpaceId id, std::string_view cause) {
  throw Refusal(phrase("space {} {}", numberOf(id), cause), phrase("{} {}", spaceReference(dungeon[id]), cause));
}

}  // namespace

Task newChart(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "seed"});
  const auto given = json.find("seed");
  const std::string seed = given ? readText(*given, limits::nameCharacters) : phrase("{:08x}", work.chance().next());
  if (given && seed.empty()) given->fail("a chart's seed cannot be empty; leave it out to have one made up");
  work.dungeon.header.chart = seed;
  return {"Make a new chart"};
}

Task rollForSecretDoor(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "space"});
  const SpaceId id = readSpace(work.dungeon, json["space"]);
  if (work.dungeon[id].searched) refuseAbout(work.dungeon, id, "has been searched already");
  kilodungeon::search(work, id);
  return {"Search " + spaceReference(work.dungeon[id]), id};
}

Task spreadResult(Work& work, const JsonValue& json) {
  constexpr int mostRooms = 20;
  json.allowOnly({"command", "space", "rooms"});
  const SpaceId id = readSpace(work.dungeon, json["space"]);
  if (!kilodungeon::spreadableIn(work.dungeon[id]))
    refuseAbout(work.dungeon, id, "holds no monster, trap or special from the chart to spread");
  work.dice.concern(id);
  const int rooms =
      json.find("rooms") ? json["rooms"].integer(1, mostRooms) : work.total("kilodungeon.complex-size"_tag);
  if (kilodungeon::spread(work, id, rooms) == 0)
    throw Refusal(phrase("no room fits beside space {}", numberOf(id)),
                  "no room fits beside " + spaceReference(work.dungeon[id]));
  return {phrase("Spread {} over a complex", spaceReference(work.dungeon[id])), id};
}

}  // namespace tenfoot
