#include "drawing/side_view.h"

#include <map>

#include "geometry/polygon.h"
#include "procedures/procedure.h"
#include "support/sorting.h"

namespace tenfoot {
namespace {

using ChunkKey = std::pair<int, int>;

ChunkKey chunkKeyOf(const Space& space) { return {space.floor, space.chunk.number}; }

std::vector<SideView::Part> gatherChunks(const Dungeon& dungeon) {
  std::map<ChunkKey, SideView::Part> parts;
  for (const SpaceId id : dungeon.spaces()) {
    const Space& space = dungeon[id];
    const Box bounds = boundsOf(space.outline);
    const auto [entry, isNew] = parts.try_emplace(chunkKeyOf(space));
    SideView::Part& part = entry->second;
    if (isNew) {
      part = {space.floor, space.chunk.number, space.chunk.procedure, space.level, space.level, 0, bounds, id};
      if (part.procedure.empty()) part.procedure = procedureOn(dungeon, space.floor).id;
    }
    part.level = std::min(part.level, space.level);
    part.highestLevel = std::max(part.highestLevel, space.level);
    part.bounds = part.bounds.with(bounds);
    if (space.isRoom() && part.rooms++ == 0) part.focus = id;
  }
  std::vector<SideView::Part> chunks;
  chunks.reserve(parts.size());
  for (auto& [key, part] : parts) chunks.push_back(std::move(part));
  sortBy(chunks, [](const auto& part) { return std::pair(part.floor, part.bounds.centre().x); });
  return chunks;
}

}  // namespace

SideView sideViewOf(const Dungeon& dungeon) {
  SideView view{.chunks = gatherChunks(dungeon)};
  std::map<ChunkKey, std::size_t> indices;
  for (std::size_t index = 0; index < view.chunks.size(); ++index) {
    const SideView::Part& part = view.chunks[index];
    indices[{part.floor, part.number}] = index;
    if (view.floors.empty() || view.floors.back().floor != part.floor) view.floors.push_back({part.floor});
    view.floors.back().chunks.push_back(index);
  }
  for (const ExitId id : dungeon.exits()) {
    const Exit& exit = dungeon[id];
    if (exit.unexplored()) continue;
    SideView::Link link{std::nullopt, indices[chunkKeyOf(dungeon[exit.from])], exit.secret, exit.position()};
    if (exit.joinsTwoSpaces()) {
      const std::size_t other = indices[chunkKeyOf(dungeon[exit.to])];
      if (other == link.lower) continue;
      link.upper = std::min(other, link.lower);
      link.lower = std::max(other, link.lower);
    }
    view.links.push_back(link);
  }
  return view;
}

}  // namespace tenfoot
