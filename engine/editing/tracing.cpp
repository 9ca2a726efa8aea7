#include "editing/tracing.h"

#include "dungeon/scans.h"
#include "editing/eraser.h"
#include "editing/pen.h"
#include "editing/placement.h"
#include "layout/stairs.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr Length smallestPin = halfSquare / 2;

// Rooms may be closer together than pins are wide.
void makeWayForPin(Dungeon& dungeon, int floor, Point at) {
  for (const SpaceId id : dungeon.touching(floor, Box::around(at, smallestPin))) {
    const Box box = boundsOf(dungeon[id].outline);
    const Box least = Box::around(box.centre(), smallestPin);
    if (dungeon[id].origin == Origin::Pinned && box.width() <= 2 * square &&
        !least.overlaps(Box::around(at, smallestPin)))
      placeSpace(dungeon, id, least);
  }
}

}  // namespace

SpaceId blankOn(const Dungeon& dungeon, int floor) {
  for (const SpaceId id : dungeon.roomsOn(floor) == 0 ? dungeon.spacesOn(floor) : std::vector<SpaceId>()) {
    if (dungeon[id].origin == Origin::Blank) return id;
  }
  return SpaceId::None;
}

SpaceId addBlank(Work& work, int floor) {
  Cell cell{-1, -1};
  while (work.dungeon.isTaken(floor, polygonOf(boxOf(cell)))) --cell.x;
  const SpaceId id = work.dungeon.add(Space{.floor = floor,
                                            .level = work.dungeon.levelOf(floor),
                                            .outline = polygonOf(boxOf(cell)),
                                            .origin = Origin::Blank});
  if (floor == 1) addEntrance(work, id);
  return id;
}

bool takeOutBlank(Dungeon& dungeon, int floor) {
  const SpaceId id = blankOn(dungeon, floor);
  if (id == SpaceId::None) return false;
  bool hadEntrance = false;
  for (const ExitId exit : std::vector(dungeon.exitsOf(id))) {
    hadEntrance = hadEntrance || dungeon[exit].to == SpaceId::Outside;
    dungeon[exit].joinsTwoSpaces() ? dungeon.replace(exit, withoutSide(dungeon[exit], id)) : dungeon.remove(exit);
  }
  dungeon.remove(memoryOf(id));
  dungeon.remove(id);
  Header& header = dungeon.header;
  if (header.party.space == id) header.party.space = SpaceId::None;
  // So the first room of a dungeon is space 1, however it came.
  if (header.nextSpace == 2) header.nextSpace = 1;
  return hadEntrance;
}

SpaceId drawOnFloor(Work& work, int floor, const std::function<SpaceId()>& draw) {
  Dungeon& dungeon = work.dungeon;
  const bool needsEntrance = takeOutBlank(dungeon, floor);
  const SpaceId first{dungeon.header.nextSpace};
  const SpaceId drawn = draw();
  const auto underlay = underlayOf(dungeon, floor);
  for (const SpaceId id : dungeon.idsFrom(first)) {
    if (underlay && dungeon[id].origin == Origin::None && underlay->box.overlaps(boundsOf(dungeon[id].outline)))
      dungeon.edit(id).origin = Origin::Traced;
  }
  if (needsEntrance) addEntrance(work, drawn);
  return drawn;
}

void relieve(Work& work, SpaceId id) {
  const Dungeon& dungeon = work.dungeon;
  if (dungeon[id].origin == Origin::None) return;
  std::vector<SpaceId> others = dungeon.spacesOn(dungeon[id].floor);
  std::erase(others, id);
  const auto isOtherEntrance = [&](ExitId exit) {
    return dungeon[exit].to == SpaceId::Outside && dungeon[exit].from != id;
  };
  if (others.empty()) {
    addBlank(work, dungeon[id].floor);
  } else if (dungeon[id].floor == 1 && std::ranges::none_of(dungeon.exits(), isOtherEntrance)) {
    addEntrance(work, others.front());
  }
}

int firstFreeNumber(const Dungeon& dungeon, int floor) {
  std::set<int> taken;
  for (const SpaceId id : dungeon.spacesOn(floor)) taken.insert(dungeon[id].number);
  int number = 1;
  while (taken.contains(number)) ++number;
  return number;
}

SpaceId addPin(Work& work, int floor, Point at, int number) {
  Dungeon& dungeon = work.dungeon;
  for (const SpaceId id : dungeon.spacesOn(floor)) {
    if (dungeon[id].number == number) refuse("floor {} has a room {} already", floor, number);
  }
  makeWayForPin(dungeon, floor, at);
  Length reach = square;
  while (reach > smallestPin && dungeon.isTaken(floor, polygonOf(Box::around(at, reach)))) reach /= 2;
  Polygon outline = polygonOf(Box::around(at, reach));
  refuseOverlap(dungeon, floor, outline);
  const int next = dungeon.floor(floor).nextNumber;
  const SpaceId id = dungeon.add(Space{.kind = SpaceKind::Room,
                                       .floor = floor,
                                       .level = dungeon.levelOf(floor),
                                       .outline = std::move(outline),
                                       .origin = Origin::Pinned});
  dungeon.edit(id).number = number;
  dungeon.floor(floor).nextNumber = std::max(next, number + 1);
  return id;
}

void movePicture(Dungeon& dungeon, int floor, const Box& box) {
  const Stretching stretching{std::exchange(dungeon.floor(floor).picture, box), box};
  if (stretching.from.width() <= 0 || stretching.from.height() <= 0 || stretching.from == box) return;
  std::vector<SpaceId> pins = dungeon.spacesOn(floor);
  std::erase_if(pins, [&](SpaceId id) { return dungeon[id].origin != Origin::Pinned; });
  for (const SpaceId id : pins) {
    const Box old = boundsOf(dungeon[id].outline);
    const Box now = Box::between(stretching.scaled({old.left, old.top}), stretching.scaled({old.right, old.bottom}));
    if (std::min(now.width(), now.height()) < foot || std::max(now.width(), now.height()) > feet(limits::drawnSize) ||
        !Box::around({}, feet(limits::mapReach) / 2).overlaps(now))
      refuse("at that scale, the pin of room {} would be too small or too large", dungeon[id].number);
    dungeon.reshape(id, polygonOf(now));
    for (Content& content : dungeon.edit(id).contents) content.marks.clear();
    for (const ExitId exitId : std::vector(dungeon.exitsOf(id))) {
      Exit exit = dungeon[exitId];
      if (exit.joinsTwoSpaces())
        refuse("room {} is joined to another floor; erase its stairs first", dungeon[id].number);
      exit.at = now.centre();
      dungeon.replace(exitId, exit);
    }
  }
  for (const SpaceId id : pins) refuseOverlap(dungeon, floor, dungeon[id].outline, id);
}

}  // namespace tenfoot
