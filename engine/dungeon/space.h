#pragma once

#include <array>
#include <string>
#include <vector>

#include "dungeon/area.h"
#include "dungeon/ids.h"
#include "geometry/span.h"
#include "support/names.h"

namespace tenfoot {

enum class SpaceKind : std::uint8_t { Room, Chamber, Cave, Passage };
inline Names namesOf(SpaceKind) {
  static constexpr std::array<std::string_view, 4> names{"room", "chamber", "cave", "passage"};
  return names;
}

// In the order in which a key gives them.
enum class ContentKind : std::uint8_t { Description, Terrain, Feature, Monster, Special, Trap, Treasure };
inline Names namesOf(ContentKind) {
  static constexpr std::array<std::string_view, 7> names{"description", "terrain", "feature", "monster",
                                                         "special",     "trap",    "treasure"};
  return names;
}

// Something drawn on a space's floor.
struct Mark {
  // The name of a symbol in assets/symbols.json, or of a region: water, chasm, bridge or gallery.
  std::string symbol;
  // A region's outline, or the box that a symbol fills.
  Polygon outline;
  Heading heading = Heading::North;

  bool operator==(const Mark&) const = default;
};

// A region's mark has an outline of its own, where a symbol's has only a box.
constexpr bool isRegion(std::string_view symbol) {
  return symbol == "water" || symbol == "chasm" || symbol == "bridge" || symbol == "gallery";
}

// What a reroll must know of a thing besides its kind. A clue and its secret stand in two rooms.
enum class Role : std::uint8_t { None, Purpose, Aquatic, Clue, Secret };
inline Names namesOf(Role) {
  static constexpr std::array<std::string_view, 5> names{"none", "purpose", "aquatic", "clue", "secret"};
  return names;
}
// What the party knows of a thing in a space that it has seen. Only a version 1 save has things that are not known at
// all: it kept no memories, and marked what had moved in.
enum class Known : std::uint8_t { Not, Plainly, Wholly };
inline Names namesOf(Known) {
  static constexpr std::array<std::string_view, 3> names{"not", "plainly", "wholly"};
  return names;
}

// One thing in a space, worded when it was rolled, so that no later change to a theme can alter it.
struct Content {
  ContentKind kind = ContentKind::Feature;
  // What players notice; empty for a thing that is wholly hidden.
  std::string seen;
  // For the referee alone: statistics, a trap's workings, what a chest holds.
  std::string hidden;
  std::vector<Mark> marks;
  // For monsters: how many, the hit dice of each, and what sort they are.
  int count = 0;
  int hitDice = 0;
  std::string kin;
  // The hit dice as the referee wrote them, where that says more than the number: "2+1".
  std::string writtenHitDice;
  // For treasure, in gold pieces.
  int value = 0;
  Role role = Role::None;
  // For a clue or a secret: where the other half is, once that is known.
  SpaceId linked = SpaceId::None;
  // For monsters: the latest reaction roll.
  std::string reaction;
  // The referee wrote or edited it, so no reroll touches it.
  bool own = false;
  Known known = Known::Plainly;
  bool evadesScrying = false;
  // For monsters: listening does not give them away, and they pass for something else until they are found out.
  bool silent = false;
  bool disguised = false;
  // For monsters that live here: what one and several are called.
  std::string breed;
  std::string plural;

  bool operator==(const Content&) const = default;
  bool isLink() const { return role == Role::Clue || role == Role::Secret; }
};

// One part of a megadungeon.
struct Chunk {
  // From 1; 0 for all that is no part of one.
  int number = 0;
  // What rolled the space; empty for the dungeon's own procedure.
  std::string procedure;

  bool operator==(const Chunk&) const = default;
};
// The map shows this plainly enough, so it earns a passage no entry in the key.
constexpr std::string_view deadEndWording = "The passage comes to a dead end.";

struct Space {
  SpaceKind kind = SpaceKind::Passage;
  int floor = 1;
  int level = 1;
  // 0 for a passage.
  int number = 0;
  // For a passage that has held something: 1 for A, and 27 for AA.
  int letter = 0;
  Polygon outline;
  // The way that one faces on coming in.
  Heading heading = Heading::North;
  // "Guardroom"; empty until it is stocked.
  std::string name;
  // No reroll alters a name that the referee gave, or anything in a locked space.
  bool ownName = false;
  bool locked = false;
  // "30 × 20 ft", "circular, 35 ft across"
  std::string shape;
  std::vector<Content> contents;
  std::string notes;
  // For a secret door, which is rolled for only once.
  bool searched = false;
  // The d100 index that Kilodungeon's chart gave its monster, trap or special.
  int chartIndex = 0;
  // Where one result is spread over several rooms, the first of them.
  SpaceId complex = SpaceId::None;
  Chunk chunk;
  // 1 for the first space that the party saw, and so on; 0 until it has.
  int seenAs = 0;
  // A search has left nothing here to find.
  bool combed = false;
  // Only Dungeon::assign() alters this.
  AreaId area = AreaId::None;
  Standing standing = Standing::Held;
  bool looted = false;
  std::vector<Event> history;

  bool operator==(const Space&) const = default;
  bool isRoom() const { return kind != SpaceKind::Passage; }
  bool isKeyed() const {
    return isRoom() || !notes.empty() ||
           std::ranges::any_of(contents, [](const Content& content) { return content.seen != deadEndWording; });
  }
};

}  // namespace tenfoot
