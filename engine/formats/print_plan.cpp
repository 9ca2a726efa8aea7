#include "formats/print_plan.h"
#include "geometry/polygon.h"

namespace tenfoot {

namespace {

constexpr float pointsToAMillimetre = 72 / 25.4F;
// With a little to spare for a browser's rounding.
constexpr float leastPoints = 7.1F;
// In millimetres.
constexpr Vec wholePage{186, 195};
constexpr Vec aboveTables{186, 150};
constexpr Vec partOfPage{133, 92};
constexpr int mostRoomsOnOnePage = 10;
// In feet. Larger type would spill out of a closet.
constexpr float largestType = 9;
constexpr float typeOnTiles = 7.5F;
constexpr float overlapOfTiles = 20;

float typeNeeded(Vec map, Vec paper) {
  return leastPoints / pointsToAMillimetre * std::max(map.x / paper.x, map.y / paper.y);
}

}  // namespace

PrintPlan planPrint(const Dungeon& dungeon, int floor) {
  const Sheet sheet = bareSheet(dungeon, floor);
  if (dungeon.roomsOn(floor) <= mostRoomsOnOnePage && typeNeeded(sheet.size, partOfPage) <= largestType)
    return {.sharesPage = true, .leastType = typeNeeded(sheet.size, partOfPage)};
  if (dungeon.hasAdventure() && typeNeeded(sheet.size, aboveTables) <= largestType)
    return {.isShort = true, .leastType = typeNeeded(sheet.size, aboveTables)};
  if (typeNeeded(sheet.size, wholePage) <= largestType) return {.leastType = typeNeeded(sheet.size, wholePage)};

  const Vec most = wholePage * (typeOnTiles * pointsToAMillimetre / leastPoints);
  const Vec toCover = sheet.size - Vec{overlapOfTiles, overlapOfTiles};
  const auto columns = static_cast<int>(std::ceil(toCover.x / (most.x - overlapOfTiles)));
  const auto rows = static_cast<int>(std::ceil(toCover.y / (most.y - overlapOfTiles)));
  const Vec step{std::ceil(toCover.x / static_cast<float>(columns)), std::ceil(toCover.y / static_cast<float>(rows))};
  const Vec size = step + Vec{overlapOfTiles, overlapOfTiles};
  std::set<std::pair<int, int>> used;
  for (const SpaceId id : dungeon.spacesOn(floor)) {
    const Box bounds = boundsOf(dungeon[id].outline);
    const Vec low = inFeet({bounds.left, bounds.top}) - sheet.corner;
    const Vec high = inFeet({bounds.right, bounds.bottom}) - sheet.corner;
    const auto tileAt = [](float place, float pitch, int count) {
      return std::min(static_cast<int>(place / pitch), count - 1);
    };
    for (int row = tileAt(low.y, step.y, rows); row <= tileAt(high.y, step.y, rows); ++row) {
      for (int column = tileAt(low.x, step.x, columns); column <= tileAt(high.x, step.x, columns); ++column)
        used.emplace(row, column);
    }
  }
  PrintPlan plan{.leastType = typeNeeded(size, wholePage)};
  for (const auto& [row, column] : used) {
    const Vec offset{step.x * static_cast<float>(column), step.y * static_cast<float>(row)};
    plan.tiles.push_back({sheet.corner + offset, size, column, row});
  }
  return plan;
}

}  // namespace tenfoot
