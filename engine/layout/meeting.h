#pragma once

#include <optional>

#include "dungeon/dungeon.h"
#include "dungeon/work.h"

namespace tenfoot {

// A place where a way out of one space could open into another that is already mapped.
struct Meeting {
  SpaceId from = SpaceId::None;
  SpaceId to = SpaceId::None;
  Span span;
  Length depth = 0;
  // The outline of `to`, with a neck if it needs one.
  Polygon outline;
};

// How a way through the span would come out in a space that lies just beyond.
std::optional<Meeting> meetingWith(const Dungeon& dungeon, SpaceId from, const Span& span, SpaceId to);
// Looks just beyond the span for a space that is worth joining, and that `from` does not open into yet.
std::optional<Meeting> findMeeting(const Work& work, SpaceId from, const Span& span);

// A door where either side is a room, and otherwise an opening.
ExitKind plainWayThrough(const Dungeon& dungeon, const Meeting& meeting);

// Makes the way through, taking its kind from `way`. It becomes the given exit, or a new one.
ExitId join(Dungeon& dungeon, const Meeting& meeting, Exit way, ExitId id = ExitId::None);

}  // namespace tenfoot
