#include <catch2/catch_test_macros.hpp>
#include <numbers>

#include "dungeon/spatial_index.h"
#include "geometry/neck.h"
#include "geometry/polygon.h"
#include "support/plane.h"
#include "support/play.h"

namespace tenfoot::test {
namespace {

// On a tiny grid, where shared corners and shared walls are the rule.
Polygon anyPolygon(Random& random) {
  for (;;) {
    Polygon polygon(random.between(3, 6));
    for (Point& corner : polygon) corner = {random.below(5) * 2, random.below(5) * 2};
    polygon = translated(simplified(polygon), {random.below(3) * 2, 0});
    if (isSimple(polygon)) return polygon;
  }
}

const Polygon ell{{0, 0}, {10, 0}, {10, 10}, {20, 10}, {20, 20}, {0, 20}};

}  // namespace

TEST_CASE("rounding treats negative lengths like positive ones", "[geometry]") {
  CHECK(floorTo(-1, 80) == -80);
  CHECK(floorTo(-80, 80) == -80);
  CHECK(ceilTo(-79, 80) == 0);
  CHECK(ceilTo(81, 80) == 160);
  CHECK(roundTo(-41, 80) == -80);
  CHECK(roundTo(39, 80) == 0);
  CHECK(dividedRounding(5, 2) == 3);
  CHECK(dividedRounding(-5, 2) == -3);
  CHECK(dividedRounding(5, -2) == -3);
  CHECK(dividedRounding(-4, -3) == 1);
}

TEST_CASE("the integer ellipse agrees with the library's sine", "[geometry]") {
  for (int degrees = -360; degrees <= 720; degrees += 7) {
    const Point point = onEllipse(degrees, 4000, 1000);
    CHECK(std::abs(point.x - 4000 * std::cos(degrees * std::numbers::pi / 180)) < 0.6);
    CHECK(std::abs(point.y - 1000 * std::sin(degrees * std::numbers::pi / 180)) < 0.6);
  }
}

TEST_CASE("a span keeps its heading and its width in all eight directions", "[geometry]") {
  CHECK(Span{{0, 0}, {80, 0}}.heading() == Heading::North);
  CHECK(turned(Heading::North, -135) == Heading::SouthWest);
  for (int turn = 0; turn < 360; turn += 45) {
    const Frame frame{turned(Heading::North, turn)};
    for (const int width : {5, 10, 20, 30, 40, 50}) {
      const Span span = Span::in(frame, 200, -40, frame.stretched(feet(width)) - 40);
      CAPTURE(turn, width);
      CHECK(span.heading() == frame.heading);
      CHECK(span.flipped().heading() == reversed(frame.heading));
      CHECK(span.width() == feet(width));
      CHECK(inBoundary(span.doorstep(square), span.flipped()));
    }
  }
}

TEST_CASE("touching is not overlapping", "[geometry]") {
  CHECK(!overlap(ell, polygonOf({10, 0, 20, 10})));
  CHECK(!overlap(ell, polygonOf({20, 20, 30, 30})));
  CHECK(overlap(ell, polygonOf({9, 0, 20, 10})));
  CHECK(overlap(ell, ell));
  CHECK(overlap(ell, polygonOf({2, 2, 4, 4})));
  CHECK(overlap(polygonOf({2, 2, 4, 4}), ell));
  CHECK(sharedArea(ell, polygonOf({5, 5, 15, 15})) == 75);
}

TEST_CASE("the engine's geometry agrees with the checker's", "[geometry]") {
  Random random{1};
  int overlapping = 0;
  constexpr int pairs = 3000;
  for (int pair = 0; pair < pairs; ++pair) {
    const Polygon a = anyPolygon(random);
    const Polygon b = anyPolygon(random);
    const Point point{random.below(12), random.below(9)};
    CAPTURE(pair);
    REQUIRE(!crossesItself(a));
    REQUIRE(static_cast<double>(doubledArea(a)) == 2 * area(a));
    REQUIRE(overlap(a, b) == (sharedArea(a, b) > 1e-6));
    REQUIRE((sideOf(a, point) == Side::Inside) == inside(a, point));
    REQUIRE(opensFrom(a, {b[0], b[1]}) == inBoundary(a, {b[0], b[1]}));
    overlapping += overlap(a, b) ? 1 : 0;
  }
  CHECK(overlapping > pairs / 10);
  CHECK(overlapping < pairs * 9 / 10);
}

TEST_CASE("a simple polygon runs clockwise and never touches itself", "[geometry]") {
  CHECK(isSimple(ell));
  CHECK(!isSimple({ell.rbegin(), ell.rend()}));
  CHECK(!isSimple({{0, 0}, {10, 0}, {20, 0}}));
  CHECK(!isSimple({{0, 0}, {40, 0}, {0, 30}, {10, 30}}));
  CHECK(!isSimple({{0, 0}, {20, 0}, {20, 20}, {10, 0}, {0, 20}}));
  CHECK(simplified({{5, 0}, {10, 0}, {10, 0}, {10, 10}, {0, 10}, {0, 5}, {0, 0}}).size() == 4);
}

TEST_CASE("boxes and points are measured against walls", "[geometry]") {
  CHECK(encloses(ell, {0, 0, 10, 20}));
  CHECK(!encloses(ell, {2, 2, 14, 18}));
  CHECK(sideOf(ell, {10, 5}) == Side::Boundary);
  CHECK(sideOf(ell, {15, 5}) == Side::Outside);
  CHECK(squaredClearance(ell, {7, 14}) == 25);
  CHECK(squaredClearance(ell, {2, 14}) == 4);
  CHECK(squareFeet(boxInFeet(999'000, 999'000, 999'300, 999'400)) == 120'000);
}

TEST_CASE("a neck carries a slanting wall out to a door, by at most 15 ft", "[geometry]") {
  const Polygon triangle{atFeet(0, 0), atFeet(40, 40), atFeet(0, 40)};
  const Span door{atFeet(10, 10), atFeet(20, 10)};
  const Polygon grown = withNeck(triangle, door).value_or(triangle);
  CHECK(inBoundary(grown, door));
  CHECK(area(grown) == (800 + 50) * foot * foot);
  CHECK(withNeck(grown, door) == grown);
  CHECK(withNeck(triangle, {atFeet(10, 5), atFeet(20, 5)}));
  CHECK(!withNeck(triangle, {atFeet(10, 4), atFeet(20, 4)}));
  CHECK(!withNeck(triangle, {atFeet(35, 30), atFeet(45, 30)}));
}

TEST_CASE("the spatial index finds what a search of everything finds", "[geometry]") {
  Random random{2};
  const auto anyBox = [&](int size) {
    // Multiples of 256, so that edges often fall on the edges of cells.
    const Point corner{random.between(-20, 20) * 256, random.between(-20, 20) * 256};
    return Box::between(corner, corner + Point{random.below(size) * 256, random.below(size) * 256});
  };
  SpatialIndex index;
  std::map<SpaceId, std::pair<int, Box>> filed;
  for (std::uint32_t number = 1; number <= 300; ++number) {
    const auto [floor, box] = filed[SpaceId{number}] = {random.between(1, 2), anyBox(8)};
    index.insert(SpaceId{number}, floor, box);
    if (const auto old = filed.find(SpaceId{number / 2}); number % 4 == 0 && old != filed.end()) {
      index.erase(old->first, old->second.first, old->second.second);
      filed.erase(old);
    }
    const Box query = number % 10 == 0 ? Box::around({}, feet(limits::mapReach)) : anyBox(20);
    std::vector<SpaceId> expected;
    for (const auto& [id, place] : filed) {
      const Box& its = place.second;
      const bool apart =
          its.left > query.right || its.right < query.left || its.top > query.bottom || its.bottom < query.top;
      if (place.first == 1 && !apart) expected.push_back(id);
    }
    REQUIRE(std::ranges::equal(index.touching(1, query), expected, {}, &SpatialIndex::Entry::id));
  }
}

}  // namespace tenfoot::test
