#include "layout/shapes.h"

#include <cmath>
#include <ranges>

#include "geometry/corners.h"
#include "geometry/polygon.h"
#include "support/text.h"

namespace tenfoot {
namespace {

int rootOf(int value) { return static_cast<int>(std::lround(std::sqrt(value))); }

// The side of a square of this area, to the nearest step.
Length sideFor(int squareFeet, Length step) { return std::max(step, roundTo(rootOf(squareFeet * foot * foot), step)); }

// How far something of this area reaches one way, given how far it reaches the other.
Length otherSide(int squareFeet, Length side, Length step) {
  return std::max(step, roundTo(squareFeet * foot * foot / side, step));
}

// From the corners of the east half, given from north to south.
Footprint symmetric(const Polygon& east, std::string_view name, bool centred = true) {
  Polygon outline = east;
  for (const Point corner : std::views::reverse(east)) outline.push_back({-corner.x, corner.y});
  outline = simplified(outline);
  const Box bounds = boundsOf(outline);
  const Point shift{centred ? 0 : -bounds.left, -bounds.bottom};
  outline = blunted(outline);
  const Box drawn = boundsOf(outline);
  return {translated(outline, shift), phrase("{}, {} × {} ft", name, drawn.width() / foot, drawn.height() / foot),
          centred};
}

Footprint roundRoom(int area, bool oval) {
  const Length width = sideFor(area * 1273 / 1000 * 2 / (oval ? 3 : 2), halfSquare);
  const Length depth = oval ? otherSide(area * 1273 / 1000, width, halfSquare) : width;
  return {
      ellipse({0, -depth / 2}, width / 2, depth / 2),
      oval ? phrase("oval, {} × {} ft", width / foot, depth / foot) : phrase("circular, {} ft across", width / foot),
      true};
}

Footprint regularRoom(Tag shape, int area) {
  switch (shape) {
    case "hexagon"_tag: {
      const Length depth = sideFor(area * 1155 / 1000, halfSquare);
      const Length side = otherSide(area * 2 / 3, depth, foot);
      return symmetric({{side / 2, 0}, {side, depth / 2}, {side / 2, depth}}, "hexagonal");
    }
    case "octagon"_tag: {
      const Length half = sideFor(area * 1207 / 1000, halfSquare) / 2;
      const Length flat = roundTo(half * 414 / 1000, halfSquare / 2);
      return symmetric({{flat, -half}, {half, -flat}, {half, flat}, {flat, half}}, "octagonal");
    }
    case "trapezoid"_tag: {
      const Length depth = sideFor(area * 4 / 5, square);
      const Length third = otherSide(area / 3, depth, foot);
      return symmetric({{third * 2, 0}, {third, depth}}, "trapezoidal");
    }
    default: {
      const Length depth = sideFor(area * 3 / 2, halfSquare);
      return symmetric({{0, 0}, {otherSide(area, depth, halfSquare / 2), depth}}, "triangular");
    }
  }
}

Footprint oddRoom(Tag shape, int area) {
  const Length bar = sideFor(area / 5, square);
  const Length half = bar / 2;
  const int barArea = bar * bar / foot / foot;
  const auto armsOf = [&](int count, int middles) {
    return otherSide((area - middles * barArea) / count, bar, square);
  };
  switch (shape) {
    case "cross"_tag: {
      const Length end = half + armsOf(4, 1);
      return symmetric({{half, -end}, {half, -half}, {end, -half}, {end, half}, {half, half}, {half, end}},
                       "cross-shaped", false);
    }
    case "tee"_tag: {
      const Length end = half + armsOf(3, 1);
      return symmetric({{end, -half}, {end, half}, {half, half}, {half, end}}, "T-shaped", false);
    }
    case "horseshoe"_tag: {
      const Length thick = sideFor(area / 7, square);
      const Length arm = otherSide((area - 3 * thick * thick / foot / foot) / 2, thick, square);
      const Length inner = thick / 2;
      return symmetric({{inner, arm}, {inner, 0}, {inner + thick, 0}, {inner + thick, arm + thick}}, "U-shaped", false);
    }
    case "apse"_tag: {
      const Length radius = std::max(sideFor(area * 5 / 8, square), 2 * square) / 2;
      const Length nave = otherSide(area - radius * radius / foot / foot * 157 / 100, 2 * radius, square);
      Polygon east;
      for (int degrees = -90; degrees <= 0; degrees += 10) east.push_back(onEllipse(degrees, radius, radius));
      east.push_back({radius, nave});
      return symmetric(east, "with an apse", false);
    }
    default: {
      const Length thick = sideFor(area / 3, square);
      const Length side = thick + otherSide((area - thick * thick / foot / foot) / 2, thick, square);
      return {{{0, -side}, {thick, -side}, {thick, -thick}, {side, -thick}, {side, 0}, {0, 0}},
              phrase("L-shaped, {0} × {0} ft", side / foot)};
    }
  }
}

// Two blobs end to end, with the walls between them knocked through.
Polygon doubleCave(const std::vector<int>& sides, Random& chance) {
  const Length waist = -feet(sides[1]);
  const Polygon near = blob({-feet(sides[0]) / 2, waist, feet(sides[0]) / 2, 0}, chance);
  const Polygon far = blob({-feet(sides[2]) / 2, waist - feet(sides[3]), feet(sides[2]) / 2, waist}, chance);
  const Length gap = feet(std::min(sides[0], sides[2])) / 4;
  Polygon outline;
  const auto addWalls = [&](const Polygon& half, auto inGap) {
    const auto start = static_cast<std::size_t>(std::ranges::find_if(half, inGap) - half.begin());
    for (std::size_t step = 0; step < half.size(); ++step) {
      const Point corner = half[(start + step) % half.size()];
      if (!inGap(corner)) outline.push_back(corner);
    }
  };
  addWalls(near, [&](Point corner) { return std::abs(corner.x) < gap && corner.y < waist / 2; });
  addWalls(far, [&](Point corner) { return std::abs(corner.x) < gap && corner.y > waist - feet(sides[3]) / 2; });
  return blunted(simplified(outline));
}

}  // namespace

int RoomPlan::squareFeet() const {
  if (sides.empty()) return area;
  return sides[0] * sides[1] + (sides.size() > 2 ? sides[2] * sides[3] : 0);
}

Polygon ellipse(Point centre, Length radiusX, Length radiusY) {
  Polygon outline;
  const int step = std::min(radiusX, radiusY) < square ? 15 : 10;
  for (int degrees = 0; degrees < 360; degrees += step)
    outline.push_back(centre + onEllipse(degrees, radiusX, radiusY));
  return simplified(outline);
}

Polygon blob(const Box& box, Random& chance) {
  constexpr int unit = 4096;
  const int corners = std::clamp((box.width() + box.height()) / feet(3), 20, 120);
  // A few slow waves make bays and headlands; a little noise at each corner makes rock.
  std::array<int, 4> phases{};
  for (int& phase : phases) phase = chance.below(360);
  const int noise = std::min(unit / 14, unit * feet(2) / std::min(box.width(), box.height()) * 2);
  Polygon outline;
  for (int corner = 0; corner < corners; ++corner) {
    const int degrees = corner * 360 / corners;
    int radius = unit + chance.between(-noise, noise);
    for (int wave = 0; wave < 4; ++wave) {
      radius += onEllipse(degrees * (3 + wave * (wave + 1) / 2) + phases[wave], unit / (10 + 3 * wave), 0).x;
    }
    outline.push_back(onEllipse(degrees, radius, radius));
  }
  const Box raw = boundsOf(outline);
  for (Point& corner : outline) {
    corner = {box.left + dividedRounding(std::int64_t{corner.x - raw.left} * box.width(), raw.width()),
              box.top + dividedRounding(std::int64_t{corner.y - raw.top} * box.height(), raw.height())};
  }
  return blunted(simplified(outline));
}

Footprint footprintOf(const RoomPlan& plan, Random& chance, bool sideways) {
  const std::vector<int>& sides = plan.sides;
  switch (plan.shape) {
    case "rectangle"_tag:
      return {polygonOf({0, -feet(sides[sideways ? 0 : 1]), feet(sides[sideways ? 1 : 0]), 0}),
              phrase("{} × {} ft", sides[0], sides[1])};
    case "cave"_tag: {
      const Length half = feet(sides[sideways ? 1 : 0]) / 2;
      return {blob({-half, -feet(sides[sideways ? 0 : 1]), half, 0}, chance),
              phrase("about {} × {} ft", sides[0], sides[1]), true};
    }
    case "double-cave"_tag:
      return {doubleCave(sides, chance),
              phrase("double, about {} × {} and {} × {} ft", sides[0], sides[1], sides[2], sides[3]), true};
    case "circle"_tag:
    case "oval"_tag: return roundRoom(plan.area, plan.shape == "oval"_tag);
    case "hexagon"_tag:
    case "octagon"_tag:
    case "trapezoid"_tag:
    case "triangle"_tag: return regularRoom(plan.shape, plan.area);
    default: return oddRoom(plan.shape, plan.area);
  }
}

RoomPlan asCave(const RoomPlan& plan) {
  if (plan.kind == SpaceKind::Cave) return plan;
  std::vector<int> sides = plan.sides.empty() ? std::vector(2, rootOf(plan.area)) : plan.sides;
  // A cave fills about two thirds of the box round it, and the wall of a small one has no place for a door.
  for (int& side : sides) side = std::max(20, roundTo(side * 5 / 4, 10));
  return {SpaceKind::Cave, "cave"_tag, sides};
}

std::optional<RoomPlan> shrunk(RoomPlan plan) {
  constexpr int leastArea = 300;
  if (plan.sides.empty()) {
    plan.area = plan.area * 3 / 4;
    return plan.area < leastArea ? std::nullopt : std::optional(plan);
  }
  const int leastSide = plan.shape == "rectangle"_tag ? 10 : 20;
  int& longest = *std::ranges::max_element(plan.sides);
  if (longest <= leastSide) return std::nullopt;
  longest = std::max(leastSide, floorTo(longest - std::max(10, longest / 5), 10));
  return plan;
}

}  // namespace tenfoot
