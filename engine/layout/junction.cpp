#include "layout/junction.h"

#include "geometry/corners.h"
#include "geometry/polygon.h"
#include "layout/fit.h"
#include "layout/meeting.h"
#include "support/sorting.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// The two walls of one way out of the junction, as seen from its middle.
struct Way {
  Frame frame;
  Length left = 0;
  Length right = 0;
  // Its place among the arms; -1 for the way in.
  int arm = -1;
  // Where its walls meet those of the ways on either side.
  Point leftCorner;
  Point rightCorner;
};

struct Hub {
  Polygon outline;
  std::vector<Span> openings;
};

// Where the line `across` a in one frame crosses the line `across` b in another.
Point crossing(Frame first, Length a, Frame second, Length b) {
  const Point m = stepOf(turned(first.heading, 90));
  const Point n = stepOf(turned(second.heading, 90));
  const auto determinant = static_cast<Length>(cross(m, n));
  return {(a * n.y - b * m.y) / determinant, (m.x * b - n.x * a) / determinant};
}

// Sorts the ways clockwise, and finds where the walls of each meet those of the next.
void joinWalls(std::vector<Way>& ways, Point middle) {
  sortBy(ways, [](const Way& way) { return way.frame.heading; });
  for (std::size_t index = 0; index < ways.size(); ++index) {
    Way& way = ways[index];
    Way& next = ways[(index + 1) % ways.size()];
    if (next.frame.heading == reversed(way.frame.heading)) {
      // Parallel walls never cross; if they are out of line, a step joins them.
      const Length along = roundTo(way.frame.along(middle), way.frame.grid(halfSquare));
      way.rightCorner = way.frame.point(along, way.right);
      next.leftCorner = next.frame.point(-along, next.left);
      continue;
    }
    way.rightCorner = next.leftCorner = crossing(way.frame, way.right, next.frame, next.left);
    if (next.frame.heading != turned(way.frame.heading, 45)) continue;
    // The wedge of rock between them ends in a blunt nose.
    const auto setBack = [](Frame frame) { return frame.point(isDiagonal(frame.heading) ? square : feet(15) / 2, 0); };
    way.rightCorner = way.rightCorner + setBack(way.frame);
    next.leftCorner = next.leftCorner + setBack(next.frame);
  }
}

std::vector<Way> waysAround(const Span& entry, const std::vector<Arm>& arms, Point middle) {
  const Frame back = entry.flipped().frame();
  std::vector<Way> ways{{back, back.across(entry.right), back.across(entry.left)}};
  for (const Arm& arm : arms) {
    const Frame frame{turned(entry.heading(), arm.turn)};
    const Length extent = frame.stretched(arm.width);
    const bool runsOn = arm.turn == 0 && arm.width == entry.width();
    const Length left = runsOn ? frame.across(entry.left)
                               : roundTo(frame.across(middle) - extent / 2, frame.grid(std::min(arm.width, square)));
    ways.push_back({frame, left, left + extent, static_cast<int>(ways.size()) - 1});
  }
  joinWalls(ways, middle);
  return ways;
}

std::optional<Hub> hubAround(const Span& entry, const std::vector<Arm>& arms, Point middle) {
  Hub hub{.openings = std::vector<Span>(arms.size())};
  for (const Way& way : waysAround(entry, arms, middle)) {
    const Length reach = std::max(way.frame.along(way.leftCorner), way.frame.along(way.rightCorner));
    Span opening = entry.flipped();
    if (way.arm >= 0) {
      opening = hub.openings[way.arm] =
          Span::in(way.frame, ceilTo(reach, way.frame.grid(halfSquare)), way.left, way.right);
    } else if (reach > way.frame.along(entry.left)) {
      return std::nullopt;
    }
    hub.outline.insert(hub.outline.end(), {way.leftCorner, opening.left, opening.right, way.rightCorner});
  }
  std::vector<Span> openings = hub.openings;
  openings.push_back(entry.flipped());
  hub.outline = blunted(simplified(hub.outline), openings);
  const Frame ahead = entry.frame();
  const bool sound =
      isSimple(hub.outline) &&
      std::ranges::all_of(openings, [&](const Span& opening) { return opensFrom(hub.outline, opening); }) &&
      std::ranges::all_of(hub.outline, [&](Point corner) { return ahead.along(corner) >= ahead.along(entry.left); });
  return sound ? std::optional(std::move(hub)) : std::nullopt;
}

std::string junctionWording(std::size_t ways) { return ways == 2 ? "a bend" : "a junction"; }

// The middle moves ahead until every arm clears the way in.
std::optional<Hub> nearestHub(const Span& entry, const std::vector<Arm>& arms) {
  constexpr Length step = halfSquare / 2;
  constexpr Length farthest = feet(120);
  const Frame frame = entry.frame();
  for (Length ahead = step; ahead <= farthest; ahead += step) {
    const Point middle = frame.point(frame.along(entry.left) + ahead, frame.across(entry.centre()));
    if (auto hub = hubAround(entry, arms, middle)) return hub;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::vector<ExitId>> digJunction(Work& work, ExitId wayIn, const std::vector<Arm>& arms) {
  Dungeon& dungeon = work.dungeon;
  const Exit entry = dungeon[wayIn];
  const int floor = dungeon[entry.from].floor;
  const auto hub = nearestHub(mouthOf(dungeon, entry), arms);
  if (!hub || !fits(work, wayIn, hub->outline)) return std::nullopt;
  for (const Span& opening : hub->openings) {
    const Polygon doorstep = opening.doorstep(square);
    if (!isSolid(dungeon, floor, doorstep, approachBy(dungeon, wayIn)) || !fits(work, wayIn, doorstep))
      return std::nullopt;
  }

  const SpaceId id =
      addBeyond(work, wayIn,
                {.outline = hub->outline, .heading = entry.span.heading(), .shape = junctionWording(arms.size() + 1)});
  std::vector<ExitId> exits;
  exits.reserve(arms.size());
  for (const Span& opening : hub->openings) exits.push_back(dungeon.add(Exit{.from = id, .span = opening}));
  return exits;
}

void digBranches(Work& work, ExitId end, const std::vector<int>& turns) {
  constexpr std::array<unsigned, 7> choices{0b111, 0b011, 0b101, 0b110, 0b001, 0b010, 0b100};
  for (const unsigned chosen : choices) {
    if (chosen >> turns.size() != 0) continue;
    std::vector<Arm> arms;
    for (std::size_t way = 0; way < turns.size(); ++way) {
      if ((chosen >> way & 1U) != 0) arms.push_back({turns[way]});
    }
    const bool onlyAhead = arms.size() == 1 && arms[0].turn == 0;
    if (!onlyAhead && !digJunction(work, end, arms)) continue;
    if (arms.size() < turns.size())
      work.dice.rule(phrase("Mapped space leaves room for only {}.", counted(std::ssize(arms), "way")));
    return;
  }
  work.dice.rule("There is no room to turn, so the tunnel runs on.");
}

bool trimJunction(Dungeon& dungeon, SpaceId id) {
  std::vector<Way> ways;
  for (const ExitId exit : dungeon.exitsOf(id)) {
    const Span span = dungeon[exit].spanFrom(id);
    const auto runsAlongside = [&](const Way& way) { return way.frame.heading == span.heading(); };
    if (!dungeon[exit].inWall() || std::ranges::any_of(ways, runsAlongside)) return false;
    const Frame frame = span.frame();
    ways.push_back({frame, frame.across(span.left), frame.across(span.right), static_cast<int>(ways.size())});
  }
  const Polygon& before = dungeon[id].outline;
  const auto isSquareCorner = [&](std::size_t at) {
    return dot(before[at] - cornerAfter(before, at), cornerAfter(before, at) - before[(at + 2) % 4]) == 0;
  };
  if (ways.size() < 2 || (before.size() == 4 && isSquareCorner(0) && isSquareCorner(1) && isSquareCorner(2)))
    return false;
  joinWalls(ways, boundsOf(dungeon[id].outline).centre());
  Polygon outline;
  for (const Way& way : ways) {
    const Span span = dungeon[dungeon.exitsOf(id)[way.arm]].spanFrom(id);
    outline.insert(outline.end(), {way.leftCorner, span.left, span.right, way.rightCorner});
  }
  outline = simplified(outline);
  if (!isSimple(outline)) return false;
  outline = blunted(outline);
  if (doubledArea(outline) >= doubledArea(dungeon[id].outline) || !canReshape(dungeon, id, outline)) return false;
  dungeon.reshape(id, std::move(outline));
  dungeon.edit(id).shape = junctionWording(ways.size());
  return true;
}

}  // namespace tenfoot
