#pragma once

#include <string>

#include "dungeon/work.h"
#include "procedures/procedure.h"

// The party in the dungeon: where it is, what it has seen, and the time that it spends. Each action returns its news.
namespace tenfoot {

// The first space with a way in from outside.
SpaceId entranceOf(const Dungeon& dungeon);
// Before play begins, and if the ground has gone from under it, that is the entrance.
SpaceId partyPlace(const Dungeon& dungeon);
bool hasSeen(const Dungeon& dungeon, SpaceId id);
// It has seen the space, and nothing has changed there since.
bool isRevealed(const Dungeon& dungeon, SpaceId id);
bool isSolo(const Dungeon& dungeon);
// Of a thing in a space that the party has seen: it knows it for what it is.
bool isFound(const Content& content);

// Puts the party on the map, if it is not there yet.
void beginPlay(Work& work);
void reveal(Work& work, SpaceId id);
void conceal(Work& work, SpaceId id);
// All that is hidden in the space is found.
std::string findSecrets(Work& work, SpaceId id);

struct Walk {
  // False if something stopped the party on the way.
  bool arrived = true;
  std::string news;
};
bool knowsWayTo(const Dungeon& dungeon, ExitId exit);
// By ways that the party knows. Outside solo play it can be put anywhere.
Walk walkTo(Work& work, SpaceId id);
// To whichever side of the exit it can reach first.
Walk walkTo(Work& work, ExitId exit);
// Rolls what lies beyond, if that has not been done: by the usual procedure, if this one is null.
std::string goThrough(Work& work, ExitId id, const Procedure* procedure);
// And on along the passage, until there is a room, a choice, something to see or any news.
std::string goOnward(Work& work, ExitId id, const Procedure* procedure);

// Burns the torch, and checks for wandering monsters.
Walk passTurn(Work& work);
// "Turn 7 (1 h 10 min). Torch 2 has 5 turns left."
std::string clockWording(const Dungeon& dungeon);

// OSRIC's solo rules. Each settles what is beyond the exit there and then, unseen, so that it is true when the door
// opens.
std::string listenAt(Work& work, ExitId exit, const Procedure* procedure);
std::string scryBeyond(Work& work, ExitId exit, const Procedure* procedure);
// One roll for the whole space, so that failing says nothing of what is there.
std::string searchFor(Work& work, SpaceId id);

}  // namespace tenfoot
