// Who comes to a room between visits.
#pragma once

#include "dungeon/work.h"

namespace tenfoot {

struct Faction {
  std::string name;
  RuleText aim;
  Band band;
};

// Areas that are restocked together each keep to their own forms of a name, so that one can be rolled again alone.
struct NameShare {
  std::size_t place = 0;
  // 0 where they are not.
  std::size_t among = 0;
};

// From a row of restock.newcomers, under a name that no other faction has.
Faction rollNewcomers(Work& work, const Row& row, int level, NameShare share = {});
std::string unusedFactionName(const Dungeon& dungeon, const std::string& name, NameShare share = {});

// As many of them as the room holds. Returns who they are.
std::string addBand(Work& work, SpaceId room, Monster group);
int mostInBand(const Space& room);
// Adds a purse to treasure that would be worth nothing.
void giveWorth(Work& work, SpaceId room, Treasure& treasure);
// Returns what it is, in words.
std::string addLoot(Work& work, SpaceId room, bool guarded);
// A room that was named for tenants who have gone.
void forgetTenants(Dungeon& dungeon, SpaceId room);

}  // namespace tenfoot
