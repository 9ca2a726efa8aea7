// Taking things out of the key because of what the party did. They stay there, struck through.
#pragma once

#include "dungeon/work.h"

namespace tenfoot {

// Keeps a thing that has already been taken out, or a part of one.
void keepAsGone(Work& work, SpaceId id, Gone gone);
// The whole of a monster or a thing to be carried, which goes in the visit's account.
void strikeOut(Work& work, SpaceId id, std::size_t thing, Fate fate);

// Treasure, a key, or something that a faction wants.
bool canBeTaken(const Dungeon& dungeon, const Content& content);
// What it can be taken as, piece by piece: "300 sp". A thing that comes only whole has one.
std::vector<std::string> piecesOf(const Dungeon& dungeon, const Content& content);
void takePiece(Work& work, SpaceId id, std::size_t thing, std::size_t piece);

}  // namespace tenfoot
