#include "layout/passages.h"
#include "layout/furniture.h"
#include "procedures/osric/osric.h"
#include "stocking/stocking.h"

namespace tenfoot::osric {
namespace {

void addTerrain(Work& work, SpaceId id, std::string seen, std::vector<Mark> marks) {
  addContent(work, id, {.body = Terrain{}, .look = std::move(seen), .marks = std::move(marks)});
}

void rollColumns(Work& work, SpaceId id) {
  const int rows = work.roll("osric.23.columns"_tag).values[0];
  if (rows == 0) return;
  const bool gallery = rows == 2 && work.roll("osric.23.gallery"_tag).means == "yes"_tag;
  const char* seen = rows == 1 ? "A row of columns runs down the middle."
                     : gallery ? "Two rows of columns carry a gallery overhead."
                               : "Two rows of columns line the way.";
  addTerrain(work, id, seen, columnsAlong(work.dungeon[id], rows, gallery));
}

void rollObstacle(Work& work, SpaceId id, Tag obstacle) {
  const Tag table = obstacle == "stream"_tag  ? "osric.23.stream"_tag
                    : obstacle == "river"_tag ? "osric.23.river"_tag
                                              : "osric.23.chasm"_tag;
  const Row* way = &work.roll(table);
  if (way->means == "boat"_tag) way = &work.roll("osric.23.boat"_tag);
  Crossing crossing = Crossing::None;
  switch (way->means) {
    case "bridge"_tag: crossing = Crossing::Bridge; break;
    case "near"_tag: crossing = Crossing::BoatOnNearSide; break;
    case "far"_tag: crossing = Crossing::BoatOnFarSide; break;
    case "narrow"_tag: crossing = Crossing::NarrowPlace; break;
    default: break;
  }
  const Length breadth = feet(obstacle == "stream"_tag ? 5 : 15);
  addTerrain(
      work, id, std::string(way->field("key")),
      regionAcross(work.dungeon[id], obstacle == "chasm"_tag ? "chasm" : "water", breadth, crossing, work.chance()));
}

}  // namespace

PassageKind rollPassageKind(Work& work) {
  const Row& width = work.roll("osric.22"_tag);
  if (width.means != "special"_tag) return {feet(width.values[0])};
  const Row& special = work.roll("osric.23"_tag);
  if (special.means == "wide"_tag) return {feet(special.values[0]), special.means};

  const Dice::Mark again = work.dice.mark();
  const Row& own = work.roll("osric.22"_tag);
  if (own.means != "special"_tag) return {feet(own.values[0]), special.means};
  work.dice.setAside(again, "The passage is special already; it is 10 ft wide.");
  return {square, special.means};
}

void runPassage(Work& work, ExitId wayIn, const PassageKind& kind, Length length) {
  const Dug dug = digPassage(work, wayIn, kind.width, length);
  if (kind.special == "wide"_tag) {
    if (dug.width == kind.width) rollColumns(work, dug.space);
  } else if (kind.special != Tag{}) {
    if (dug.whole) {
      rollObstacle(work, dug.space, kind.special);
    } else {
      work.dice.rule("The passage is too short for anything to cross it.");
    }
  }
  if (dug.meeting) joinMappedSpace(work, *dug.meeting, dug.space == SpaceId::None ? wayIn : ExitId::None);
}

}  // namespace tenfoot::osric
