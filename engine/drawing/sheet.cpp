#include "drawing/sheet.h"

#include "drawing/legend.h"
#include "drawing/map.h"
#include "drawing/symbols.h"
#include "drawing/walls.h"
#include "support/sorting.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// Ornament is most of a picture's size, and is lost to the eye on a larger map than this.
constexpr std::size_t mostSpacesToAdorn = 1500;

void append(Shapes& shapes, Shapes more) { std::ranges::move(more, std::back_inserter(shapes)); }

// The start of a text, in lines of about so many characters.
std::vector<std::string> brokenIntoLines(std::string text, std::size_t width) {
  constexpr std::size_t mostLines = 3;
  std::ranges::replace(text, '\n', ' ');
  std::vector<std::string> lines;
  for (const std::string_view word : split(text, ' ')) {
    if (lines.empty() || characterCount(lines.back()) + characterCount(word) >= width) {
      if (lines.size() == mostLines || characterCount(word) > width) return {};
      lines.emplace_back();
    }
    lines.back() = joined({lines.back(), std::string(word)}, " ");
  }
  return text.empty() ? std::vector<std::string>() : lines;
}

// Lettering grows with the map, so that it can be read when the whole sheet is in view.
class Letterer {
 public:
  Letterer(Sheet& sheet, float unit) : sheet_(sheet), unit_(unit) {}

  void title(const std::string& name, int floor) {
    const float middle = sheet_.size.x / 2;
    write({middle, 21 * unit_},
          std::min(14 * unit_, sheet_.size.x * 1.45F / static_cast<float>(characterCount(name) + 1)), name);
    write({middle, 34 * unit_}, 5.2F * unit_, phrase("Floor {}", floor));
    for (const float side : {-1.0F, 1.0F})
      rule({{middle + side * 15 * unit_, 34 * unit_}, {middle + side * 42 * unit_, 34 * unit_}}, 0.3F);
  }

  void story(const std::vector<std::string>& lines) {
    float top = 44;
    for (const std::string& line : lines)
      write({sheet_.size.x / 2, std::exchange(top, top + storyLine) * unit_}, 4.4F * unit_, line, ShapeForm::Story);
  }

  void border() {
    for (const auto& [inset, weight] : {std::pair(4.0F, 0.8F), std::pair(5.6F, 0.25F)}) {
      const Vec low = sheet_.corner + Vec{inset, inset} * unit_;
      const Vec high = sheet_.corner + sheet_.size - Vec{inset, inset} * unit_;
      sheet_.shapes.push_back(
          {Layer::Margins, ShapeForm::Loop, Ink::Line, weight * unit_, {low, {high.x, low.y}, high, {low.x, high.y}}});
    }
  }

  void scaleAndCompass(float baseline) {
    const float length = 50 * std::floor(unit_);
    const Vec start{16 * unit_, baseline};
    std::vector<Vec> ticks{start, start + Vec{length, 0}};
    for (const float part : {0.0F, 0.2F, 0.4F, 0.6F, 0.8F, 1.0F}) {
      ticks.insert(ticks.end(), {start + Vec{length * part, 0}, start + Vec{length * part, -2 * unit_}});
    }
    rule(ticks, 0.5F);
    write(start + Vec{0, 5 * unit_}, 4 * unit_, phrase("{} ft. One square is 10 ft.", static_cast<int>(length)),
          ShapeForm::Caption);
    const Vec rose{sheet_.size.x - 26 * unit_, baseline - 2 * unit_};
    drawSymbol(sheet_.shapes, Layer::Labels, "compass", sheet_.corner + rose, 21 * unit_, Heading::North);
    write(rose - Vec{0, 14 * unit_}, 5 * unit_, "N");
  }

  void legend(std::vector<LegendEntry> entries, int columns, float top) {
    const float width = (sheet_.size.x - 28 * unit_) / static_cast<float>(columns);
    rule({{14 * unit_, top}, {sheet_.size.x - 14 * unit_, top}}, 0.3F);
    for (int index = 0; index < std::ssize(entries); ++index) {
      const int row = index / columns;
      const Vec place{20 * unit_ + width * static_cast<float>(index % columns),
                      top + (8 + legendRow * static_cast<float>(row)) * unit_};
      for (Shape& shape : entries[index].shapes) {
        for (Vec& point : shape.points) point = sheet_.corner + place + point * (0.68F * unit_);
        shape.size *= 0.68F * unit_;
        sheet_.shapes.push_back(std::move(shape));
      }
      write(place + Vec{6.5F * unit_, 0}, 3.8F * unit_, entries[index].label, ShapeForm::Caption);
    }
  }

  static constexpr float storyLine = 6;
  static constexpr float legendRow = 10;
  static constexpr float legendColumn = 47;

 private:
  void write(Vec place, float size, std::string text, ShapeForm form = ShapeForm::Text) {
    sheet_.shapes.push_back({Layer::Margins, form, Ink::Line, size, {sheet_.corner + place}, std::move(text)});
  }

  void rule(std::vector<Vec> points, float weight) {
    for (Vec& point : points) point = point + sheet_.corner;
    sheet_.shapes.push_back({Layer::Margins, ShapeForm::Dashes, Ink::Line, weight * unit_, std::move(points)});
  }

  Sheet& sheet_;
  float unit_;
};

Sheet letteredSheet(const Dungeon& dungeon, int floor, const Box& bounds) {
  const Vec extent = inFeet({bounds.width(), bounds.height()});
  const float unit = std::max(1.0F, std::max(extent.x, extent.y) / 320);
  const float width = std::max(extent.x + 44 * unit, 220 * unit);
  std::vector<LegendEntry> legend = legendOf(dungeon, floor);
  const int columns = static_cast<int>((width / unit - 28) / Letterer::legendColumn);
  const int rows = (static_cast<int>(legend.size()) + columns - 1) / columns;
  const std::vector<std::string> story =
      brokenIntoLines(floor == 1 ? dungeon.header.history : "",
                      std::min<std::size_t>(96, static_cast<std::size_t>((width / unit - 40) / 2.2F)));
  const float head = (52 + Letterer::storyLine * static_cast<float>(story.size())) * unit;
  const float foot = head + extent.y + 38 * unit;

  Sheet sheet{inFeet({bounds.left, bounds.top}) - Vec{(width - extent.x) / 2, head},
              {width, foot + (12 + Letterer::legendRow * static_cast<float>(rows)) * unit}};
  Letterer letterer(sheet, unit);
  letterer.border();
  letterer.title(dungeon.header.name, floor);
  letterer.story(story);
  letterer.scaleAndCompass(foot - 12 * unit);
  letterer.legend(std::move(legend), columns, foot);
  return sheet;
}

}  // namespace

Sheet bareSheet(const Dungeon& dungeon, int floor) {
  const Box bounds = floorBounds(dungeon, floor);
  const Point low{floorTo(bounds.left, square) - square, floorTo(bounds.top, square) - square};
  const Point high{ceilTo(bounds.right, square) + square, ceilTo(bounds.bottom, square) + square};
  return {inFeet(low), inFeet(high - low)};
}

Sheet drawSheet(const Dungeon& dungeon, int floor, Margins margins, bool ornate, float leastType) {
  Sheet sheet =
      margins == Margins::Bare ? bareSheet(dungeon, floor) : letteredSheet(dungeon, floor, floorBounds(dungeon, floor));

  const std::vector<SpaceId> spaces = dungeon.spacesOn(floor);
  for (const SpaceId id : spaces) {
    append(sheet.shapes, drawSpace(dungeon, id, leastType));
    if (isOnPicture(dungeon, id)) std::ranges::move(contourOf(dungeon, id).floors, std::back_inserter(sheet.windows));
    if (ornate && spaces.size() <= mostSpacesToAdorn) append(sheet.shapes, drawOrnament(dungeon, id));
    for (const ExitId exit : dungeon.exitsOf(id)) {
      if (dungeon[exit].unexplored()) append(sheet.shapes, drawUnexplored(dungeon, dungeon[exit]));
    }
  }
  sheet.underlay = underlayOf(dungeon, floor);
  if (!sheet.underlay) {
    // On paper the walls are one outline, and not one for each space.
    std::erase_if(sheet.shapes,
                  [](const Shape& shape) { return shape.layer == Layer::Walls && shape.form != ShapeForm::Dashes; });
    for (const Polygon& line : wallsOfFloor(dungeon, floor)) sheet.shapes.push_back(drawWall(line));
  }
  sortBy(sheet.shapes, &Shape::layer);
  return sheet;
}

}  // namespace tenfoot
