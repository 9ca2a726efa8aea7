#pragma once

#include "dungeon/dungeon.h"

// Standing a room's furniture on its floor, clear of its doors, its stairs, its other marks and its number.
namespace tenfoot {

struct Piece {
  // Its place among the space's contents.
  std::size_t thing = 0;
  Mark mark;
};

// Nothing secret has any bearing on where these stand, so players may see them all.
std::vector<Piece> arrangedPieces(const Space& space, SpaceId id, const Exits& exits);
// All that the referee's map shows: those, but for any that would hide a secret, and then the space's own marks.
std::vector<Piece> piecesIn(const Dungeon& dungeon, SpaceId id);

}  // namespace tenfoot
