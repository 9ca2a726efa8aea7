// Universal VTT: what blocks sight and movement, in 5 ft squares from the picture's corner.
#include "drawing/contour.h"
#include "formats/exports.h"
#include "layout/arrangements.h"
#include "support/json_writer.h"

namespace tenfoot {
namespace {

// Foundry's importer thins runs of segments that are under 0.3 squares.
constexpr Length shortestSegment = feet(3) / 2 + 1;

constexpr std::int64_t furthestAside = foot / 4;

Polygon thinned(const Polygon& run) {
  Polygon kept{run.front()};
  for (std::size_t at = 1; at + 1 < run.size(); ++at) {
    const bool squareCorner = dot(run[at] - run[at - 1], run[at + 1] - run[at]) == 0;
    // Without this corner, the wall would leave the ink.
    const Point chord = run[at + 1] - kept.back();
    const std::int64_t aside = cross(chord, run[at] - kept.back());
    const bool juts = aside * aside > furthestAside * furthestAside * dot(chord, chord);
    if (squareCorner || juts || distance(kept.back(), run[at]) >= shortestSegment) kept.push_back(run[at]);
  }
  kept.push_back(run.back());
  return kept;
}

class UvttWriter {
 public:
  explicit UvttWriter(const Sheet& sheet) : origin_(toPoint(sheet.corner)) {}

  void point(Point place) {
    const auto squares = [](Length length) { return static_cast<double>(length) / halfSquare; };
    json.beginObject().field("x", squares(place.x - origin_.x)).field("y", squares(place.y - origin_.y)).endObject();
  }

  void line(const Polygon& points) {
    json.beginList();
    for (const Point place : points) point(place);
    json.endList();
  }

  void lines(std::string_view key, const std::vector<Polygon>& all) {
    json.key(key).beginList();
    for (const Polygon& points : all) line(points);
    json.endList();
  }

  void portal(const Span& span) {
    json.beginObject().key("position");
    point(span.centre());
    json.key("bounds");
    line({span.left, span.right});
    json.field("rotation", std::atan2(span.right.y - span.left.y, span.right.x - span.left.x));
    // False would make it a window.
    json.field("closed", true).field("freestanding", false).endObject();
  }

  JsonWriter json;

 private:
  Point origin_;
};

std::vector<Polygon> columnsIn(const Dungeon& dungeon, SpaceId id) {
  std::vector<Polygon> columns;
  for (const auto& [thing, mark] : piecesIn(dungeon, id)) {
    if (mark.symbol != "column") continue;
    const Box box = boundsOf(mark.outline);
    // On the ring that is drawn, with sides long enough not to be thinned.
    const Length radius = dividedRounding(std::int64_t{box.width()} * 3, 10);
    Polygon& column = columns.emplace_back();
    for (int angle = 0; angle <= 360; angle += 60)
      column.push_back(box.centre() + onEllipse(angle % 360, radius, radius));
  }
  return columns;
}

}  // namespace

std::string writeUvtt(const Dungeon& dungeon, int floor, const Sheet& sheet, int pixelsPerGrid) {
  std::vector<Polygon> walls;
  std::vector<Polygon> columns;
  std::vector<Span> doors;
  for (const SpaceId id : dungeon.spacesOn(floor)) {
    const Contour contour = contourOf(dungeon, id);
    for (const Polygon& run : contour.walls) walls.push_back(thinned(run));
    std::ranges::move(columnsIn(dungeon, id), std::back_inserter(columns));
    for (const auto& [exit, gap] : contour.ways) {
      if (dungeon[exit].isDoor() && !dungeon[exit].secret) doors.push_back(gap);
    }
  }
  UvttWriter writer(sheet);
  JsonWriter& json = writer.json;
  json.beginObject().field("format", 0.3).key("resolution").beginObject().key("map_origin");
  writer.point(toPoint(sheet.corner));
  const Point size = toPoint(sheet.size);
  json.key("map_size").beginObject().field("x", size.x / halfSquare).field("y", size.y / halfSquare).endObject();
  json.field("pixels_per_grid", pixelsPerGrid).endObject();
  // Foundry's importer adds an empty wall wherever one line ends and another starts.
  walls = chained(walls);
  // It ignores objects_line_of_sight.
  walls.insert(walls.end(), columns.begin(), columns.end());
  writer.lines("line_of_sight", walls);
  writer.lines("objects_line_of_sight", {});
  json.key("portals").beginList();
  for (const Span& door : doors) writer.portal(door);
  json.endList().key("lights").beginList().endList();
  json.key("environment").beginObject().field("baked_lighting", true).field("ambient_light", "ffffffff").endObject();
  return json.endObject().take();
}

}  // namespace tenfoot
