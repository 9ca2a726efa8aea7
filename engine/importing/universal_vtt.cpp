// Universal VTT has a picture, and walls and doors as lines, in squares of 5 ft. It does not say where the rooms are.
#include <cmath>

#include "dungeon/scans.h"
#include "editing/pen.h"
#include "editing/tracing.h"
#include "importing/foreign_map.h"
#include "importing/patches.h"
#include "importing/wall_plan.h"
#include "layout/doorways.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr int cellsToSquare = 2;
constexpr Length cellSide = halfSquare / cellsToSquare;
constexpr std::size_t mostLines = 50'000;

Point sizeInCells(const JsonValue& size) {
  const double across = std::ceil(size["x"].number()) * cellsToSquare;
  const double down = std::ceil(size["y"].number()) * cellsToSquare;
  if (across < 1 || down < 1) size.fail("it has no size");
  if (across * down > limits::importedSquares || std::max(across, down) * cellSide > feet(limits::spaceSize))
    size.fail(phrase("it is larger than the limit of {} squares, or {} on a side",
                     withCommas(limits::importedSquares / cellsToSquare / cellsToSquare),
                     withCommas(limits::spaceSize / 5)));
  return {static_cast<Length>(across), static_cast<Length>(down)};
}

WallPlan wallsOf(const JsonValue& json) {
  WallPlan plan(sizeInCells(json["resolution"]["map_size"]));
  const auto origin = json["resolution"].find("map_origin");
  const auto cells = [&](const JsonValue& point, std::string_view axis) {
    const double squares = point[axis].number() - (origin ? (*origin)[axis].number() : 0);
    if (!(std::abs(squares) < limits::mapReach)) point.fail("it is far off the map");
    return squares * cellsToSquare;
  };
  std::size_t laid = 0;
  const auto lay = [&](const JsonValue& list, int barrier) {
    const std::vector<JsonValue> points = list.items();
    for (std::size_t at = 1; at < points.size(); ++at) {
      if (++laid > mostLines) refuse("it has more than the limit of {} walls and doors", withCommas(mostLines));
      const WallPlan::Line line{cells(points[at - 1], "x"), cells(points[at - 1], "y"), cells(points[at], "x"),
                                cells(points[at], "y")};
      const double rise = std::abs(line.toY - line.fromY);
      const double run = std::abs(line.toX - line.fromX);
      const bool slants = barrier == WallPlan::Wall && std::min(rise, run) > std::max(rise, run) / 20;
      plan.lay(line, slants ? WallPlan::SlantingWall : barrier);
    }
  };
  for (const JsonValue& wall : json.itemsOf("line_of_sight")) lay(wall, WallPlan::Wall);
  for (const JsonValue& portal : json.itemsOf("portals")) {
    // One that lets sight through is a window.
    const bool isDoor = !portal.has("closed") || portal.flag("closed");
    lay(portal["bounds"], isDoor ? WallPlan::FirstDoor + static_cast<int>(laid) : WallPlan::Wall);
  }
  plan.findRooms();
  return plan;
}

Point fromSquares(Point point) { return {point.x * cellSide / square, point.y * cellSide / square}; }

class RoomFinder {
 public:
  RoomFinder(Dungeon& dungeon, const WallPlan& plan) : dungeon_(dungeon), plan_(plan) {}

  void build() {
    for (int y = 0; y < plan_.size().y; ++y) {
      for (int x = 0; x < plan_.size().x; ++x) {
        if (plan_.partAt({x, y}) != 0 && owners_.at({x, y}) == SpaceId::None) addSpace({x, y});
      }
    }
    for (const auto& [cell, owner] : owners_.spaces) {
      for (const Heading way : cardinalHeadings) noteWay(cell, way);
    }
    bool hasEntrance = false;
    for (auto& [between, exit] : ways_) {
      // The rest of the doors in its outer walls are for it to grow from.
      if (exit.unexplored() && !std::exchange(hasEntrance, true)) exit.to = SpaceId::Outside;
      dungeon_.add(exit);
    }
  }

 private:
  void addSpace(Cell first) {
    constexpr std::size_t mostCells = 20'000;
    // A closet of 10 by 20 ft is still a room, and a doorway is none.
    constexpr std::size_t largestCloset = 32;
    constexpr std::size_t smallestCloset = 9;
    const int part = plan_.partAt(first);
    const std::vector<Cell> cells = claimPatch(owners_, first, SpaceId{dungeon_.header.nextSpace}, mostCells,
                                               [&](Cell cell) { return plan_.partAt(cell) == part; });
    // Too small to stand in, and to have its corners cut.
    if (cells.size() < 4) {
      for (const Cell cell : cells) owners_.spaces[cell] = SpaceId::Outside;
      return;
    }
    Polygon outline = outlineOfPatch(
        owners_, cells, [&](Cell cell, Heading way) { return plan_.barrier(cell, way) == WallPlan::SlantingWall; });
    if (outline.size() > limits::corners)
      refuse("a room has more than the limit of {} corners", withCommas(limits::corners));
    for (Point& corner : outline) corner = fromSquares(corner);
    const bool isRoom = partsBegun_.insert(part).second &&
                        (plan_.isBroad(first) ||
                         (cells.size() >= smallestCloset && cells.size() <= largestCloset && !hasOpenSide(cells)));
    dungeon_.add(Space{.kind = isRoom ? SpaceKind::Room : SpaceKind::Passage,
                       .level = dungeon_.levelOf(1),
                       .outline = outline,
                       .origin = Origin::Traced,
                       .shape = isRoom ? sizeWording(outline) : ""});
  }

  bool hasOpenSide(const std::vector<Cell>& cells) const {
    return std::ranges::any_of(cells, [&](Cell cell) {
      return std::ranges::any_of(cardinalHeadings, [&](Heading way) {
        return plan_.barrier(cell, way) <= WallPlan::Gap && plan_.partAt(cell + stepOf(way)) != plan_.partAt(cell);
      });
    });
  }

  // Each door, and the open ground between two spaces, gets one exit: its longest straight run.
  void noteWay(Cell cell, Heading way) {
    const auto spaceAt = [&](Cell place) {
      return dungeon_.find(owners_.at(place)) != nullptr ? owners_.at(place) : SpaceId::None;
    };
    const auto sideAt = [&](Cell place) {
      return std::tuple(spaceAt(place), spaceAt(place + stepOf(way)), plan_.barrier(place, way));
    };
    const auto [from, to, barrier] = sideAt(cell);
    const bool isDoor = barrier >= WallPlan::FirstDoor;
    const bool leadsOut = plan_.partAt(cell + stepOf(way)) == 0 && barrier != WallPlan::Open;
    const Point along = stepOf(turned(way, 90));
    if (from == SpaceId::None || (to <= from && !leadsOut) || (!isDoor && barrier > WallPlan::Gap) ||
        sideAt(cell - along) == sideAt(cell))
      return;
    Cell last = cell;
    while (sideAt(last + along) == sideAt(cell)) last = last + along;
    const Span span{fromSquares(sideOfCell(cell, way).left), fromSquares(sideOfCell(last, way).right)};
    Exit& exit = ways_[sideAt(cell)];
    if (distance(span.left, span.right) > distance(exit.span.left, exit.span.right))
      exit = {.kind = isDoor ? ExitKind::Door : ExitKind::Open, .from = from, .to = to, .span = span};
  }

  Dungeon& dungeon_;
  const WallPlan& plan_;
  Owners owners_;
  std::set<int> partsBegun_;
  std::map<std::tuple<SpaceId, SpaceId, int>, Exit> ways_;
};

}  // namespace

std::string importUniversalVtt(Work& work, const JsonValue& json) {
  Dungeon& dungeon = work.dungeon;
  nameImport(dungeon, std::nullopt);
  RoomFinder(dungeon, wallsOf(json)).build();
  std::string news;
  if (std::string image = json.textOr("image"); image.empty()) {
    news = "It has no picture.";
  } else {
    const JsonValue size = json["resolution"]["map_size"];
    dungeon.replace(scanOf(1), readScan(std::move(image)));
    dungeon.floor(1).picture = {0, 0, static_cast<Length>(size["x"].number() * halfSquare),
                                static_cast<Length>(size["y"].number() * halfSquare)};
  }
  if (dungeon.hasFloor(1)) return news;
  if (!news.empty()) refuse("it has no picture, and its walls enclose no room");
  addBlank(work, 1);
  return "Its walls enclose no room, so pin or trace them in the editor.";
}

}  // namespace tenfoot
