#pragma once

#include <set>

#include "support/play.h"

namespace tenfoot::test {

// Every face of a die, with what the printed table gives for it. Each row is written as its highest face.
template <typename Value>
std::vector<std::pair<int, Value>> everyFace(const std::vector<std::pair<int, Value>>& rows) {
  std::vector<std::pair<int, Value>> faces;
  for (const auto& [highest, value] : rows) {
    while (std::ssize(faces) < highest) faces.emplace_back(faces.size() + 1, value);
  }
  return faces;
}

// A sketch with one unexplored exit, which faces north from (0, 0) to (10, 0) ft.
struct Scene : Sketch {
  enum Kind : std::uint8_t { Door, SideDoor, Arch, Passage };

  explicit Scene(Kind kind, int floor = 1, std::string_view options = R"({"seed":"bench"})");
  // A room that is already mapped, and reached by an entrance of its own.
  SpaceId neighbour(const Polygon& outline, int floor = 1);

  ExitId way;
};

// A dungeon just after one command.
struct Outcome {
  std::unique_ptr<Session> session;
  // What lies beyond the exit, or else the space that it led from.
  SpaceId id;
  Log rolls;

  const Dungeon& dungeon() const { return session->dungeon(); }
  const Space& space() const { return dungeon()[id]; }
  // In feet, from west to east and from north to south.
  std::pair<int, int> size() const;
  // The shorter first.
  std::pair<int, int> sides() const;
  double squareFeet() const;
  // Unexplored exits in walls, anywhere in the dungeon.
  std::vector<Exit> ends() const;
  // The turn from north of each, in degrees clockwise and in order.
  std::vector<int> turns() const;
  // The one way to another floor that is not a sketch's entrance.
  ExitId stairs() const;
  int count(ContentKind kind) const;
  // The only one of its kind.
  const Content& content(ContentKind kind) const;
  int marks(std::string_view symbol) const;
  int rollsOn(std::string_view table) const;
  bool ruled(std::string_view words) const;
};

// Explores with picked results, and keeps count of the rows that were picked. Tables with no pick give plain results:
// a 30 x 30 ft room with one exit and nothing in it, or a straight passage 10 ft wide.
class Bench {
 public:
  Outcome start(const Picks& picks, std::string_view options = R"("seed":"bench")") const;
  Outcome roll(Scene& scene, const Picks& picks) const { return roll(scene.open(), scene.way, picks); }
  Outcome roll(Scene&& scene, const Picks& picks) const { return roll(scene, picks); }
  Outcome roll(std::unique_ptr<Session> session, ExitId exit, const Picks& picks) const;
  Outcome behindDoor(const Picks& picks) const { return roll(Scene(Scene::Door), picks); }
  Outcome throughArch(const Picks& picks) const { return roll(Scene(Scene::Arch), picks); }
  Outcome alongPassage(const Picks& picks) const { return roll(Scene(Scene::Passage), picks); }

  // Between them, these two cover every OSRIC table.
  enum class Tables : std::uint8_t { Contents, AllOthers };
  std::string rowsNotReached(Tables which) const;

 private:
  void review(const Outcome& outcome, const Picks& picks) const;

  // Catch2 gives the sections of a test one constant fixture.
  mutable std::set<const Row*> reached_;
};

}  // namespace tenfoot::test
