#pragma once

#include <array>

#include "dungeon/ids.h"
#include "geometry/span.h"
#include "support/names.h"

namespace tenfoot {

// Those from Stairs on lead to another floor.
enum class ExitKind : std::uint8_t {
  Open,
  Arch,
  Door,
  HeavyDoor,
  Portcullis,
  Curtain,
  Stairs,
  Spiral,
  Chimney,
  TrapDoor,
  Shaft
};
inline Names namesOf(ExitKind) {
  static constexpr std::array<std::string_view, 11> names{"open",       "arch",     "door",   "heavy-door",
                                                          "portcullis", "curtain",  "stairs", "spiral-stairs",
                                                          "chimney",    "trapdoor", "shaft"};
  return names;
}

// What the dice have already said lies beyond an unexplored exit.
enum class Beyond : std::uint8_t { Unknown, Passage, Room, SpecialRoom, DeadEnd };
inline Names namesOf(Beyond) {
  static constexpr std::array<std::string_view, 5> names{"unknown", "passage", "room", "special-room", "dead-end"};
  return names;
}

// What hinders it. A choked one is full of rubble.
enum class ExitState : std::uint8_t { Free, Locked, Stuck, Choked };
inline Names namesOf(ExitState) {
  static constexpr std::array<std::string_view, 4> names{"free", "locked", "stuck", "choked"};
  return names;
}

struct Exit {
  ExitKind kind = ExitKind::Open;
  SpaceId from = SpaceId::None;
  // None while unexplored.
  SpaceId to = SpaceId::None;
  // For an exit in a wall; it faces out of `from`.
  Span span;
  // How far it runs through the rock to reach `to`, in the span's frame. An unexplored exit has none yet: see
  // depthOf().
  Length depth = 0;
  // For an exit between floors: where it stands on both, which way it runs, and how many floors down it leads.
  Point at;
  Heading heading = Heading::North;
  int drop = 0;
  Beyond beyond = Beyond::Unknown;
  bool secret = false;
  bool oneWay = false;
  // Of a secret exit: the party knows of it.
  bool found = false;
  ExitState state = ExitState::Free;
  // The key says how.
  bool trapped = false;
  // It was stuck, and will be again by the next visit unless it is spiked open.
  bool forced = false;

  bool operator==(const Exit&) const = default;

  bool inWall() const { return kind < ExitKind::Stairs; }
  bool isDoor() const { return inWall() && kind >= ExitKind::Door; }
  bool hidden() const { return secret && !found; }
  // Its symbol does not say all that there is to say. That of a secret door does, unless it has a tell.
  bool needsWords(bool isDescribed) const { return state != ExitState::Free || trapped || (secret && isDescribed); }
  bool opensFrom(SpaceId side) const { return !oneWay || side == from; }
  bool unexplored() const { return to == SpaceId::None; }
  bool joinsTwoSpaces() const { return to != SpaceId::None && to != SpaceId::Outside; }
  SpaceId otherSide(SpaceId side) const { return side == from ? to : from; }
  Span spanFrom(SpaceId side) const { return side == from ? span : span.ahead(depth).flipped(); }
  Point position() const { return inWall() ? span.ahead(depth / 2).centre() : at; }
};

}  // namespace tenfoot
