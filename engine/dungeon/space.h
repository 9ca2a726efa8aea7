#pragma once

#include <array>
#include <string>
#include <vector>

#include "dungeon/area.h"
#include "dungeon/content.h"
#include "dungeon/ids.h"
#include "geometry/polygon.h"
#include "geometry/span.h"
#include "support/names.h"

namespace tenfoot {

enum class SpaceKind : std::uint8_t { Room, Chamber, Cave, Passage };
inline Names namesOf(SpaceKind) {
  static constexpr std::array<std::string_view, 4> names{"room", "chamber", "cave", "passage"};
  return names;
}

// What a space has to do with its floor's picture.
enum class Origin : std::uint8_t {
  None,
  // The picture shows it, so its walls never change by themselves.
  Traced,
  // It is only a number on the picture. Its outline is what players get to see, and has no walls.
  Pinned,
  // It is all that there is of a floor with nothing on it yet, and is never shown.
  Blank
};
inline Names namesOf(Origin) {
  static constexpr std::array<std::string_view, 4> names{"none", "traced", "pinned", "blank"};
  return names;
}

// One part of a megadungeon.
struct Chunk {
  // From 1; 0 for all that is no part of one.
  int number = 0;
  // What rolled the space; empty for the dungeon's own procedure.
  std::string procedure;

  bool operator==(const Chunk&) const = default;
};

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
  // Of a passage: it is a natural tunnel.
  bool rough = false;
  Origin origin = Origin::None;
  // "Guardroom"; empty until it is stocked.
  std::string name;
  // Where it is named for its tenants, what it is without them: "Haunt".
  std::string bareName;
  // No reroll alters a name that the referee gave, or anything in a locked space.
  bool ownName = false;
  bool locked = false;
  // "30 × 20 ft", "circular, 35 ft across"
  std::string shape;
  std::vector<Content> contents;
  std::vector<Gone> gone;
  std::string notes;

  Chunk chunk;
  // 1 for the first space that the party saw, and so on; 0 until it has.
  int seenAs = 0;
  // The latest visit on which the party was in it; 0 if it never was.
  int enteredOn = 0;
  // A search has left nothing here to find.
  bool combed = false;
  // Of a passage: it has a door that needs an entry, and that no room's entry has.
  bool keyedForDoor = false;
  // Only Dungeon::assign() alters this.
  AreaId area = AreaId::None;
  Standing standing = Standing::Held;
  bool looted = false;
  std::vector<Event> history;

  bool operator==(const Space&) const = default;
  bool isRoom() const { return kind != SpaceKind::Passage; }
  bool hasWalls() const { return origin < Origin::Pinned; }
  // In square feet, for whatever is to live in it. A pin does not say, so it is at least a room of middling size.
  int floorArea() const { return std::max(squareFeet(outline), origin == Origin::Pinned ? 600 : 0); }
  bool isNatural() const { return rough || kind == SpaceKind::Cave; }
  bool isKeyed() const {
    return isRoom() || keyedForDoor || !notes.empty() || !std::ranges::all_of(contents, &Content::isDeadEnd) ||
           std::ranges::any_of(gone, [](const Gone& old) { return old.thing.own; });
  }
};

inline bool hasMonsters(const Space& space) {
  return std::ranges::contains(space.contents, ContentKind::Monster, &Content::kind);
}

inline bool hasSymbol(const Space& space, std::string_view symbol) {
  return !symbol.empty() && std::ranges::any_of(space.contents, [&](const Content& content) {
    return std::ranges::contains(content.marks, symbol, &Mark::symbol) ||
           std::ranges::contains(content.furniture, symbol, &Furnishing::symbol);
  });
}

}  // namespace tenfoot
