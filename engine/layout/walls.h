#pragma once

#include <optional>

#include "dungeon/work.h"
#include "layout/meeting.h"
#include "layout/rock.h"

// Finding places for exits in a space's walls.
namespace tenfoot {

enum class Facing : std::uint8_t { Anything, Rock, MappedSpace };

struct SiteWish {
  Heading wall = Heading::North;
  Facing facing = Facing::Anything;
  // Without it, the place along the wall is left to chance.
  std::optional<Point> near;
  // If set, a square of rock this large must lie beyond.
  Length rockBeyond = 0;
  // The referee chose the place, so it need not look well.
  bool insists = false;
};

struct Site {
  SpaceId space = SpaceId::None;
  Span span;
  // The space's outline, with a neck if it needs one.
  Polygon outline;
  // Set where mapped space lies beyond.
  std::optional<Meeting> meeting;
};

std::optional<Site> findSite(Work& work, SpaceId id, const SiteWish& wish);
// The nearest in any wall, slanting ones among them, within this reach of a point.
std::optional<Site> findSiteNear(Work& work, SpaceId id, Point near, Length reach);
// Tries each wall, starting with the one wished for.
std::optional<Site> findSiteInAnyWall(Work& work, SpaceId id, SiteWish wish);

// In one side of a straight passage, a turn of 90 or -90, between two distances from its start.
std::optional<Site> findSiteAlong(Work& work, SpaceId passage, int side, Length from, Length to);

// Adds an exit like `way` at the site: unexplored, or leading into the mapped space beyond.
ExitId openSite(Dungeon& dungeon, const Site& site, Exit way);

}  // namespace tenfoot
