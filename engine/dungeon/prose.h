// Words that lead to the rooms which they speak of.
#pragma once

#include "dungeon/dungeon.h"

namespace tenfoot {

struct Run {
  std::string text;
  SpaceId link = SpaceId::None;
  bool strong = false;
};

using Prose = std::vector<Run>;

std::string plainly(const Prose& prose);
// As a further sentence.
void append(Prose& prose, const Prose& more);

// The thing that plays the role; null while it waits for a room, and once it is gone.
const Content* playerOf(const Dungeon& dungeon, RoleId id);

Clause mentionOf(const Dungeon& dungeon, RoleId id);
Clause mentionOf(const Dungeon& dungeon, AreaId id);
Clause mentionOf(const Dungeon& dungeon, SpaceId id);

// "room 7", with its floor unless that is the reader's. A reader in no room is on the only floor, or on none.
Run placeOf(const Dungeon& dungeon, SpaceId id, SpaceId reader);
// The first mention of each thing says where it is: "the forged will (room 12)".
Prose proseOf(const Dungeon& dungeon, const RuleText& text, SpaceId reader = SpaceId::None);

// The referee's words, with whatever the old text mentioned still linked where they keep its name.
RuleText relinked(std::string_view words, const RuleText& old);

}  // namespace tenfoot
