#pragma once

#include <optional>
#include <vector>

#include "dungeon/work.h"
#include "layout/ground.h"
#include "layout/shapes.h"

// A sheet of paper laid on a floor, dice dropped on it, and rooms stood where they fell.
namespace tenfoot {

// How large a sheet so many dice need, in squares.
struct Paper {
  Paper(const Dungeon& dungeon, int count);
  int side() const;

  int dice;
  int squaresPerDie;
  // Real dice fall as close as they please, so theirs is this much wider, to leave rock between their rooms.
  int widening;
};

// What the ground beyond an unexplored exit has room for.
class Prospect {
 public:
  Prospect(const Dungeon& dungeon, ExitId wayIn, int dice);

  // How many of the dice could have a room there.
  int capacity() const;
  // Which of the referee's dice should lie just behind the exit, for the most of the others to fall on free ground.
  std::size_t bestFirst(const std::vector<EnteredDie>& dice) const;

 private:
  Paper paper_;
  Heading heading_;
  Point start_;
  Ground ground_;
};

// The first room of a dungeon, at the origin.
SpaceId standFirstRoom(Work& work, const RoomPlan& plan);

// Ground that is set apart for a room.
struct Plot {
  Space room;
  // Empty unless it had to be shrunk.
  std::string ruling;
};

// The ground round a drop's first room, on which the other dice fall.
class Scatter {
 public:
  Scatter(Work& work, SpaceId first, int dice);

  const Ground& ground() const { return ground_; }
  // Where the first die lies.
  Point origin() const { return origin_; }

  // Where the others fall, nearest first, on a sheet that lies ahead of the way in, or under the floor that it comes
  // from. There may be too few.
  std::vector<Point> letFall(ExitId wayIn);
  // Where the others lie if the first of these is at the origin.
  std::vector<Point> placesOf(const std::vector<EnteredDie>& dice) const;

  // Nudged, and then shrunk, only as far as it must be; empty if nothing fits.
  std::optional<Plot> claim(Point die, const RoomPlan& plan);
  // Where such a room stood before, if that is still free.
  std::optional<Plot> reclaim(const Space& former, const RoomPlan& plan);
  SpaceId build(Plot plot);

 private:
  // Given an outline at the origin, and whether it is the smallest that will be tried.
  using Placer = std::function<std::optional<Polygon>(const Polygon& outline, const Footprint& footprint, bool last)>;

  std::optional<Plot> findPlot(const RoomPlan& plan, const Placer& place);
  std::optional<Polygon> nudged(const Polygon& outline, Point die, int squares) const;

  Work& work_;
  SpaceId first_;
  Paper paper_;
  Point origin_;
  Ground ground_;
};

// An unexplored exit like `way` in the wall of whichever room stands farthest out that way, with open ground ahead.
ExitId openOutwards(Work& work, std::vector<SpaceId> rooms, Heading heading, const Exit& way);

}  // namespace tenfoot
