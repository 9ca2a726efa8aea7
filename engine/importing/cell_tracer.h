#pragma once

#include <map>
#include <set>

#include "dungeon/work.h"
#include "layout/ground.h"

namespace tenfoot {

// The space that each square of floor has become part of.
struct Owners {
  std::map<Cell, SpaceId> spaces;

  // None for rock.
  SpaceId at(Cell cell) const;
};

// A map that is drawn square by square, with a whole square for each door, made into spaces and exits on floor 1.
class Tracing {
 public:
  struct Room {
    Box cells;
    // 0 for a room that fills its squares, 1 for a round one, and otherwise the sides of a regular polygon.
    int sides = 0;
  };

  void addRoom(const Room& room);
  void addPassage(Cell cell);
  // Its square is its threshold, if that lies between two others; or else it stands in the side that faces a room.
  void addDoor(Cell cell, const Exit& look);

  // Rooms are numbered in the order in which they were added.
  Owners build(Dungeon& dungeon);

 private:
  using Edge = std::pair<Cell, Heading>;

  bool isFloor(Cell cell) const { return passages_.contains(cell) || roomAt_.contains(cell); }
  void checkSize() const;
  // The way through a door's square, from a room if there is one. Nothing unless rock stands on both sides.
  std::optional<Heading> wayThrough(Cell cell) const;
  void hangDoor(Cell cell, const Exit& look);
  void buildRoom(Dungeon& dungeon, const Room& room);
  void buildStretch(Dungeon& dungeon, Cell first);
  void buildExits(Dungeon& dungeon, Cell cell);

  std::vector<Room> rooms_;
  std::set<Cell> passages_;
  std::set<Cell> roomAt_;
  std::map<Cell, Exit> doors_;
  std::map<Edge, Exit> hung_;
  std::map<Cell, SpaceId> owners_;
};

// Stairs in a square: up and out of the dungeon, or down to a floor that is yet to be rolled.
void addTracedStairs(Dungeon& dungeon, SpaceId space, Cell cell, Heading heading, bool down);

}  // namespace tenfoot
