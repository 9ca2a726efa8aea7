#pragma once

#include <functional>

#include "dungeon/work.h"

namespace tenfoot {

// Follows an unexplored way to another floor. It comes out in mapped space if there is any; or else in the room that
// `makeRoom` makes, if one is due; or else on a landing. Returns the landing's way on, for the caller to dig, or None.
ExitId arrive(Work& work, ExitId way, const std::function<bool()>& makeRoom);
// The last of those alone.
ExitId arriveOnLanding(Work& work, ExitId way);

}  // namespace tenfoot
