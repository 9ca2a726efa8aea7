#include "dungeon/wording.h"

#include "support/text.h"

namespace tenfoot {
namespace {

std::string_view nounFor(const Exit& exit) {
  constexpr std::array<std::string_view, 11> nouns{"opening",    "archway",   "door",   "heavy door",
                                                   "portcullis", "curtain",   "stairs", "spiral stair",
                                                   "chimney",    "trap door", "shaft"};
  return nouns[static_cast<std::size_t>(exit.kind)];
}

}  // namespace

std::string spaceReference(const Space& space) {
  return space.isRoom() ? phrase("room {}", space.number) : "a passage";
}

std::string spaceName(const Space& space) { return capitalised(space.name.empty() ? nameOf(space.kind) : space.name); }

std::string spaceSummary(const Space& space) {
  const std::string kind(space.name.empty() || space.kind == SpaceKind::Room ? "" : nameOf(space.kind));
  return capitalised(joined({kind, space.shape, phrase("level {}", space.level)}, ", "));
}

std::string exitWording(const Dungeon& dungeon, ExitId id, SpaceId side) {
  const Exit& exit = dungeon[id];
  const std::string_view noun = exit.kind == ExitKind::Open && !dungeon[side].isRoom() ? "way" : nounFor(exit);
  const std::string what = phrase("{}{}{}", exit.secret ? "secret " : "", exit.oneWay ? "one-way " : "", noun);
  if (exit.inWall()) return capitalised(phrase("{} {}", what, nameOf(exit.spanFrom(side).heading())));
  const int drop = side == exit.from ? exit.drop : -exit.drop;
  const bool far = std::abs(drop) > 1 && exit.to != SpaceId::Outside;
  return capitalised(
      phrase("{} {}{}", what, drop > 0 ? "down" : "up", far ? phrase(" {} floors", std::abs(drop)) : ""));
}

std::string destinationWording(const Dungeon& dungeon, ExitId id, SpaceId side) {
  const Exit& exit = dungeon[id];
  if (exit.unexplored()) return "unexplored";
  if (exit.to == SpaceId::Outside) return "to the outside";
  const Space& other = dungeon[exit.otherSide(side)];
  const std::string place = spaceReference(other) + (exit.inWall() ? "" : phrase(" on floor {}", other.floor));
  return exit.oneWay && side == exit.to ? phrase("opens only from {}", place) : "to " + place;
}

KeyEntry keyEntry(const Space& space) {
  std::vector<const Content*> contents;
  contents.reserve(space.contents.size());
  for (const Content& content : space.contents) contents.push_back(&content);
  std::ranges::stable_sort(contents, {}, &Content::kind);
  KeyEntry entry;
  for (const Content* content : contents) {
    entry.seen = joined({entry.seen, content->seen}, " ");
    if (!content->hidden.empty()) entry.hidden.push_back({capitalised(nameOf(content->kind)), content->hidden});
  }
  return entry;
}

std::vector<SpaceId> keyedSpaces(const Dungeon& dungeon, int floor) {
  std::vector<SpaceId> ids = dungeon.spacesOn(floor);
  std::erase_if(ids, [&](SpaceId id) {
    return !dungeon[id].isRoom() && dungeon[id].contents.empty() && dungeon[id].notes.empty();
  });
  std::ranges::stable_sort(ids, {}, [&](SpaceId id) { return std::pair(!dungeon[id].isRoom(), dungeon[id].number); });
  return ids;
}

std::string facesWording(const Roll& roll) {
  std::vector<std::string> faces;
  for (const int face : roll.faces) faces.push_back(std::to_string(face));
  const std::string shown = joined(faces, ", ");
  return shown == std::to_string(roll.total()) ? phrase("{}: {}", roll.dice.text(), shown)
                                               : phrase("{}: {} = {}", roll.dice.text(), shown, roll.total());
}

}  // namespace tenfoot
