#include "drawing/water.h"

#include <clipper.hpp>

#include "geometry/polygon.h"

namespace tenfoot {

namespace {

namespace clipper = ClipperLib;

clipper::Path pathOf(const Polygon& polygon) {
  clipper::Path path;
  for (const Point point : polygon) path.emplace_back(point.x, point.y);
  return path;
}

Polygon polygonFrom(const clipper::Path& path) {
  Polygon polygon;
  for (const auto& point : path) polygon.push_back({static_cast<Length>(point.X), static_cast<Length>(point.Y)});
  return polygon;
}

clipper::Paths combined(clipper::ClipType how, const clipper::Paths& subject, const clipper::Paths& other) {
  clipper::Clipper work;
  work.AddPaths(subject, clipper::ptSubject, true);
  work.AddPaths(other, clipper::ptClip, true);
  clipper::Paths result;
  work.Execute(how, result, clipper::pftNonZero, clipper::pftNonZero);
  return result;
}

// Mitred corners need no sines, which differ from one platform to the next.
clipper::Paths grownBy(const clipper::Paths& paths, Length by) {
  clipper::ClipperOffset work(4);
  work.AddPaths(paths, clipper::jtMiter, clipper::etClosedPolygon);
  clipper::Paths result;
  work.Execute(result, by);
  return result;
}

// The parts of the body's edge that cross the floor.
clipper::Paths edgesOn(clipper::Paths body, const clipper::Paths& floor) {
  for (clipper::Path& edge : body) edge.push_back(edge.front());
  clipper::Clipper work;
  work.AddPaths(body, clipper::ptSubject, false);
  work.AddPaths(floor, clipper::ptClip, true);
  clipper::PolyTree tree;
  work.Execute(clipper::ctIntersection, tree, clipper::pftNonZero, clipper::pftNonZero);
  clipper::Paths edges;
  clipper::OpenPathsFromPolyTree(tree, edges);
  return edges;
}

clipper::Paths bodyOfRegion(const Dungeon& dungeon, SpaceId id, std::string_view region) {
  // Far enough to flood a threshold from both ends, and to keep the ripples off the walls.
  constexpr Length intoRock = feet(8);
  std::vector<SpaceId> near{id};
  for (const ExitId exit : dungeon.exitsOf(id)) {
    if (dungeon[exit].inWall() && dungeon[exit].joinsTwoSpaces() && !dungeon[exit].secret)
      near.push_back(dungeon[exit].otherSide(id));
  }
  clipper::Paths drawn;
  clipper::Paths squared;
  clipper::Paths atWalls;
  for (const SpaceId space : near) {
    for (const Content& content : dungeon[space].contents) {
      for (const Mark& mark : content.marks) {
        if (mark.symbol != region) continue;
        clipper::Path path = pathOf(mark.outline);
        if (!clipper::Orientation(path)) clipper::ReversePath(path);
        const auto isAtWall = [&](Point corner) {
          return sideOf(dungeon[space].outline, corner) != Side::Inside ||
                 squaredClearance(dungeon[space].outline, corner) < foot;
        };
        if (std::ranges::any_of(mark.outline, isAtWall)) atWalls.push_back(path);
        (mark.outline.size() == 4 || dungeon[space].kind == SpaceKind::Cave ? squared : drawn)
            .push_back(std::move(path));
      }
    }
  }
  if (drawn.empty() && squared.empty()) return {};

  clipper::Paths floors;
  for (const SpaceId space : near) floors.push_back(pathOf(dungeon[space].outline));
  const clipper::Paths rock =
      combined(clipper::ctDifference, grownBy(atWalls, squared.empty() ? halfSquare : intoRock), floors);
  if (squared.empty()) return combined(clipper::ctUnion, drawn, rock);
  // Water that was mapped square by square, or lies in a cave, has its corners worn away.
  clipper::Paths body = combined(clipper::ctUnion, squared, rock);
  for (clipper::Path& edge : body) edge = pathOf(weathered(polygonFrom(edge)));
  return combined(clipper::ctUnion, body, drawn);
}

void fillBody(Shapes& shapes, const clipper::Paths& body, const clipper::Paths& floor, Ink ink) {
  clipper::Paths parts = combined(clipper::ctIntersection, body, floor);
  // Islands are painted over it.
  for (const bool isIsland : {false, true}) {
    for (clipper::Path part : parts) {
      if (clipper::Orientation(part) == isIsland) continue;
      if (isIsland) clipper::ReversePath(part);
      shapes.push_back({Layer::Water, ShapeForm::Fill, isIsland ? Ink::Floor : ink, 0, inFeet(polygonFrom(part))});
    }
  }
}

void drawEdges(Shapes& shapes, const clipper::Paths& edges, Ink ink, float width) {
  for (const clipper::Path& edge : edges)
    shapes.push_back({Layer::Terrain, ShapeForm::Line, ink, width, inFeet(polygonFrom(edge))});
}

// Broken lines that follow the shore, with longer gaps farther out.
void drawRipples(Shapes& shapes, const clipper::Paths& body, const clipper::Paths& floor) {
  Shape ripples{Layer::Terrain, ShapeForm::Dashes, Ink::Ripple, stroke::fine * 1.4F};
  for (const auto& [out, gaps] : {std::pair(9, 12), std::pair(20, 40), std::pair(34, 68)}) {
    for (const clipper::Path& edge : edgesOn(grownBy(body, -out), floor)) {
      const Polygon line = polygonFrom(edge);
      for (std::size_t at = 1; at < line.size(); ++at) {
        const Point patch{floorTo(line[at].x, feet(3)), floorTo(line[at].y, feet(3))};
        if (chanceAt(patch).below(100) >= gaps)
          ripples.points.insert(ripples.points.end(), {inFeet(line[at - 1]), inFeet(line[at])});
      }
    }
  }
  shapes.push_back(std::move(ripples));
}

}  // namespace

void drawWaterAndChasms(Shapes& shapes, const Dungeon& dungeon, SpaceId id, const Contour& contour) {
  for (const bool isWater : {true, false}) {
    const clipper::Paths body = bodyOfRegion(dungeon, id, isWater ? "water" : "chasm");
    if (body.empty()) continue;
    clipper::Paths floor;
    for (const Polygon& part : contour.floors) floor.push_back(pathOf(part));
    fillBody(shapes, body, floor, isWater ? Ink::Water : Ink::Depths);
    drawEdges(shapes, edgesOn(body, floor), Ink::Line, stroke::door);
    if (isWater) drawRipples(shapes, body, floor);
  }
}

}  // namespace tenfoot
