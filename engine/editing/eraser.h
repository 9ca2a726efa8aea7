#pragma once

#include "dungeon/work.h"

// Rubbing things out. Neither the last space nor the last entrance can go.
namespace tenfoot {

// The exit as it is left to the other space that it joins: unexplored.
Exit withoutSide(Exit exit, SpaceId side);

void eraseSpace(Work& work, SpaceId id);
void eraseExit(Dungeon& dungeon, ExitId id);

// The thing, among a space's contents, whose symbol covers the place.
std::optional<std::size_t> thingDrawnAt(const Dungeon& dungeon, SpaceId id, Point at);
// What was written of it stays in the key, unless it came with the symbol.
void eraseSymbol(Dungeon& dungeon, SpaceId id, Point at);

// What the key says of a symbol that the referee places: "A well."
std::string symbolWording(std::string_view symbol);

}  // namespace tenfoot
