#include "drawing/symbols.h"

#include <map>

#include "drawing/walls.h"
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
    case "tall"_tag:
      add(ShapeForm::Fill, Ink::Shadow, 0);
      add(ShapeForm::Fill, Ink::Floor, 0);
      add(ShapeForm::Loop, Ink::Line, stroke::door * 1.5F);
      break;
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
  const Vec up = inFeet(stepOf(heading)).unit() * size;
  drawSymbol(shapes, layer, name, centre, up.turnedRight(), up);
}

void drawSymbol(Shapes& shapes, Layer layer, std::string_view name, Vec centre, Vec across, Vec up) {
  const auto symbol = symbols().find(name);
  if (symbol == symbols().end()) return;
  for (Shape shape : symbol->second) {
    const bool isShadow = shape.ink == Ink::Shadow;
    shape.layer = isShadow ? Layer::Shadow : layer;
    const Vec origin = isShadow ? centre + shadowFall * 0.55F : centre;
    for (Vec& point : shape.points) point = origin + (across * point.x - up * point.y) * (1 / symbolUnits);
    shapes.push_back(std::move(shape));
  }
}

void drawMark(Shapes& shapes, const Mark& mark) {
  if (mark.symbol == "bridge" || mark.symbol == "gallery") {
    drawDeck(shapes, mark);
  } else if (!isRegion(mark.symbol)) {
    const Box box = boundsOf(mark.outline);
    const Vec size = inFeet({box.width(), box.height()});
    const Vec up = inFeet(stepOf(mark.heading)).unit();
    const bool sideways = up.y == 0;
    drawSymbol(shapes, Layer::Symbols, mark.symbol, inFeet(box.centre()),
               up.turnedRight() * (sideways ? size.y : size.x), up * (sideways ? size.x : size.y));
  }
}

}  // namespace tenfoot
