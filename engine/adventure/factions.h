// An adventure's factions: who holds which rooms, who leads them, and what they want.
#pragma once

#include "adventure/intake.h"

namespace tenfoot {

// How many of a faction's rank and file a restocking reckons to a room.
constexpr int usualBand = 4;

// Founds such factions as the floor's new rooms call for, and shares those rooms out.
void settleFactions(Work& work, const Intake& intake, int floor);
// For factions that a restocking has brought, or has brought back without theirs.
void appointNewLeaders(Work& work);

// Gives the faction the room, unless it lies on another floor than their others. Their own take the place of its
// monsters if they may, and with `always` are put in a room that has none.
void enlist(Work& work, const Intake& intake, SpaceId room, AreaId area, bool always = false);
// Brings those who were enlisted into line with the faction's holders.
void reenlist(Work& work, AreaId area);

// Its name, leader, want, offer and views, for one that is no tale's.
void tellFaction(Work& work, AreaId area, bool renames);
// The thing is a monster with its look and manner, which becomes one of the faction's own kind.
void recastLeader(Work& work, AreaId area, const std::string& name, Content thing);
void recastWanted(Work& work, AreaId area, std::string name, Content thing);

}  // namespace tenfoot
