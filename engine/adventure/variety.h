// A whole floor has something to flee, to meddle with and to miss, besides those to fight and to talk to.
#pragma once

#include "adventure/intake.h"

namespace tenfoot {

void addSomethingToFlee(Work& work, const Intake& intake, const std::vector<SpaceId>& rooms);
void addWhatIsLacking(Work& work, const std::vector<SpaceId>& rooms);

}  // namespace tenfoot
