#pragma once

#include "procedures/procedure.h"

namespace tenfoot {

// Has a procedure roll beyond an exit, and files the rolls under what they made. Returns the place to look.
SpaceId exploreExit(Work& work, ExitId exit, const Procedure& procedure);

}  // namespace tenfoot
