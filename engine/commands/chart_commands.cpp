#include "commands/chart_commands.h"

#include "dungeon/wording.h"
#include "procedures/kilodungeon/kilodungeon.h"
#include "support/text.h"

namespace tenfoot {

namespace {

// Programs know a space by its id, and a referee by its number.
[[noreturn]] void refuseAbout(const Dungeon& dungeon, SpaceId id, std::string_view cause) {
  throw Refusal(phrase("space {} {}", numberOf(id), cause), phrase("{} {}", spaceReference(dungeon[id]), cause));
}

}  // namespace

Task command::NewChart::start(Work& work) const {
  if (seed == "") refuseField("seed", "a chart's seed cannot be empty; leave it out to have one made up");
  work.dungeon.edit(ChartId::Only).seed = seed ? *seed : phrase("{:08x}", work.chance().next());
  return {"Make a new chart"};
}

Task command::SecretDoor::start(Work& work) const {
  const SpaceId id = existing(work.dungeon, space);
  if (work.dungeon.orBlank(chartedOf(id)).searched) refuseAbout(work.dungeon, id, "has been searched already");
  kilodungeon::search(work, id);
  return {"Search " + spaceReference(work.dungeon[id]), id};
}

void command::Spread::declare(JsonFields& fields) {
  constexpr int mostRooms = 20;
  fields.required("space", space);
  fields.optional("rooms", rooms, {1, mostRooms});
}

Task command::Spread::start(Work& work) const {
  const SpaceId id = existing(work.dungeon, space);
  if (!kilodungeon::spreadableIn(work.dungeon, id))
    refuseAbout(work.dungeon, id, "holds no monster, trap or special from the chart to spread");
  work.dice.concern(id);
  if (kilodungeon::spread(work, id, rooms != 0 ? rooms : work.total("kilodungeon.complex-size"_tag)) == 0)
    throw Refusal(phrase("no room fits beside space {}", numberOf(id)),
                  "no room fits beside " + spaceReference(work.dungeon[id]));
  return {phrase("Spread {} over a complex", spaceReference(work.dungeon[id])), id};
}

}  // namespace tenfoot
