#pragma once

#include "dungeon/work.h"

namespace tenfoot {

// Whatever the running command has renamed gets its new name wherever it is mentioned, in locked texts too.
void refreshMentions(Work& work);

}  // namespace tenfoot
