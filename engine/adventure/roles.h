// Putting those who play the adventure's roles into rooms.
#pragma once

#include "dungeon/work.h"

namespace tenfoot {

// The thing takes the place of whatever plays the role now. If nothing does, it waits for a room.
void recast(Work& work, RoleId id, std::string name, Content thing);
// Puts what is waiting into the room, at the strength or the worth that suits its level.
void stage(Work& work, RoleId id, SpaceId room);
// It will never be played. A thing that does play it is taken out of its room.
void cancel(Work& work, RoleId id);
// Whatever stood in a room that the running command has done away with waits for another.
void recallDisplaced(Work& work);

// The referee has locked it, locked its room, or made it their own.
bool isKept(const Dungeon& dungeon, RoleId id);
// Whether a lair or a scene can be what the room is.
bool canBeRedescribed(const Space& room);
int rolesIn(const Dungeon& dungeon, SpaceId room);

int hitDiceOfBoss(int level);
int hitDiceOfMember(int level);
// Its armour and its blows improve with its hit dice. It is never made weaker.
void raiseTo(Creature& creature, int hitDice);

}  // namespace tenfoot
