// Rolling a situation and its parts from a tale.
#pragma once

#include "adventure/tale.h"

namespace tenfoot {

// For the whole dungeon (floor 0) or for one floor. Its roles wait for rooms.
void rollSituation(Work& work, int floor);
// Rolls again all that is not kept. If anything is, the tale stays the same.
void retellSituation(Work& work, SituationId id);

// One part of it, whether that is kept or not. The field is history, present or doom.
void tellOf(Work& work, SituationId id, std::string_view field);
void tellHook(Work& work, SituationId id);
// With the weakness, and the clue to it.
void tellBoss(Work& work, SituationId id);
void tellWeakness(Work& work, SituationId id);
// The tale's own prizes are few, so one that is rerolled may come from the common table.
void tellPrize(Work& work, SituationId id, bool mayBeCommon);
// The faction that the boss or the rivals' leader leads.
void tellSide(Work& work, SituationId id, Billing leader);

int levelOf(const Dungeon& dungeon, SituationId id);
// That of the floor if it has one, or else the whole dungeon's.
SituationId situationOn(const Dungeon& dungeon, int floor);

}  // namespace tenfoot
