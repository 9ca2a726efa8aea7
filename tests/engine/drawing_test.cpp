// Furniture, lettering and water, as they are drawn.
#include <catch2/catch_test_macros.hpp>

#include "drawing/contour.h"
#include "drawing/legend.h"
#include "drawing/map.h"
#include "drawing/numbers.h"
#include "drawing/symbols.h"
#include "formats/print_plan.h"
#include "play/known_part.h"
#include "support/assets.h"
#include "support/json_reader.h"
#include "support/plane.h"
#include "support/play.h"
#include "support/text.h"

namespace tenfoot::test {
namespace {

constexpr SpaceId nave{1};

// 40 × 60 ft, with a door in the middle of its south wall.
Sketch templeSketch(std::string_view arrangement) {
  Sketch sketch;
  sketch.space(SpaceKind::Room, boxInFeet(0, 0, 40, 60));
  sketch.dungeon.replace(
      ExitId{1},
      {.kind = ExitKind::Door, .from = nave, .to = SpaceId::Outside, .span = {atFeet(25, 60), atFeet(15, 60)}});
  sketch.dungeon.edit(nave).contents = {
      {.look = "A temple.", .furniture = readArrangement(arrangement).value_or(Arrangement())}};
  return sketch;
}

std::vector<Box> boxesOf(const Dungeon& dungeon, std::string_view symbol) {
  std::vector<Box> boxes;
  for (const Piece& piece : piecesIn(dungeon, nave)) {
    if (piece.mark.symbol == symbol) boxes.push_back(extent(piece.mark.outline));
  }
  return boxes;
}

}  // namespace

TEST_CASE("a temple has its altar on a dais, at the end of an aisle of pews and columns", "[drawing]") {
  const Sketch sketch = templeSketch("temple");
  const std::vector<Box> altars = boxesOf(sketch.dungeon, "altar");
  REQUIRE(altars.size() == 1);
  CHECK(altars[0].centre().x == feet(20));
  CHECK(altars[0].bottom < feet(12));
  const Box dais = boxesOf(sketch.dungeon, "stone-dais").at(0);
  CHECK(dais.with(altars[0]) == dais);
  for (const char* symbol : {"chapel-pew", "column"}) {
    const std::vector<Box> boxes = boxesOf(sketch.dungeon, symbol);
    CHECK(boxes.size() >= 6);
    for (const Box& box : boxes)
      CHECK(std::ranges::contains(boxes, Box{feet(40) - box.right, box.top, feet(40) - box.left, box.bottom}));
  }
}

TEST_CASE("furniture makes way for a new door, but not for a secret", "[drawing]") {
  Sketch sketch = templeSketch("library");
  const std::vector<Box> before = boxesOf(sketch.dungeon, "wall-shelves");
  const Span span{atFeet(0, 30), atFeet(0, 20)};
  const ExitId door = sketch.exit({.kind = ExitKind::Door, .from = nave, .span = span, .secret = true});
  sketch.dungeon.edit(nave).contents.push_back({.body = Trap{}, .marks = {{"trap", boxInFeet(32, 31, 39, 38)}}});
  CHECK(boxesOf(sketch.dungeon, "wall-shelves").size() < before.size());
  CHECK(boxesOf(*knownPart(sketch.open()->dungeon(), Audience::Players), "wall-shelves") == before);

  sketch.dungeon.replace(door, {.kind = ExitKind::Door, .from = nave, .span = span});
  const Box doorway = extent(boxInFeet(0, 22, 4, 28));
  const auto isInTheWay = [&](const Box& box) { return box.overlaps(doorway); };
  CHECK(std::ranges::any_of(before, isInTheWay));
  CHECK(std::ranges::none_of(boxesOf(sketch.dungeon, "wall-shelves"), isInTheWay));
}

TEST_CASE("erasing one piece leaves the rest where they stood", "[drawing]") {
  const auto session = templeSketch("aisles column").open();
  std::vector<Box> columns = boxesOf(session->dungeon(), "column");
  const Point at = columns.front().centre();
  session->run(phrase(R"({{"command":"erase","space":1,"at":[{},{}]}})", at.x / foot, at.y / foot));
  columns.erase(columns.begin());
  CHECK(boxesOf(session->dungeon(), "column") == columns);
}

TEST_CASE("an arrangement is a name or a list, and every shipped one can be drawn", "[drawing]") {
  CHECK(readArrangement(" Head Altar ,corners  brazier 2") ==
        Arrangement{{Pattern::Head, "altar"}, {Pattern::Corners, "brazier", 2}});
  for (const char* wrong : {"", "head", "head dragon", "beside altar", "head altar -1"})
    CHECK_FALSE(readArrangement(wrong));

  int found = 0;
  for (const Asset& file : embeddedAssets()) {
    constexpr std::string_view key = R"("arrangement":")";
    for (std::string_view text = file.bytes; text.contains(key); ++found) {
      text.remove_prefix(text.find(key) + key.size());
      INFO(text.substr(0, text.find('"')));
      CHECK(readArrangement(text.substr(0, text.find('"'))));
    }
  }
  CHECK(found > 150);
  readJson(asset("arrangements.json"), [](const JsonValue& json) {
    for (const auto& [symbol, size] : json["pieces"].members()) CHECK(isSymbol(symbol));
    for (const auto& [name, text] : json["arrangements"].members()) CHECK(readArrangement(name));
  });
}

TEST_CASE("in rolled rooms, furniture stands on the floor and leaves the number clear", "[drawing][properties]") {
  int rooms = 0;
  int covered = 0;
  for (const std::string& theme : shippedThemeIds()) {
    for (const char* procedure : {"osric", "d6", "dice-drop"}) {
      const auto session =
          create(phrase(R"({{"seed":"room","rooms":25,"theme":"{}","procedure":"{}"}})", theme, procedure));
      const Dungeon& dungeon = session->dungeon();
      for (const SpaceId id : dungeon.spaces()) {
        if (!dungeon[id].isRoom()) continue;
        const std::vector<Piece> pieces = piecesIn(dungeon, id);
        const Box number = letteringOf(dungeon, id, pieces).number.box;
        ++rooms;
        for (const auto& [thing, mark] : pieces) {
          if (dungeon[id].contents[thing].furniture.empty()) continue;
          CHECK(inside(dungeon[id].outline, extent(mark.outline).centre()));
          covered += extent(mark.outline).overlaps(number) ? 1 : 0;
        }
      }
    }
  }
  CHECK(rooms >= 400);
  CHECK(covered == 0);
}

TEST_CASE("a closed floor's walls are closed lines", "[drawing]") {
  for (const char* theme : {"dungeon", "caverns"}) {
    const auto session =
        create(phrase(R"({{"seed":"pen","rooms":20,"theme":"{}","settings":{{"edge":"closed"}}}})", theme));
    const Dungeon& dungeon = session->dungeon();
    const auto open = std::ranges::count_if(wallsOfFloor(dungeon, 1),
                                            [](const Polygon& line) { return line.front() != line.back(); });
    // Only the two sides of a secret door's threshold end against other walls.
    CHECK(open == 2 * std::ranges::count_if(dungeon.exits(),
                                            [&](ExitId id) { return dungeon[id].secret && dungeon[id].depth > 0; }));
  }
}

TEST_CASE("water that was mapped in squares has one shore, and none along the walls", "[drawing]") {
  Sketch sketch;
  sketch.space(SpaceKind::Room, boxInFeet(0, 0, 50, 30));
  Content water{.body = Terrain{}};
  for (const int top : {0, 10, 20}) water.marks.push_back({"water", boxInFeet(0, top, 20, top + 10)});
  sketch.dungeon.edit(nave).contents = {water};
  const Shapes shapes = drawSpace(sketch.dungeon, nave);
  CHECK(std::ranges::count(shapes, Ink::Water, &Shape::ink) == 1);
  const auto isShore = [](const Shape& shape) { return shape.layer == Layer::Terrain && shape.ink == Ink::Line; };
  REQUIRE(std::ranges::count_if(shapes, isShore) == 1);
  for (const Vec point : std::ranges::find_if(shapes, isShore)->points) CHECK((point.x > 15 && point.x < 25));
}

TEST_CASE("the referee's map marks what hinders a door and where stairs lead, and the players' does not", "[drawing]") {
  Sketch sketch;
  const SpaceId room = sketch.space(SpaceKind::Room, boxInFeet(0, 0, 50, 30));
  const SpaceId below = sketch.space(SpaceKind::Room, boxInFeet(0, 0, 50, 30), Heading::North, 2);
  sketch.exit({.kind = ExitKind::Stairs, .from = room, .to = below, .at = atFeet(5, 25), .drop = 1});
  sketch.exit(
      {.kind = ExitKind::Door, .from = room, .span = {atFeet(0, 0), atFeet(10, 0)}, .state = ExitState::Locked});
  sketch.exit(
      {.kind = ExitKind::Door, .from = room, .span = {atFeet(20, 0), atFeet(30, 0)}, .state = ExitState::Stuck});
  sketch.exit({.kind = ExitKind::Door, .from = room, .span = {atFeet(40, 0), atFeet(50, 0)}, .trapped = true});
  const auto words = [](const Dungeon& dungeon) {
    std::vector<std::string> all;
    for (const LegendEntry& entry : legendOf(dungeon, 1)) all.push_back(entry.label);
    for (const Shape& shape : drawSpace(dungeon, SpaceId{1})) all.push_back(shape.text);
    return joined(all, ", ");
  };
  const auto session = sketch.open();
  CHECK(words(session->dungeon()) == "Locked door, Stairs down, Stairs up, Stuck door, Trapped door, Out, F2:1, 1");
  const std::string seen = words(*knownPart(session->dungeon(), Audience::Players));
  CHECK(seen == "Door, Stairs down, Stairs up, Down, Out, 1");
}

TEST_CASE("a floor too large for one page is tiled, with nothing left off", "[drawing]") {
  CHECK(planPrint(create(R"({"seed":"small","rooms":4})")->dungeon(), 1).sharesPage);
  const auto session = create(R"({"seed":"large","rooms":150})");
  const Dungeon& dungeon = session->dungeon();
  const PrintPlan plan = planPrint(dungeon, 1);
  REQUIRE(plan.tiles.size() > 1);
  for (const Shape& shape : drawSheet(dungeon, 1, Margins::Bare, false, plan.leastType).shapes) {
    if (shape.layer != Layer::Labels) continue;
    const Vec at = shape.points[0];
    const auto tile = std::ranges::find_if(plan.tiles, [&](const PrintPlan::Tile& page) {
      const Vec within = at - page.corner;
      return std::min({within.x, within.y, page.size.x - within.x, page.size.y - within.y}) > 5;
    });
    REQUIRE(tile != plan.tiles.end());
    const float millimetresToAFoot = std::min(186 / tile->size.x, 195 / tile->size.y);
    CHECK(shape.size * millimetresToAFoot * 72 / 25.4F >= 7);
  }
}

}  // namespace tenfoot::test
