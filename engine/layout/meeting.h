#pragma once

#include <optional>

#include "dungeon/dungeon.h"

namespace tenfoot {

// A place where a way out of one space could open into another that is already mapped.
struct Meeting {
  SpaceId from = SpaceId::None;
  SpaceId to = SpaceId::None;
  Span span;
  // The outline of `to`, with a neck if it needs one.
  Polygon outline;
};

// Looks just beyond the span for a space that `from` does not open into yet.
std::optional<Meeting> findMeeting(const Dungeon& dungeon, SpaceId from, const Span& span);

// A door where either side is a room, and otherwise an opening.
ExitKind plainWayThrough(const Dungeon& dungeon, const Meeting& meeting);

// Makes the way through, taking its kind from `way`. It becomes the given exit, or a new one.
ExitId join(Dungeon& dungeon, const Meeting& meeting, Exit way, ExitId id = ExitId::None);

}  // namespace tenfoot
