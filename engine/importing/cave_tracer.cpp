#include "importing/cave_tracer.h"

#include "editing/pen.h"
#include "geometry/polygon.h"
#include "importing/patches.h"
#include "layout/doorways.h"
#include "layout/passages.h"
#include "support/text.h"

namespace tenfoot {
namespace {

class CaveTracer {
 public:
  CaveTracer(Dungeon& dungeon, const std::map<Cell, int>& floor) : dungeon_(dungeon), floor_(floor) {}

  Owners trace(int rooms) {
    if (floor_.size() > limits::importedSquares)
      refuse("it has more than the limit of {} squares of floor", withCommas(limits::importedSquares));
    std::map<int, Cell> firsts;
    for (const auto& [cell, room] : floor_) firsts.try_emplace(room, cell);
    for (int room = 1; room <= rooms; ++room) {
      if (!firsts.contains(room)) refuse("room {} has no squares", room);
      build(firsts[room], room);
    }
    // With whatever a room's one outline could not take in.
    for (const auto& [cell, room] : floor_) {
      if (owners_.at(cell) == SpaceId::None) build(cell, 0);
    }
    for (const auto& [cell, room] : floor_) {
      for (const Heading way : cardinalHeadings) open(cell, way);
    }
    return std::move(owners_);
  }

 private:
  void build(Cell first, int room) {
    const SpaceId id{dungeon_.header.nextSpace};
    // Within these, an outline stays inside the limits of a space's size and corners.
    constexpr std::size_t mostSquares = 450;
    const std::vector<Cell> cells = claimPatch(owners_, first, id, mostSquares, [&](Cell cell) {
      const auto kind = floor_.find(cell);
      return kind != floor_.end() && (room == 0 || kind->second == room);
    });
    const Polygon outline =
        outlineOfPatch(owners_, cells, [&](Cell cell, Heading way) { return !floor_.contains(cell + stepOf(way)); });
    dungeon_.add(Space{.kind = room == 0 ? SpaceKind::Passage : SpaceKind::Cave,
                       .level = dungeon_.levelOf(1),
                       .outline = outline,
                       .rough = room == 0,
                       .shape = "about " + sizeWording(polygonOf(boundsOf(outline)))});
  }

  // One exit for each straight run of squares between two spaces, from its left end.
  void open(Cell cell, Heading way) {
    const SpaceId from = owners_.at(cell);
    const SpaceId to = owners_.at(cell + stepOf(way));
    const Point along = stepOf(turned(way, 90));
    const auto joins = [&](Cell other) { return owners_.at(other) == from && owners_.at(other + stepOf(way)) == to; };
    if (to <= from || joins(cell - along)) return;
    Cell last = cell;
    while (joins(last + along)) last = last + along;
    dungeon_.add(Exit{.from = from, .to = to, .span = {sideOfCell(cell, way).left, sideOfCell(last, way).right}});
  }

  Dungeon& dungeon_;
  const std::map<Cell, int>& floor_;
  Owners owners_;
};

}  // namespace

Owners traceCaves(Dungeon& dungeon, const std::map<Cell, int>& floor, int rooms) {
  return CaveTracer(dungeon, floor).trace(rooms);
}

}  // namespace tenfoot
