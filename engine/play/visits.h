// The account of each visit: what the party overcame and carried off, and the XP for that.
#pragma once

#include "dungeon/work.h"

namespace tenfoot {

bool hasVisitEnded(const Dungeon& dungeon);
// With its turns, rooms and threads as they are now, unless it has ended.
Visit visitAsItStands(const Dungeon& dungeon, int number);

int experienceOf(const Visit& visit);
inline int shareOf(const Visit& visit) { return experienceOf(visit) / visit.shares; }

// These go to the latest visit, even if it has ended: a referee may tidy up after the game.
void recordFoes(Work& work, const Content& group, Fate fate);
void recordLoot(Work& work, Loot loot);
void awardBonus(Work& work, int xp);

// Closes its account, and gives each character a share.
void closeVisit(Work& work);
// The party goes home, too.
void endVisit(Work& work);
// Closes the present one, if it is open.
void beginNextVisit(Work& work);

}  // namespace tenfoot
