#include "drawing/symbols.h"

#include <map>

#include "geometry/polygon.h"
#include "support/assets.h"
#include "support/json_reader.h"
#include "support/tag.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// Symbols are drawn on a square this many units across, centred on the origin.
constexpr float symbolUnits = 20;

// A part is a list: its pen, then x and y of each point. Three numbers alone make a circle.
void readPart(Shapes& shapes, const JsonValue& json) {
  const std::vector<JsonValue> items = json.items();
  const auto number = [&](std::size_t at) { return static_cast<float>(items[at].number()); };
  std::vector<Vec> points;
  if (items.size() == 4) {
    points = circle({number(1), number(2)}, number(3));
  } else {
    for (std::size_t at = 1; at + 1 < items.size(); at += 2) points.push_back({number(at), number(at + 1)});
  }
  const auto add = [&](ShapeForm form, Ink ink, float width) {
    shapes.push_back({.form = form, .ink = ink, .size = width, .points = points});
  };
  switch (tagOf(items[0].text())) {
    case "solid"_tag: add(ShapeForm::Fill, Ink::Line, 0); break;
    case "line"_tag: add(ShapeForm::Line, Ink::Line, stroke::symbol); break;
    case "bold"_tag: add(ShapeForm::Line, Ink::Line, stroke::door); break;
    case "dashes"_tag: add(ShapeForm::Dashes, Ink::Line, stroke::symbol); break;
    case "fine"_tag: add(ShapeForm::Dashes, Ink::Faint, stroke::fine); break;
    case "paper"_tag: add(ShapeForm::Fill, Ink::Floor, 0); break;
    default:
      add(ShapeForm::Fill,
          items[0].text() == "water"  ? Ink::Water
          : items[0].text() == "deep" ? Ink::Depths
                                      : Ink::Floor,
          0);
      add(ShapeForm::Loop, Ink::Line, stroke::symbol);
  }
}

const std::map<std::string, Shapes, std::less<>>& symbols() {
  static const auto all = [] {
    std::map<std::string, Shapes, std::less<>> read;
    readJson(asset("symbols.json"), [&](const JsonValue& json) {
      for (const auto& [name, parts] : json.members()) {
        for (const JsonValue& part : parts.items()) readPart(read[name], part);
      }
    });
    return read;
  }();
  return all;
}

void drawWater(Shapes& shapes, const Mark& mark) {
  shapes.push_back({Layer::Terrain, ShapeForm::Fill, Ink::Water, 0, inFeet(mark.outline)});
  shapes.push_back({Layer::Terrain, ShapeForm::Loop, Ink::Ripple, stroke::symbol, inFeet(mark.outline)});
  const Box bounds = boundsOf(mark.outline);
  const Length gap = std::max(feet(4), bounds.width() / 24);
  for (int row = 0; row * gap < bounds.height(); ++row) {
    for (Length x = bounds.left + gap + row % 2 * gap; x < bounds.right; x += 2 * gap) {
      const Point at{x, bounds.top + row * gap + gap / 2};
      if (!encloses(mark.outline, {at.x - 14, at.y - 6, at.x + 14, at.y + 6})) continue;
      const Vec middle = inFeet(at);
      shapes.push_back({Layer::Terrain,
                        ShapeForm::Line,
                        Ink::Ripple,
                        stroke::fine,
                        {middle + Vec{-1.4F, 0}, middle + Vec{-0.7F, 0.4F}, middle, middle + Vec{0.7F, 0.4F},
                         middle + Vec{1.4F, 0}}});
    }
  }
}

// A bridge or a gallery: planks across a rectangle whose corners start at its far left.
void drawDeck(Shapes& shapes, const Mark& mark) {
  const std::vector<Vec> corners = inFeet(mark.outline);
  const bool bridge = mark.symbol == "bridge";
  shapes.push_back({Layer::Terrain, ShapeForm::Fill, bridge ? Ink::Floor : Ink::Shadow, 0, corners});
  Shape planks{Layer::Terrain, ShapeForm::Dashes, Ink::Faint, stroke::fine};
  const Vec run = corners.back() - corners[0];
  const int count = std::max(1, static_cast<int>(run.length() / 1.5F));
  for (int plank = 0; plank <= count; ++plank) {
    const Vec offset = run * (static_cast<float>(plank) / static_cast<float>(count));
    planks.points.insert(planks.points.end(), {corners[0] + offset, corners[1] + offset});
  }
  shapes.push_back(std::move(planks));
  shapes.push_back({Layer::Terrain,
                    ShapeForm::Dashes,
                    Ink::Line,
                    stroke::symbol,
                    {corners[0], corners.back(), corners[1], corners[2]}});
}

}  // namespace

std::vector<Vec> circle(Vec centre, float radius) {
  constexpr Length exact = 4096;
  std::vector<Vec> points;
  for (int degrees = 0; degrees < 360; degrees += radius < 2.5F ? 36 : 18) {
    points.push_back(centre + inFeet(onEllipse(degrees, exact, exact)) * (radius * foot / exact));
  }
  return points;
}

bool isSymbol(std::string_view name) { return symbols().contains(name); }

std::vector<std::string> furnitureSymbols() {
  std::vector<std::string> names;
  for (const auto& [name, shapes] : symbols()) {
    if (!name.contains('-') && !named<ExitKind>(name) && name != "post" && name != "compass") names.push_back(name);
  }
  return names;
}

void drawSymbol(Shapes& shapes, Layer layer, std::string_view name, Vec centre, float size, Heading heading) {
  const auto symbol = symbols().find(name);
  if (symbol == symbols().end()) return;
  const Vec up = inFeet(stepOf(heading)).unit() * (size / symbolUnits);
  for (Shape shape : symbol->second) {
    shape.layer = layer;
    for (Vec& point : shape.points) point = centre + up.turnedRight() * point.x - up * point.y;
    shapes.push_back(std::move(shape));
  }
}

void drawMark(Shapes& shapes, const Mark& mark) {
  if (mark.symbol == "water") {
    drawWater(shapes, mark);
  } else if (mark.symbol == "chasm") {
    shapes.push_back({Layer::Terrain, ShapeForm::Fill, Ink::Depths, 0, inFeet(mark.outline)});
    shapes.push_back({Layer::Terrain, ShapeForm::Loop, Ink::Line, stroke::symbol, inFeet(mark.outline)});
  } else if (mark.symbol == "bridge" || mark.symbol == "gallery") {
    drawDeck(shapes, mark);
  } else {
    const Box box = boundsOf(mark.outline);
    drawSymbol(shapes, Layer::Symbols, mark.symbol, inFeet(box.centre()), static_cast<float>(box.width()) / foot,
               mark.heading);
  }
}

std::string symbolName(const Exit& exit, SpaceId side) {
  if (exit.inWall() && exit.secret) return "Secret door";
  if (exit.inWall() && exit.oneWay) return "One-way door";
  std::string name = inPlainWords(exit.kind == ExitKind::Arch ? "archway" : nameOf(exit.kind));
  if (!exit.inWall()) name += (exit.drop > 0) == (side == exit.from) ? " down" : " up";
  return name;
}

void drawDoorway(Shapes& shapes, const Exit& exit) {
  const Vec left = inFeet(exit.span.left);
  const Vec right = inFeet(exit.span.right);
  const Vec centre = (left + right) * 0.5F;
  const Vec run = (right - left).unit();
  const float width = (right - left).length();
  const float size = std::min(width * 1.25F, 10.0F);
  const Heading heading = exit.span.heading();
  if (exit.secret) {
    drawSymbol(shapes, Layer::Doors, "secret-door", centre, 8, heading);
    return;
  }
  if (exit.kind == ExitKind::Open) return;
  // Stubs of wall close the gap up to the door, or frame an archway.
  const float stub = exit.isDoor() ? width / 2 - size * 0.3F : std::min(1.5F, width / 8);
  shapes.push_back(
      {Layer::Walls, ShapeForm::Dashes, Ink::Line, stroke::wall, {left, left + run * stub, right, right - run * stub}});
  if (exit.isDoor()) {
    drawSymbol(shapes, Layer::Doors, nameOf(exit.kind), centre, size, heading);
  } else {
    for (const Vec post : {left + run * stub, right - run * stub})
      drawSymbol(shapes, Layer::Doors, "post", post, size, heading);
  }
  if (exit.oneWay) drawSymbol(shapes, Layer::Doors, "one-way", centre, size, heading);
}

void drawStairs(Shapes& shapes, const Exit& exit, SpaceId side, bool roomy) {
  const bool down = (exit.drop > 0) == (side == exit.from);
  const std::string name = std::string(nameOf(exit.kind)) + (down ? "-down" : "-up");
  const Heading heading = side == exit.from ? exit.heading : reversed(exit.heading);
  drawSymbol(shapes, Layer::Symbols,
             isSymbol(name) ? name
             : down         ? "shaft-down"
                            : "shaft-up",
             inFeet(exit.at), roomy ? 9.5F : 5, heading);
}

}  // namespace tenfoot
