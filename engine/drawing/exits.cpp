#include "drawing/exits.h"

#include "drawing/symbols.h"
#include "dungeon/wording.h"
#include "support/text.h"

namespace tenfoot {

namespace {

bool leadsDown(const Exit& exit, SpaceId side) { return (exit.drop > 0) == (side == exit.from); }

}  // namespace

std::string symbolName(const Exit& exit, SpaceId side) {
  if (!exit.inWall()) return inPlainWords(nameOf(exit.kind)) + (leadsDown(exit, side) ? " down" : " up");
  if (exit.trapped) return "Trapped door";
  if (exit.secret) return "Secret door";
  if (exit.state == ExitState::Choked) return "Choked with rubble";
  if (exit.state != ExitState::Free) return capitalised(nameOf(exit.state)) + " door";
  if (exit.oneWay) return "One-way door";
  return inPlainWords(exit.kind == ExitKind::Arch ? "archway" : nameOf(exit.kind));
}

void drawDoorway(Shapes& shapes, const Exit& exit, const Span& gap, bool hasThreshold) {
  const Vec centre = (inFeet(gap.left) + inFeet(gap.right)) * 0.5F;
  const Vec run = inFeet(gap.right - gap.left).unit();
  const Vec ahead = run.turnedRight() * -1;
  const float width = inFeet(gap.right - gap.left).length();
  // A door's symbol spans three fifths of its square.
  const float size = hasThreshold ? std::min(width / 0.6F, 10.0F) : std::min(width * 1.25F, 10.0F);
  const auto draw = [&](std::string_view symbol, Vec at, float across) {
    drawSymbol(shapes, Layer::Doors, symbol, at, run * across, ahead * size);
  };
  if (exit.secret) {
    // Upright, since it is a letter.
    if (!hasThreshold) shapes.push_back({Layer::Doors, ShapeForm::Fill, Ink::Floor, 0, circle(centre, 2.4F)});
    const float height = !hasThreshold ? 6.5F : exit.depth > 0 && exit.depth < square ? 5.5F : 8;
    drawSymbol(shapes, Layer::Doors, "secret-door", centre, height, Heading::North);
  } else if (exit.isDoor()) {
    const float stub = width / 2 - size * 0.3F;
    if (!hasThreshold) {
      shapes.push_back(
          {Layer::Walls,
           ShapeForm::Dashes,
           Ink::Line,
           stroke::wall,
           {inFeet(gap.left), inFeet(gap.left) + run * stub, inFeet(gap.right), inFeet(gap.right) - run * stub}});
    }
    draw(nameOf(exit.kind), centre, hasThreshold ? width / 0.6F : size);
  } else if (exit.kind == ExitKind::Arch && hasThreshold) {
    draw("open-arch", centre, width);
  } else if (exit.kind == ExitKind::Arch) {
    for (const float side : {-1.0F, 1.0F}) draw("post", centre + run * (side * (width / 2 - 1)), size);
  }

  // What hinders it is written on the door, or beside a secret one's letter.
  const Vec place = centre + run * (exit.secret ? 3 : 0);
  if (exit.oneWay && !exit.secret) draw("one-way", centre, size);
  if (exit.state == ExitState::Choked) {
    draw("rubble", centre, size);
  } else if (exit.state != ExitState::Free) {
    drawSymbol(shapes, Layer::Doors, phrase("{}-door", nameOf(exit.state)), place, exit.secret ? 3 : 4.4F,
               Heading::North);
  }
  if (exit.trapped) {
    const bool shares = exit.secret || exit.oneWay || exit.state != ExitState::Free;
    drawSymbol(shapes, Layer::Doors, "trap", shares ? centre - run * 3.6F : centre, 4.4F, Heading::North);
  }
}

void drawStairs(Shapes& shapes, const Exit& exit, SpaceId side, bool roomy) {
  const std::string_view way = leadsDown(exit, side) ? "down" : "up";
  std::string name = phrase("{}-{}", nameOf(exit.kind), way);
  if (!isSymbol(name)) name = phrase("shaft-{}", way);
  drawSymbol(shapes, Layer::Symbols, name, inFeet(exit.at), roomy ? 9.5F : 5,
             side == exit.from ? exit.heading : reversed(exit.heading));
}

std::string stairsLabel(const Dungeon& dungeon, ExitId id, SpaceId side) {
  const Exit& exit = dungeon[id];
  if (exit.to == SpaceId::Outside) return "Out";
  if (exit.unexplored()) return leadsDown(exit, side) ? "Down" : "Up";
  const Space& beyond = dungeon[exit.otherSide(side)];
  return phrase("F{}{}{}", beyond.floor, spaceLabel(beyond).empty() ? "" : ":", spaceLabel(beyond));
}

}  // namespace tenfoot
