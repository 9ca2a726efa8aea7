// The JSON of Watabou's One Page Dungeon. A door has a square to itself, which is listed among the rectangles too.
#include <cmath>

#include "geometry/polygon.h"
#include "importing/cell_tracer.h"
#include "importing/foreign_map.h"
#include "layout/furniture.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr int farthestCell = 10'000;

enum class WatabouDoor : std::uint8_t { Open, Door, Arch, Entrance, Portcullis, Double, Secret, Flush, Down, Steps };

Cell cellOf(const JsonValue& json) {
  const int x = json["x"].integer(-farthestCell, farthestCell);
  return {x, json["y"].integer(-farthestCell, farthestCell)};
}

Point placeOf(const JsonValue& json) {
  const auto along = [](const JsonValue& part) {
    if (std::abs(part.number()) > farthestCell) part.fail("it is off the map");
    return static_cast<Length>(std::lround(part.number() * square));
  };
  const Length x = along(json["x"]);
  return {x, along(json["y"])};
}

WatabouDoor typeOf(const JsonValue& door) {
  const int type = door["type"].integer(0, 1000);
  return type > static_cast<int>(WatabouDoor::Steps) ? WatabouDoor::Door : static_cast<WatabouDoor>(type);
}

Heading directionOf(const JsonValue& door) {
  const auto heading = std::ranges::find(cardinalHeadings, cellOf(door["dir"]), stepOf);
  if (heading == cardinalHeadings.end()) door["dir"].fail("expected one step across or down");
  return *heading;
}

void traceRect(Tracing& tracing, const JsonValue& rect) {
  constexpr int longest = feet(limits::drawnSize) / square;
  const Cell corner = cellOf(rect);
  const int width = rect["w"].integer(1, longest);
  const Box cells = Box::between(corner, corner + Cell{width, rect["h"].integer(1, longest)});
  if (cells.width() > 1 && cells.height() > 1) {
    tracing.addRoom({cells, rect.flag("rotunda") ? 1 : 0});
    return;
  }
  for (int step = 0; step < cells.width() * cells.height(); ++step)
    tracing.addPassage(corner + (width > 1 ? Cell{step, 0} : Cell{0, step}));
}

void traceDoor(Tracing& tracing, const JsonValue& door) {
  const Cell cell = cellOf(door);
  switch (typeOf(door)) {
    case WatabouDoor::Door:
    case WatabouDoor::Flush: tracing.addDoor(cell, {.kind = ExitKind::Door}); break;
    case WatabouDoor::Arch: tracing.addDoor(cell, {.kind = ExitKind::Arch}); break;
    case WatabouDoor::Portcullis: tracing.addDoor(cell, {.kind = ExitKind::Portcullis}); break;
    case WatabouDoor::Double: tracing.addDoor(cell, {.kind = ExitKind::HeavyDoor}); break;
    case WatabouDoor::Secret: tracing.addDoor(cell, {.kind = ExitKind::Door, .secret = true}); break;
    default: tracing.addPassage(cell);
  }
}

// All of one sort in a space are one thing in its key.
void addTerrain(Dungeon& dungeon, SpaceId id, std::string_view words, Mark mark) {
  if (id == SpaceId::None) return;
  std::vector<Content>& contents = dungeon.edit(id).contents;
  auto same = std::ranges::find_if(contents, [&](const Content& content) {
    return content.kind() == ContentKind::Terrain && std::ranges::contains(content.marks, mark.symbol, &Mark::symbol);
  });
  if (same == contents.end()) same = contents.insert(same, Content{.body = Terrain{}, .look = std::string(words)});
  same->marks.push_back(std::move(mark));
}

void addSteps(Dungeon& dungeon, const Owners& owners, const JsonValue& door) {
  const Cell cell = cellOf(door);
  const SpaceId space = owners.at(cell);
  const WatabouDoor type = typeOf(door);
  if (type == WatabouDoor::Entrance) addTracedStairs(dungeon, space, cell, reversed(directionOf(door)), false);
  if (type == WatabouDoor::Down) addTracedStairs(dungeon, space, cell, directionOf(door), true);
  if (type == WatabouDoor::Steps) {
    addTerrain(dungeon, space, phrase("A few steps go down to the {}.", nameOf(directionOf(door))),
               symbolAt("steps", boxOf(cell).centre(), feet(9), directionOf(door)));
  }
}

// Each row of wet squares in a space is one sheet of water.
void addWater(Dungeon& dungeon, const JsonValue& json) {
  const auto spaceAt = [&](Cell cell) { return dungeon.spaceAt(1, boxOf(cell).centre()); };
  std::set<Cell> wet;
  for (const JsonValue& cell : json.itemsOf("water")) wet.insert(cellOf(cell));
  while (!wet.empty()) {
    const Cell first = wet.extract(wet.begin()).value();
    const SpaceId space = spaceAt(first);
    if (space == SpaceId::None) continue;
    Cell last = first;
    while (spaceAt(last + Cell{1, 0}) == space && wet.erase(last + Cell{1, 0}) > 0) ++last.x;
    addTerrain(dungeon, space, "Water lies on the floor.", {"water", polygonOf(boxOf(first).with(boxOf(last)))});
  }
}

}  // namespace

void importWatabou(Work& work, const JsonValue& json) {
  Dungeon& dungeon = work.dungeon;
  nameImport(dungeon, json.find("title"));
  if (const auto story = json.find("story")) dungeon.header.history = readText(*story, limits::noteCharacters);
  Tracing tracing;
  for (const JsonValue& rect : json["rects"].items()) traceRect(tracing, rect);
  for (const JsonValue& door : json.itemsOf("doors")) traceDoor(tracing, door);
  const Owners owners = tracing.build(dungeon);
  std::set<Cell> stepped;
  for (const JsonValue& door : json.itemsOf("doors")) {
    if (stepped.insert(cellOf(door)).second) addSteps(dungeon, owners, door);
  }
  for (const JsonValue& column : json.itemsOf("columns")) {
    const Point at = placeOf(column);
    addTerrain(dungeon, dungeon.spaceAt(1, at), "Columns hold up the roof.",
               symbolAt("column", at, halfSquare, Heading::North));
  }
  addWater(dungeon, json);
  for (const JsonValue& note : json.itemsOf("notes")) {
    const std::string text = readText(note["text"], limits::noteCharacters);
    const SpaceId id = owners.at(cellAt(placeOf(note["pos"])));
    if (id == SpaceId::None) {
      dungeon.header.history = joined({dungeon.header.history, text}, "\n");
    } else {
      // A note may tell of a secret, so none is for players to read.
      dungeon.edit(id).contents.push_back({.rewording = text, .own = true});
    }
  }
}

}  // namespace tenfoot
