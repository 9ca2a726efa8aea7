// A whole floor has something to flee, to meddle with and to miss, besides those to fight and to talk to.
#pragma once

#include "adventure/intake.h"

namespace tenfoot {

void addSomethingToFlee(Work& work, const Intake& intake, const std::vector<SpaceId>& rooms);
void addWhatIsLacking(Work& work, const std::vector<SpaceId>& rooms);
// For those that a procedure has only named for their size.
void givePurposes(Work& work, const std::vector<SpaceId>& rooms);
// A room loses dressing that another has already, or that would make its entry long.
void thinDressing(Work& work, const std::vector<SpaceId>& rooms);

}  // namespace tenfoot
