// The party's time in the dungeon, and what that uses up.
#pragma once

#include "play/party.h"

namespace tenfoot {

// Burns the light, runs the timers, and checks for wandering monsters.
Walk passTurn(Work& work);
// As at the end of a turn, or after a noise.
Walk checkForWanderers(Work& work);
// The visit's count of turns goes on.
void resetClock(Party& party);

int lightLeft(const Dungeon& dungeon);
// Besides the one that is burning; nothing if the party's light is not counted.
std::optional<int> spareLights(const Dungeon& dungeon, Light kind);
// What was burning is spent, unless it was lit this turn.
void kindle(Work& work, Light kind);
bool isRestDue(const Dungeon& dungeon);

// "Turn 7 (1 h 10 min). Torch 2 has 5 turns left."
std::string clockWording(const Dungeon& dungeon);

}  // namespace tenfoot
