#include <catch2/catch_test_macros.hpp>

#include "osric/bench.h"
#include "support/plane.h"
#include "support/text.h"

namespace tenfoot::test {
namespace {

using Sides = std::pair<int, int>;
using Turns = std::vector<int>;

bool near(double found, double wanted, double share) { return std::abs(found - wanted) <= wanted * share; }

double widthOf(const Exit& exit) {
  const Point run = exit.span.right - exit.span.left;
  return std::hypot(run.x, run.y) / foot;
}

// How many corners point out, and how many in.
std::pair<int, int> cornersOf(const Outcome& room) {
  const Polygon& outline = room.space().outline;
  std::pair<int, int> corners;
  for (std::size_t at = 0; at < outline.size(); ++at) {
    const Point corner = outline[(at + 1) % outline.size()];
    const auto turn = cross(corner - outline[at], outline[(at + 2) % outline.size()] - corner);
    ++(turn > 0 ? corners.first : corners.second);
  }
  return corners;
}

Picks special(int shape, Picks more = {}) {
  more.insert({{"osric.2a", {19}}, {"osric.3", {shape}}});
  return more;
}

// Each stretch that ends in an unexplored opening is this wide and 30 ft long, to within the grid.
void checkArms(const Outcome& outcome, const Turns& turns, int width = 10) {
  CHECK(outcome.turns() == turns);
  for (const Exit& end : outcome.ends()) {
    CHECK(end.kind == ExitKind::Open);
    CHECK(near(widthOf(end), width, 0.07));
    CHECK(near(area(outcome.dungeon()[end.from].outline) / foot / foot / widthOf(end), 30, 0.17));
  }
}

std::vector<Exit> exitsBetween(const Outcome& outcome, SpaceId mapped) {
  std::vector<Exit> found;
  for (const ExitId id : outcome.dungeon().exitsOf(mapped)) {
    if (outcome.dungeon()[id].inWall()) found.push_back(outcome.dungeon()[id]);
  }
  return found;
}

}  // namespace

TEST_CASE_PERSISTENT_FIXTURE(Bench, "OSRIC's tables of rooms and passages", "[osric]") {
  SECTION("Table 1: six starting areas, each with an entrance and three to five ways on") {
    std::set<Polygon> outlines;
    for (int face = 1; face <= 6; ++face) {
      const Outcome area = start({{"osric.1", {face}}});
      CAPTURE(face);
      outlines.insert(area.space().outline);
      CHECK(area.dungeon()[area.stairs()].to == SpaceId::Outside);
      CHECK(area.ends().size() >= 3);
      CHECK(area.ends().size() <= 5);
      CHECK(area.rollsOn("osric.8") == 0);
      if (face == 1) CHECK(area.space().name == "Forked hall");
      if (face == 2) CHECK(area.marks("column") >= 6);
      if (face == 3) CHECK(cornersOf(area) == Sides{8, 0});
      if (face == 3) CHECK(area.dungeon()[area.stairs()].kind == ExitKind::Spiral);
    }
    CHECK(outlines.size() == 6);
  }

  SECTION("Table 2a") {
    for (const auto& [face, sides] : everyFace<Sides>({{1, {10, 10}},
                                                       {4, {20, 20}},
                                                       {7, {30, 30}},
                                                       {10, {40, 40}},
                                                       {11, {10, 20}},
                                                       {13, {20, 30}},
                                                       {15, {20, 40}},
                                                       {18, {30, 40}},
                                                       {20, {}}})) {
      const Outcome room = behindDoor({{"osric.2a", {face}}});
      CAPTURE(face);
      CHECK(room.rollsOn("osric.3") == (face >= 19 ? 1 : 0));
      if (face >= 19) continue;
      CHECK(room.space().kind == SpaceKind::Room);
      CHECK(room.sides() == sides);
      CHECK(room.squareFeet() == sides.first * sides.second);
    }
  }

  SECTION("Table 2b") {
    for (const auto& [face, sides] : everyFace<Sides>({{1, {10, 20}},
                                                       {4, {20, 20}},
                                                       {6, {30, 30}},
                                                       {8, {40, 40}},
                                                       {10, {20, 30}},
                                                       {13, {20, 40}},
                                                       {15, {40, 50}},
                                                       {17, {40, 60}},
                                                       {20, {}}})) {
      const Outcome room = alongPassage({{"osric.18", {1}}, {"osric.2b", {face}}});
      CAPTURE(face);
      CHECK(room.rollsOn("osric.3") == (face >= 18 ? 1 : 0));
      if (face >= 18) continue;
      CHECK(room.space().kind == SpaceKind::Chamber);
      CHECK(room.sides() == sides);
      CHECK(room.squareFeet() == sides.first * sides.second);
    }
  }

  SECTION("Table 3: each shape is drawn, and not just named") {
    struct Shape {
      std::string name;
      // The share of its bounding box that it fills, and how many corners it has; 0 for a curve.
      double fill;
      int corners;
    };
    const double quarterPi = std::atan(1);
    for (const auto& [face, shape] : everyFace<Shape>({{1, {}},
                                                       {6, {"circular", quarterPi}},
                                                       {8, {"hexagonal", 0.75, 6}},
                                                       {10, {"octagonal", 0.83, 8}},
                                                       {12, {"oval", quarterPi}},
                                                       {14, {}},
                                                       {17, {"trapezoidal", 0.75, 4}},
                                                       // Its two sharpest corners are cut off.
                                                       {20, {"triangular", 0.59, 5}}})) {
      // A room of 1,500 sq ft gets no exits from a 13, so only the way in can disturb its outline.
      const Outcome room = behindDoor(special(face, {{"osric.5", {13}}}));
      CAPTURE(face);
      CHECK(room.rollsOn("osric.14") == (face == 1 ? 1 : 0));
      CHECK(room.rollsOn("osric.4") == (face == 1 ? 0 : 1));
      CHECK(room.rollsOn("osric.3.unusual") == (face == 13 || face == 14 ? 1 : 0));
      if (shape.name.empty()) continue;
      const auto [shorter, longer] = room.sides();
      CHECK(room.space().shape.starts_with(shape.name));
      CHECK(near(room.squareFeet() / shorter / longer, shape.fill, 0.04));
      CHECK((shape.corners == 0 ? cornersOf(room).first > 20 : cornersOf(room) == Sides{shape.corners, 0}));
      if (shape.name == "circular") CHECK(shorter == longer);
      if (shape.name == "oval") CHECK(longer > shorter * 1.25);
    }
  }

  SECTION("Table 3: unusual shapes") {
    for (const auto& [face, corners] :
         everyFace<Sides>({{2, {5, 1}}, {4, {6, 2}}, {6, {8, 4}}, {8, {}}, {10, {6, 2}}})) {
      const Outcome room = behindDoor(special(13, {{"osric.3.unusual", {face}}, {"osric.5", {13}}}));
      CAPTURE(face, room.space().shape);
      CHECK((corners == Sides{} ? cornersOf(room).first > 12 : cornersOf(room) == corners));
    }
  }

  SECTION("Table 3: a circular room's pool, well or shaft") {
    for (int face = 1; face <= 20; ++face) {
      const Outcome room = behindDoor(special(2, {{"osric.3.circular", {face}}}));
      CAPTURE(face);
      CHECK(room.rollsOn("osric.15") == (face <= 6 ? 1 : 0));
      CHECK(room.marks("water") == (face <= 6 ? 1 : 0));
      CHECK(room.ruled("plain one") == (face <= 6));
      CHECK(room.marks("well") == (face == 7 ? 1 : 0));
      CHECK(room.dungeon().exitsOf(room.id).size() == (face >= 8 && face <= 11 ? 3 : 2));
      if (face >= 8 && face <= 11) CHECK(room.dungeon()[room.stairs()].kind == ExitKind::Shaft);
    }
  }

  SECTION("Table 4, for every shape") {
    std::vector<Picks> shapes{special(2), special(7), special(9), special(11), special(15), special(18)};
    for (const int odd : {1, 3, 5, 7, 9}) shapes.push_back(special(13, {{"osric.3.unusual", {odd}}}));
    for (const auto& [face, size] :
         everyFace<int>({{3, 500}, {6, 1000}, {8, 1500}, {10, 2500}, {12, 3250}, {15, 4000}, {20, 2000}})) {
      for (Picks picks : shapes) {
        picks["osric.4"] = face >= 16 ? std::vector{face, 4} : std::vector{face};
        const Outcome room = behindDoor(picks);
        CAPTURE(face, room.space().shape, room.squareFeet());
        CHECK(near(room.squareFeet(), size, 0.2));
      }
    }
    CHECK(near(behindDoor(special(9, {{"osric.4", {16, 15}}})).squareFeet(), 5000, 0.1));
    CHECK(near(behindDoor(special(9, {{"osric.4", {16, 20, 17, 1}}})).squareFeet(), 3500, 0.1));
    CHECK(behindDoor(special(9, {{"osric.4", std::vector(20, 16)}})).ruled("large enough"));
  }

  SECTION("Table 5, on both sides of each threshold") {
    struct Exits {
      int threshold;
      int atOrBelow;
    };
    const std::map<int, Picks> sizes{{400, {{"osric.2a", {2}}}},   {500, special(9, {{"osric.4", {1}}})},
                                     {600, {{"osric.2a", {12}}}},  {1000, special(9, {{"osric.4", {4}}})},
                                     {1200, {{"osric.2a", {16}}}}, {1500, special(9, {{"osric.4", {7}}})},
                                     {1600, {{"osric.2a", {8}}}}};
    for (const auto& [face, exits] :
         everyFace<Exits>({{4, {500, 1}}, {7, {500, 2}}, {9, {500, 3}}, {12, {1000, 0}}, {15, {1500, 0}}})) {
      for (auto [size, picks] : sizes) {
        picks["osric.5"] = {face};
        const Outcome room = behindDoor(picks);
        CAPTURE(face, size);
        CHECK(std::ssize(room.ends()) == exits.atOrBelow + (size > exits.threshold ? 1 : 0));
      }
    }
    for (int face = 16; face <= 19; ++face)
      CHECK(std::ssize(behindDoor({{"osric.5", {face}}, {"osric.5.number", {face - 15}}}).ends()) == face - 15);
  }

  SECTION("Table 5: rooms have doors and chambers archways, but for a 20") {
    for (const int face : {1, 20}) {
      const auto doors = behindDoor({{"osric.2a", {2}}, {"osric.5", {face}}}).ends();
      const auto arches = behindDoor({{"osric.20", {19}}, {"osric.2b", {2}}, {"osric.5", {face}}}).ends();
      REQUIRE(doors.size() == 1);
      REQUIRE(arches.size() == 1);
      CHECK(doors[0].kind == (face == 1 ? ExitKind::Door : ExitKind::Arch));
      CHECK(arches[0].kind == (face == 1 ? ExitKind::Arch : ExitKind::Door));
    }
  }

  SECTION("Table 5: with no exits, a wall beside mapped space has a secret door one time in four") {
    CHECK(behindDoor({{"osric.5", {10}}}).rollsOn("osric.5.secret") == 0);
    for (const int face : {1, 25, 26, 100}) {
      Scene scene(Scene::Door);
      const SpaceId mapped = scene.neighbour(boxInFeet(-40, -60, 50, -30));
      const Outcome room = roll(scene, {{"osric.5", {10}}, {"osric.5.secret", {face}}});
      const auto doors = exitsBetween(room, mapped);
      REQUIRE(doors.size() == (face <= 25 ? 1 : 0));
      if (face <= 25) CHECK((doors[0].secret && doors[0].isDoor() && doors[0].from == room.id));
    }
  }

  SECTION("Table 6") {
    for (const auto& [face, turn] : everyFace<int>({{4, -90}, {12, 0}, {16, 90}, {20, 180}})) {
      CAPTURE(face);
      CHECK(alongPassage({{"osric.18", {1}}, {"osric.6", {face}}}).turns() == Turns{turn});
    }
  }

  SECTION("Table 6: left and right are those of the one who comes in") {
    Outcome first = behindDoor({{"osric.6", {13}}, {"osric.5", {16}}, {"osric.5.number", {1}}});
    const ExitId east = unexploredExits(first.dungeon())[0];
    CHECK(roll(std::move(first.session), east, {{"osric.6", {1}}}).turns() == Turns{0});
  }

  SECTION("Table 6: an exit into mapped space") {
    for (int face = 1; face <= 20; ++face) {
      Scene scene(Scene::Passage);
      const SpaceId mapped = scene.neighbour(boxInFeet(-40, -60, 50, -30));
      const Outcome room = roll(scene, {{"osric.18", {1}}, {"osric.6", {5}}, {"osric.6.mapped", {face}}});
      const auto doors = exitsBetween(room, mapped);
      CAPTURE(face);
      CHECK(room.turns() == (face <= 10 ? Turns{180} : Turns{}));
      REQUIRE(doors.size() == (face <= 10 ? 0 : 1));
      if (face <= 10) continue;
      CHECK((doors[0].isDoor() && doors[0].from == room.id));
      CHECK(doors[0].secret == (face <= 15));
      CHECK(doors[0].oneWay == (face >= 16));
    }
  }

  SECTION("Table 6: a passage that meets mapped space joins it") {
    for (const int face : {10, 11, 16}) {
      Scene scene(Scene::Passage);
      const SpaceId mapped = scene.neighbour(boxInFeet(-40, -60, 50, -20));
      const Outcome passage = roll(scene, {{"osric.18", {4}}, {"osric.6.mapped", {face}}});
      const auto doors = exitsBetween(passage, mapped);
      CHECK(passage.size() == Sides{10, 20});
      CHECK(passage.ruled("in the way"));
      REQUIRE(doors.size() == 1);
      CHECK(doors[0].secret == (face == 11));
      CHECK(doors[0].oneWay == (face == 16));
    }
  }

  SECTION("Table 7") {
    for (const auto& [face, turn] : everyFace<int>({{16, 0}, {18, -45}, {20, 45}})) {
      CAPTURE(face);
      checkArms(throughArch({{"osric.7", {face}}, {"osric.22", {2}}}), {turn});
    }
  }

  SECTION("Table 7: a passage that cannot bend one way bends the other") {
    Scene scene(Scene::Arch);
    scene.neighbour(boxInFeet(-60, -60, 0, 0));
    const Outcome passage = roll(scene, {{"osric.7", {17}}});
    checkArms(passage, {45});
    CHECK(passage.ruled("the other"));
  }

  SECTION("Table 13, in a passage, and what is at the other end") {
    struct Way {
      ExitKind kind;
      int drop;
    };
    using enum ExitKind;
    for (const auto& [face, way] : everyFace<Way>({{5, {Stairs, 1}},
                                                   {6, {Stairs, 2}},
                                                   {7, {Stairs, 3}},
                                                   {10, {Stairs, -1}},
                                                   {11, {Stairs, 1}},
                                                   {12, {Chimney, -1}},
                                                   {13, {Chimney, -2}},
                                                   {14, {Chimney, 2}},
                                                   {16, {TrapDoor, 1}},
                                                   {17, {TrapDoor, 2}},
                                                   {20, {Stairs, 1}}})) {
      Outcome top = roll(Scene(Scene::Passage, 3), {{"osric.18", {15}}, {"osric.13", {face}}});
      CAPTURE(face);
      const ExitId stairs = top.stairs();
      CHECK(top.dungeon()[stairs].kind == way.kind);
      const std::size_t onward = way.kind == Stairs ? 0 : 1;
      CHECK(top.ends().size() == onward);

      const Outcome end = roll(std::move(top.session), stairs, {});
      CHECK(end.space().floor == 3 + way.drop);
      CHECK(end.space().level == 3 + way.drop);
      CHECK(end.space().kind == (face >= 18 ? SpaceKind::Chamber : SpaceKind::Passage));
      CHECK(end.ends().size() == onward + (face == 10 || face == 11 ? 0 : 1));
    }
  }

  SECTION("Table 13: a way up from floor 1 is another entrance, and there is none down from the last") {
    for (const int face : {8, 10, 12, 13}) {
      const Outcome top = alongPassage({{"osric.18", {15}}, {"osric.13", {face}}});
      CHECK(top.dungeon()[top.stairs()].to == SpaceId::Outside);
      CHECK(top.ruled("another entrance"));
    }
    const Outcome bottom = roll(Scene(Scene::Passage, 99), {{"osric.18", {15}}, {"osric.13", {6}}});
    CHECK(bottom.ruled("no floor below 100"));
    CHECK(unexploredExits(bottom.dungeon()).empty());
  }

  SECTION("Table 13: stairs come out in mapped space, if that is where they stand") {
    Scene scene(Scene::Passage);
    const SpaceId below = scene.neighbour(boxInFeet(-40, -40, 40, 40), 2);
    Outcome top = roll(scene, {{"osric.18", {15}}, {"osric.13", {1}}});
    const ExitId stairs = top.stairs();
    CHECK(roll(std::move(top.session), stairs, {}).id == below);
  }

  SECTION("Table 13: a second stair in a small chamber stands clear of the first") {
    Outcome top = alongPassage({{"osric.18", {15}}, {"osric.13", {18}}});
    const ExitId stairs = top.stairs();
    const Point first = top.dungeon()[stairs].at;
    const Outcome chamber =
        roll(std::move(top.session), stairs, {{"osric.2b", {1}}, {"osric.8", {18}}, {"osric.13", {1}}});
    const Exit& second = chamber.dungeon()[chamber.dungeon().exitsOf(chamber.id).back()];
    CHECK((!second.inWall() && distance(first, second.at) >= square));
  }

  SECTION("Table 14") {
    struct Cave {
      // A double cave's halves lie end to end.
      Sides sides;
      std::string water;
    };
    for (const auto& [face, cave] : everyFace<Cave>({{5, {{40, 60}}},
                                                     {7, {{50, 75}}},
                                                     {9, {{60, 90}}},
                                                     {11, {{80, 150}, "osric.15"}},
                                                     {14, {{100, 125}, "osric.15"}},
                                                     {16, {{125, 150}}},
                                                     {18, {{150, 200}, "osric.15"}},
                                                     {20, {{300, 400}, "osric.16"}}})) {
      const Outcome room = behindDoor(special(1, {{"osric.14", {face}}, {"osric.5", {1}}}));
      CAPTURE(face, room.space().shape, room.sides().first, room.sides().second);
      CHECK(room.space().kind == SpaceKind::Cave);
      CHECK(near(room.sides().first, cave.sides.first, 0.13));
      CHECK(near(room.sides().second, cave.sides.second, 0.13));
      CHECK(cornersOf(room).second > 4);
      CHECK(room.ends().size() == 2);
      for (const char* table : {"osric.15", "osric.16"}) CHECK(room.rollsOn(table) == (cave.water == table ? 1 : 0));
    }
  }

  SECTION("Table 14: a setting makes the deep floors all caves") {
    const std::string_view options = R"({"seed":"bench","settings":{"osric.caves-from":3}})";
    for (const int floor : {2, 3, 4})
      CHECK(roll(Scene(Scene::Door, floor, options), {}).space().kind ==
            (floor < 3 ? SpaceKind::Room : SpaceKind::Cave));
  }

  SECTION("Table 18") {
    for (const auto& [face, next] : everyFace<std::string>(
             {{3, "osric.2b"}, {5, ""}, {10, "osric.19"}, {14, "osric.21"}, {15, "osric.13"}, {19, "osric.24"}})) {
      const Outcome outcome = alongPassage({{"osric.18", {face}}});
      CAPTURE(face);
      for (const char* table : {"osric.2b", "osric.19", "osric.21", "osric.13", "osric.24"})
        CHECK(outcome.rollsOn(table) == (next == table ? 1 : 0));
      if (face == 4) CHECK((outcome.size() == Sides{10, 50} && outcome.turns() == Turns{0}));
      if (face == 5) CHECK((outcome.ends().empty() && outcome.dungeon().spaces().size() == 1));
    }
  }

  SECTION("Table 18: a dead end is checked for secret doors") {
    for (const int face : {25, 26}) {
      Scene scene(Scene::Passage);
      const SpaceId mapped = scene.neighbour(boxInFeet(10, 0, 40, 30));
      const auto doors = exitsBetween(roll(scene, {{"osric.18", {5}}, {"osric.5.secret", {face}}}), mapped);
      CHECK(std::ranges::count(doors, true, &Exit::secret) == (face == 25 ? 1 : 0));
    }
  }

  SECTION("Table 18: a wandering monster comes from where the next roll leads") {
    const Outcome ahead = alongPassage({{"osric.18", {20, 20, 4}}});
    CHECK(ahead.size() == Sides{10, 50});
    CHECK(ahead.count(ContentKind::Monster) == 1);
    CHECK(ahead.ruled("is enough"));
    CHECK(alongPassage({{"osric.18", {20, 5}}}).count(ContentKind::Monster) == 1);
  }

  SECTION("Table 18: a wandering monster is set aside with a result that does not fit") {
    Scene scene(Scene::Passage);
    scene.neighbour(boxInFeet(-40, -60, 50, -10));
    const Outcome end = roll(scene, {{"osric.18", {20, 1, 5}}});
    CHECK(end.rolls[0].setAside);
    CHECK(end.count(ContentKind::Monster) == 0);
  }

  SECTION("Table 18: no monster wanders while many rooms are rolled at once") {
    const auto session = Scene(Scene::Passage).open();
    session->run(
        scripted(R"("command":"grow","rooms":1)", {{"osric.18", {20, 1}}, {"osric.8", {1}}, {"osric.2b", {2}}}));
    const Dungeon& dungeon = session->dungeon();
    CHECK(dungeon.log[0].setAside);
    for (const SpaceId id : dungeon.spaces())
      CHECK(std::ranges::count(dungeon[id].contents, ContentKind::Monster, &Content::kind) == 0);
  }

  SECTION("Table 19") {
    for (const auto& [face, turns] : everyFace<Turns>({{6, {-90, 0}}, {12, {0, 90}}, {20, {0}}})) {
      const Outcome passage = alongPassage({{"osric.18", {6}}, {"osric.19", {face}}});
      CAPTURE(face);
      CHECK(passage.turns() == turns);
      for (const Exit& end : passage.ends())
        CHECK(end.isDoor() == (face >= 13 || end.span.heading() != Heading::North));
      CHECK(passage.dungeon().spaces().size() == (face >= 13 ? 1 : 2));
      CHECK(passage.size() == Sides{10, 30});
    }
    for (int face = 1; face <= 20; ++face) {
      const Outcome passage = alongPassage({{"osric.18", {6}}, {"osric.19", {1}}, {"osric.19.opposite", {face}}});
      REQUIRE(passage.turns() == (face <= 3 ? Turns{-90, 0, 90} : Turns{-90, 0}));
      if (face <= 3) CHECK(passage.ends()[1].position().y == passage.ends()[2].position().y);
    }
  }

  SECTION("Table 20") {
    for (int face = 1; face <= 20; ++face) {
      const Outcome ahead = behindDoor({{"osric.20", {face}}});
      CAPTURE(face);
      if (face <= 3) {
        CHECK(
            (ahead.space().kind == SpaceKind::Room && ahead.size() == Sides{10, 10} && ahead.rollsOn("osric.8") == 1));
        checkArms(roll(Scene(Scene::SideDoor), {{"osric.20", {face}}, {"osric.22", {14}}}), {-90, 90}, 20);
      } else if (face <= 10) {
        checkArms(ahead, {face == 9 ? -45 : face == 10 ? 45 : 0});
        CHECK(ahead.rollsOn("osric.22") == 1);
      } else {
        CHECK(ahead.space().kind == (face <= 18 ? SpaceKind::Room : SpaceKind::Chamber));
        CHECK(ahead.rollsOn(face <= 18 ? "osric.2a" : "osric.2b") == 1);
      }
    }
  }

  SECTION("Table 21") {
    for (const auto& [face, turns] : everyFace<Turns>({{4, {-90, 0}},
                                                       {8, {0, 90}},
                                                       {10, {}},
                                                       {13, {-90, 90}},
                                                       {15, {-45, 45}},
                                                       {19, {-90, 0, 90}},
                                                       {20, {-90, 0, 45, 90}}})) {
      CAPTURE(face);
      if (!turns.empty()) checkArms(alongPassage({{"osric.18", {11}}, {"osric.21", {face}}}), turns);
    }
    for (const auto& [face, turn] : everyFace<int>({{3, 45}, {6, 135}})) {
      CAPTURE(face);
      checkArms(alongPassage({{"osric.18", {11}}, {"osric.21", {9}}, {"osric.21.slant", {face}}}), {-turn, 0});
      checkArms(alongPassage({{"osric.18", {11}}, {"osric.21", {10}}, {"osric.21.slant", {face}}}), {0, turn});
    }
  }

  SECTION("Table 21: in open rock, every junction fits at every width") {
    for (const int junction : {1, 5, 9, 10, 11, 14, 16, 20}) {
      for (const auto& [face, width] : std::map<int, int>{{1, 5}, {14, 20}, {18, 30}, {19, 50}}) {
        const std::size_t arms = junction <= 10 ? 1 : junction == 20 ? 3 : 2;
        Picks picks{{"osric.18", {11}}, {"osric.21", {junction}}, {"osric.22", std::vector(arms, face)}};
        if (face == 19) picks["osric.23"] = std::vector(arms, 8);
        const Outcome outcome = alongPassage(picks);
        CAPTURE(junction, width);
        const auto wide = [&](const Exit& end) { return near(widthOf(end), width, 0.07); };
        CHECK(std::ranges::count_if(outcome.ends(), wide) == static_cast<int>(arms));
      }
    }
  }

  SECTION("Table 22, straight and on the slant") {
    for (const auto& [face, width] : everyFace<int>({{1, 5}, {13, 10}, {17, 20}, {18, 30}, {20, 40}})) {
      Picks picks{{"osric.22", {face}}};
      if (face >= 19) picks["osric.23"] = {1};
      CAPTURE(face);
      CHECK(throughArch(picks).size() == Sides{width, 30});
      picks["osric.7"] = {19};
      checkArms(throughArch(picks), {45}, width);
    }
  }

  SECTION("Table 23") {
    struct Special {
      int width;
      std::string name;
    };
    for (const auto& [face, kind] :
         everyFace<Special>({{7, {40}}, {12, {50}}, {15, {20, "stream"}}, {19, {20, "river"}}, {20, {20, "chasm"}}})) {
      const Outcome passage =
          throughArch({{"osric.22", face <= 12 ? std::vector{19} : std::vector{19, 14}}, {"osric.23", {face}}});
      CAPTURE(face);
      CHECK(passage.size() == Sides{kind.width, 30});
      CHECK(passage.rollsOn("osric.23.columns") == (face <= 12 ? 1 : 0));
      if (face <= 12) continue;
      const Content& obstacle = passage.content(ContentKind::Terrain);
      CHECK(seenWording(obstacle).contains(kind.name));
      CHECK(passage.marks(face == 20 ? "chasm" : "water") == 1);
      CHECK(extent(obstacle.marks[0].outline).width() == feet(20));
    }
    CHECK(throughArch({{"osric.22", {19, 20}}, {"osric.23", {13}}}).ruled("special already"));
  }

  SECTION("Table 23: columns and galleries") {
    const auto hall = [&](Picks picks) {
      picks.insert({{"osric.22", {19}}, {"osric.23", {1}}});
      return throughArch(picks);
    };
    for (const auto& [face, rows] : std::map<int, int>{{1, 1}, {25, 1}, {26, 2}, {50, 2}, {51, 0}, {100, 0}}) {
      const Outcome passage = hall({{"osric.23.columns", {face}}});
      CHECK(passage.marks("column") == 3 * rows);
      CHECK(passage.rollsOn("osric.23.gallery") == (rows == 2 ? 1 : 0));
    }
    for (const int face : {1, 10, 11, 100})
      CHECK((hall({{"osric.23.columns", {26}}, {"osric.23.gallery", {face}}}).marks("gallery") > 0) == (face <= 10));
  }

  SECTION("Table 23: bridges, boats and places to jump") {
    const auto crossing = [&](int obstacle, Picks picks) {
      picks.insert({{"osric.22", {19}}, {"osric.23", {obstacle}}});
      return throughArch(picks);
    };
    for (const int face : {1, 50, 51, 75, 76, 100}) {
      CAPTURE(face);
      CHECK(crossing(13, {{"osric.23.stream", {face}}}).marks("bridge") == (face <= 75 ? 1 : 0));
      const Outcome river = crossing(16, {{"osric.23.river", {face}}});
      CHECK(river.marks("bridge") == (face <= 50 ? 1 : 0));
      CHECK(river.marks("boat") == (face > 50 && face <= 75 ? 1 : 0));
      const Outcome chasm = crossing(20, {{"osric.23.chasm", {face}}});
      CHECK(chasm.marks("bridge") == (face <= 50 ? 1 : 0));
      CHECK(seenWording(chasm.content(ContentKind::Terrain)).contains("100 ft deep"));
      CHECK(seenWording(chasm.content(ContentKind::Terrain)).contains("jump") == (face > 50 && face <= 75));

      const Outcome moored = crossing(16, {{"osric.23.river", {51}}, {"osric.23.boat", {face}}});
      const Box boat = extent(moored.content(ContentKind::Terrain).marks.back().outline);
      CHECK((boat.centre().y > feet(-15)) == (face <= 50));
    }
  }

  SECTION("Table 24") {
    for (const auto& [face, turn] : everyFace<int>({{9, -90}, {10, 0}, {19, 90}})) {
      CAPTURE(face);
      if (turn != 0) checkArms(alongPassage({{"osric.18", {16}}, {"osric.24", {face}}}), {turn});
    }
    for (const auto& [face, turn] : everyFace<int>({{3, 45}, {6, 135}})) {
      CAPTURE(face);
      checkArms(alongPassage({{"osric.18", {16}}, {"osric.24", {10}}, {"osric.24.slant", {face}}}), {-turn});
      checkArms(alongPassage({{"osric.18", {16}}, {"osric.24", {20}}, {"osric.24.slant", {face}}}), {turn});
    }
  }

  SECTION("a room that does not fit is shrunk, or else rolled again") {
    Scene scene(Scene::Door);
    scene.neighbour(boxInFeet(-80, -60, 90, -30));
    const Outcome shrunk = roll(scene, {{"osric.2a", {8}}, {"osric.6", {1}}});
    CHECK(shrunk.size() == Sides{40, 30});
    CHECK(shrunk.ruled("40 × 40 ft does not fit; shrunk to"));

    scene.neighbour(boxInFeet(-80, -30, 90, -10));
    const Outcome again = roll(scene, {{"osric.2a", {8, 1}}, {"osric.6", {1}}});
    CHECK(again.size() == Sides{10, 10});
    CHECK(again.rolls[1].setAside);
    CHECK(again.ruled("rolled again"));
  }

  SECTION("a passage too wide is narrowed") {
    Scene scene(Scene::Arch);
    scene.neighbour(boxInFeet(-40, -60, 0, 0));
    scene.neighbour(boxInFeet(20, -60, 60, 0));
    const Outcome passage = roll(scene, {{"osric.22", {18}}});
    CHECK(passage.size() == Sides{20, 30});
    CHECK(passage.ruled("narrowed to 20 ft"));
  }

  SECTION("every row was reached") { CHECK(rowsNotReached(Tables::AllOthers) == ""); }
}

TEST_CASE("a room is the size that was rolled for it, unless a ruling says not", "[osric]") {
  int checked = 0;
  for (int seed = 0; seed < 20; ++seed) {
    const auto session = create(phrase(R"({{"seed":"sizes {}","rooms":40,"floors":2}})", seed));
    const Dungeon& dungeon = session->dungeon();
    for (const Roll& roll : dungeon.log) {
      if (roll.table == nullptr || (roll.table->id != "osric.2a" && roll.table->id != "osric.2b")) continue;
      if (roll.setAside || !roll.ruling.empty() || roll.row->values.empty()) continue;
      const Space& room = dungeon[roll.space];
      const int rolled = roll.row->values[0] * roll.row->values[1];
      CAPTURE(seed, room.number, room.shape);
      CHECK(room.shape == roll.result());
      // Each exit may add a neck of up to 10 x 15 ft.
      CHECK(area(room.outline) / foot / foot >= rolled);
      CHECK(area(room.outline) / foot / foot <=
            rolled + 160.0 * static_cast<double>(dungeon.exitsOf(roll.space).size()));
      ++checked;
    }
  }
  CHECK(checked > 200);
}

}  // namespace tenfoot::test
