#pragma once

#include <string>

#include "dungeon/work.h"
#include "procedures/procedure.h"
#include "support/text.h"

// The party in the dungeon: where it is, where it goes, and what it has seen. Each action returns its news.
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
// A referee may deal with anything, and a lone player with what has been found.
inline bool isAtDisposal(const Dungeon& dungeon, const Content& content) {
  return !isSolo(dungeon) || isFound(content);
}

// Puts the party on the map, if it is not there yet. After a visit has ended, that begins the next.
void beginPlay(Work& work);
void reveal(Work& work, SpaceId id);
void conceal(Work& work, SpaceId id);
// All that is hidden in the space is found.
std::string findSecrets(Work& work, SpaceId id);

struct Walk {
  // False if something stopped the party on the way.
  bool arrived = true;
  std::string news;

  Walk& operator+=(const Walk& more) {
    arrived = arrived && more.arrived;
    news = joined({news, more.news}, " ");
    return *this;
  }
};
bool knowsWayTo(const Dungeon& dungeon, ExitId exit);
// By ways that the party knows or, if it heeds its way and has a referee, by any. Outside solo play, it is put where it
// cannot walk.
Walk walkTo(Work& work, SpaceId id);
// To whichever side of the exit it can reach first.
Walk walkTo(Work& work, ExitId exit);
// Rolls what lies beyond, if that has not been done: by the usual procedure, if this one is null.
Walk goThrough(Work& work, ExitId id, const Procedure* procedure);
// And on along the passage, until there is a room, a choice, something to see or any news.
Walk goOnward(Work& work, ExitId id, const Procedure* procedure);

// OSRIC's solo rules. Each settles what is beyond the exit there and then, unseen, so that it is true when the door
// opens.
Walk listenAt(Work& work, ExitId exit, const Procedure* procedure);
Walk scryBeyond(Work& work, ExitId exit, const Procedure* procedure);
// One roll for the whole space, so that failing says nothing of what is there.
std::string searchFor(Work& work, SpaceId id);

}  // namespace tenfoot
