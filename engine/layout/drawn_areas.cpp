#include "layout/drawn_areas.h"

#include "geometry/polygon.h"
#include "support/assets.h"
#include "support/json_reader.h"

namespace tenfoot {
namespace {

struct DrawnArea {
  Space space;
  std::vector<Exit> exits;
};

Polygon pointsIn(const JsonValue& json) {
  Polygon points;
  const std::vector<int> numbers = json.integers(-limits::spaceSize, limits::spaceSize);
  for (std::size_t at = 0; at + 1 < numbers.size(); at += 2)
    points.push_back({feet(numbers[at]), feet(numbers[at + 1])});
  return points;
}

DrawnArea readArea(const JsonValue& json) {
  DrawnArea area;
  area.space = {.kind = SpaceKind::Chamber,
                .outline = pointsIn(json["outline"]),
                .name = json["name"].text(),
                .shape = json["shape"].text()};
  Content furniture{.body = Terrain{}, .look = json["furniture"].text()};
  for (const auto& [symbol, places] : json["marks"].members()) {
    for (const Point place : pointsIn(places))
      furniture.marks.push_back({symbol, polygonOf(Box::around(place, feet(7) / 2))});
  }
  area.space.contents.push_back(std::move(furniture));
  for (const JsonValue& item : json["exits"].items()) {
    Exit exit{.kind = item["kind"].choice<ExitKind>()};
    const Polygon points = pointsIn(item["at"]);
    if (exit.inWall()) {
      exit.span = {points[0], points[1]};
    } else {
      exit = {.kind = exit.kind, .to = SpaceId::Outside, .at = points[0], .heading = Heading::South, .drop = -1};
    }
    area.exits.push_back(exit);
  }
  return area;
}

}  // namespace

SpaceId addStartingArea(Dungeon& dungeon, Tag name) {
  static const std::map<Tag, DrawnArea> areas = [] {
    std::map<Tag, DrawnArea> read;
    readJson(asset("starting-areas.json"), [&](const JsonValue& json) {
      for (const auto& [key, source] : json.members()) read[tagOf(key)] = readArea(source);
    });
    return read;
  }();
  DrawnArea area = areas.at(name);
  area.space.level = dungeon.levelOf(1);
  const SpaceId id = dungeon.add(std::move(area.space));
  for (Exit& exit : area.exits) {
    exit.from = id;
    dungeon.add(exit);
  }
  return id;
}

}  // namespace tenfoot
