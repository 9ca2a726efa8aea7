#pragma once

#include <map>
#include <optional>
#include <vector>

#include "dungeon/work.h"
#include "layout/router.h"

namespace tenfoot {

// Corridors between spaces of one floor, routed round whatever stands between. Where two cross or meet, they form a
// junction. The exits that they open lead nowhere until build() has made the passages.
class Corridors {
 public:
  // The exits at a corridor's two ends. None for an end that shares a doorway, because its space had no wall left.
  struct Ends {
    ExitId near = ExitId::None;
    ExitId far = ExitId::None;
  };

  Corridors(Work& work, const Ground& ground);

  std::optional<Ends> connect(SpaceId from, SpaceId to);
  // Each gives None where it cannot be done. The first is to a corridor that the space does not open on yet.
  ExitId connectToCorridor(SpaceId from);
  ExitId digDeadEnd(SpaceId from);

  // Whether one can walk between them by corridors alone.
  bool joined(SpaceId a, SpaceId b) const;

  // The passages take their floor, level and chunk from the model. Returns those that are still dead ends.
  std::vector<SpaceId> build(SpaceId model);

 private:
  struct Opening {
    ExitId exit = ExitId::None;
    Doorway doorway;
  };
  struct Walls {
    std::vector<Doorway> unused;
    std::vector<Opening> open;
  };

  Walls& wallsOf(SpaceId id);
  std::vector<Doorway> choicesFor(SpaceId id, bool shared);
  ExitId open(SpaceId id, const Doorway& doorway);
  void dig(const std::vector<Cell>& cells);
  int networkAt(Cell cell) const;
  bool opensOn(SpaceId id, int network) const;
  SpaceId addStretch(Space passage, Cell first, Heading heading, std::map<Cell, SpaceId>& owners);

  Work& work_;
  const Ground& ground_;
  Router router_;
  std::map<SpaceId, Walls> walls_;
  // For each square, a corridor that runs through it; and for each corridor, the first of those that it joins up with.
  std::map<Cell, int> corridorAt_;
  std::vector<int> networks_;
  std::vector<Cell> deadEnds_;
};

}  // namespace tenfoot
