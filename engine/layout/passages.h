#pragma once

#include <optional>

#include "dungeon/work.h"
#include "layout/meeting.h"

namespace tenfoot {

// What came of digging beyond an exit.
struct Dug {
  // None where there was no room for any passage.
  SpaceId space = SpaceId::None;
  Length width = 0;
  // It ran its whole length.
  bool whole = false;
  // The unexplored far end, if it has one.
  ExitId onward = ExitId::None;
  // Mapped space that it ran into, for the caller to join. Where no passage was dug, this is at the exit itself.
  std::optional<Meeting> meeting;
};

// A straight stretch with an open end, as long as asked but for ending on the grid, or nothing.
std::optional<Dug> digExactly(Work& work, ExitId wayIn, Length width, Length length);

// Narrows it, or stops it short, as it must, with a ruling for each. With no room and nothing to meet, the exit is
// walled up.
Dug digPassage(Work& work, ExitId wayIn, Length width, Length length);

// A passage that runs from the exit into mapped space within this reach, joined to it; or nothing.
bool digToMeet(Work& work, ExitId wayIn, Length reach);

// Joins what the passage ran into, if anything, in the plain way.
void joinPlainly(Work& work, ExitId wayIn, const Dug& dug);

void wallUp(Work& work, ExitId id);

// Cuts a straight stretch back to the last of its exits and contents. False if there is nothing to cut.
bool trimStretch(Dungeon& dungeon, SpaceId id);

std::string passageWording(Length width, Length length);

}  // namespace tenfoot
