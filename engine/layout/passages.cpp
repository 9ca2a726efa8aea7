#include "layout/passages.h"

#include "geometry/polygon.h"
#include "layout/fit.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// A stretch of passage, in the coordinates of its heading.
struct Strip {
  Frame frame;
  Length near = 0;
  Length far = 0;
  Length left = 0;
  Length right = 0;

  Polygon outline() const { return frame.rectangle(near, far, left, right); }
  Span end() const { return Span::in(frame, far, left, right); }
};

// Centred on the opening if it can be, or else flush with one of its sides.
std::vector<Strip> stripsFrom(const Span& span, Length width, Length length) {
  const Frame frame = span.frame();
  const Length near = frame.along(span.left);
  const Length far = std::max(roundTo(near + frame.stretched(length), frame.grid(square)), near + halfSquare);
  const Length extent = frame.stretched(width);
  const auto [least, most] = std::minmax({frame.across(span.left), frame.across(span.right) - extent});
  const Length centred = std::clamp(roundTo((least + most) / 2, frame.grid(std::min(width, square))), least, most);
  std::vector<Strip> strips{{frame, near, far, centred, centred + extent}};
  for (const Length left : {least, most}) {
    if (left != centred) strips.push_back({frame, near, far, left, left + extent});
  }
  return strips;
}

bool stripFits(const Work& work, ExitId wayIn, const Strip& strip) { return fits(work, wayIn, strip.outline()); }

bool openAhead(const Work& work, ExitId wayIn, const Strip& strip) {
  return isSolid(work.dungeon, floorBeyond(work.dungeon, wayIn), strip.end().doorstep(square),
                 approachBy(work.dungeon, wayIn));
}

// The longest that fits. Not the last before the first misfit: a strip may cross a doorstep to end at its door.
std::optional<Strip> longestStrip(const Work& work, ExitId wayIn, Length width, Length length) {
  Strip strip = stripsFrom(mouthOf(work.dungeon, work.dungeon[wayIn]), width, length).front();
  const Length step = hasThickWalls(work.dungeon) ? square : halfSquare;
  for (; strip.far >= strip.near + step; strip.far -= step) {
    if (stripFits(work, wayIn, strip)) return strip;
  }
  return std::nullopt;
}

Dug dig(Work& work, ExitId wayIn, const Strip& strip, Length width) {
  const Frame frame = strip.frame;
  const Span opening = work.dungeon[wayIn].span;
  const bool runsOn = openAhead(work, wayIn, strip);
  setSpan(work.dungeon, wayIn,
          Span::in(frame, frame.along(opening.left), std::max(strip.left, frame.across(opening.left)),
                   std::min(strip.right, frame.across(opening.right))));
  const Length length = distance(frame.point(strip.near, strip.left), frame.point(strip.far, strip.left));
  Dug dug{.width = width};
  dug.space = addBeyond(work, wayIn,
                        {.outline = strip.outline(), .heading = frame.heading, .shape = passageWording(width, length)});
  if (hasExitAt(work.dungeon, dug.space, strip.end())) return dug;
  if (runsOn) {
    dug.onward = work.dungeon.add(Exit{.from = dug.space, .span = strip.end()});
  } else {
    dug.meeting = findMeeting(work, dug.space, strip.end());
  }
  return dug;
}

}  // namespace

std::string passageWording(Length width, Length length) {
  return phrase("{} ft wide, {} ft long", width / foot, std::max(roundTo(length, halfSquare), halfSquare) / foot);
}

std::optional<Dug> digExactly(Work& work, ExitId wayIn, Length width, Length length) {
  for (const Strip& strip : stripsFrom(mouthOf(work.dungeon, work.dungeon[wayIn]), width, length)) {
    if (!stripFits(work, wayIn, strip) || !openAhead(work, wayIn, strip)) continue;
    Dug dug = dig(work, wayIn, strip, width);
    dug.whole = true;
    return dug;
  }
  return std::nullopt;
}

Dug digPassage(Work& work, ExitId wayIn, Length width, Length length) {
  const Length slim = std::min(width, square);
  for (Length tried = width; tried >= slim; tried -= square) {
    if (auto dug = digExactly(work, wayIn, tried, length)) {
      if (tried != width)
        work.dice.rule(phrase("A passage {} ft wide does not fit; narrowed to {} ft.", width / foot, tried / foot));
      return *dug;
    }
  }
  if (const auto strip = longestStrip(work, wayIn, slim, length + square)) {
    Dug dug = dig(work, wayIn, *strip, slim);
    work.dice.rule(phrase("Mapped space is in the way: the passage is {}.", work.dungeon[dug.space].shape));
    return dug;
  }
  const Exit& exit = work.dungeon[wayIn];
  Dug dug{.meeting = findMeeting(work, exit.from, exit.span)};
  if (dug.meeting) {
    work.dice.rule("There is no room for a passage: mapped space lies just beyond.");
  } else {
    wallUp(work, wayIn);
  }
  return dug;
}

bool digToMeet(Work& work, ExitId wayIn, Length reach) {
  const Exit exit = work.dungeon[wayIn];
  if (auto meeting = hasThickWalls(work.dungeon) ? findMeeting(work, exit.from, exit.span) : std::nullopt) {
    joinPlainly(work, wayIn, {.meeting = std::move(meeting)});
    return true;
  }
  const Length width = std::min(exit.span.width(), square);
  const auto strip = longestStrip(work, wayIn, width, reach);
  if (!strip || openAhead(work, wayIn, *strip) || !findMeeting(work, exit.from, strip->end())) return false;
  joinPlainly(work, wayIn, dig(work, wayIn, *strip, width));
  return true;
}

void joinPlainly(Work& work, ExitId wayIn, const Dug& dug) {
  if (!dug.meeting) return;
  const bool atExit = dug.space == SpaceId::None;
  Exit way{.kind = plainWayThrough(work.dungeon, *dug.meeting)};
  if (atExit && work.dungeon[wayIn].isDoor()) way = work.dungeon[wayIn];
  join(work.dungeon, *dug.meeting, way, atExit ? wayIn : ExitId::None);
}

void wallUp(Work& work, ExitId id) {
  const Exit exit = work.dungeon[id];
  removeExit(work.dungeon, id);
  work.dice.concern(exit.from);
  work.dice.rule("Nothing fits beyond this exit, so it leads nowhere.");
  // The party may have seen it, so it cannot simply vanish.
  if (work.atOnce || exit.kind == ExitKind::Open || exit.secret) return;
  const std::string seen = exit.inWall() ? phrase("A false {} to the {} opens on bare rock.",
                                                  exit.isDoor() ? "door" : "archway", nameOf(exit.span.heading()))
                                         : phrase("The way {} is choked with rubble.", exit.drop > 0 ? "down" : "up");
  work.dungeon.edit(exit.from).contents.push_back({.body = Terrain{}, .look = seen});
}

bool trimStretch(Dungeon& dungeon, SpaceId id) {
  const Space& space = dungeon[id];
  const Frame frame{space.heading};
  const auto seen = [&](Point point) { return Point{frame.across(point), frame.along(point)}; };
  Polygon corners;
  for (const Point corner : space.outline) corners.push_back(seen(corner));
  const Box whole = boundsOf(corners);
  if (doubledArea(space.outline) != doubledArea(frame.rectangle(whole.top, whole.bottom, whole.left, whole.right)))
    return false;

  Polygon used;
  for (const ExitId exitId : dungeon.exitsOf(id)) {
    const Exit& exit = dungeon[exitId];
    const Span span = exit.spanFrom(id);
    for (const Point end : exit.inWall() ? Polygon{span.left, span.right} : polygonOf(Box::around(exit.at, halfSquare)))
      used.push_back(seen(end));
  }
  for (const Content& content : space.contents) {
    for (const Mark& mark : content.marks) {
      for (const Point corner : mark.outline) used.push_back(seen(corner));
    }
  }
  const Length near = std::max(whole.top, floorTo(boundsOf(used).top, frame.grid(halfSquare)));
  const Length far = std::min(whole.bottom, ceilTo(boundsOf(used).bottom, frame.grid(halfSquare)));
  if (far - near == whole.height() || far - near < square) return false;

  const Point corner = frame.point(near, whole.left);
  dungeon.edit(id).shape = passageWording(roundTo(distance(corner, frame.point(near, whole.right)), halfSquare),
                                          distance(corner, frame.point(far, whole.left)));
  dungeon.reshape(id, frame.rectangle(near, far, whole.left, whole.right));
  return true;
}

}  // namespace tenfoot
