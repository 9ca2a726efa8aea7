#include "stocking/room_clearance.h"

#include "dungeon/key.h"

namespace tenfoot {
namespace {

void eraseAt(Work& work, SpaceId id, std::size_t thing) {
  std::vector<Content>& contents = work.dungeon.edit(id).contents;
  contents.erase(contents.begin() + static_cast<std::ptrdiff_t>(thing));
}

bool isCleared(const Dungeon& dungeon, SpaceId id, const Content& content, Clearing clearing) {
  if (content.own || isPartOfMap(content) || content.role != RoleId::None) return false;
  if (clearing == Clearing::Occupants) return content.kind() >= ContentKind::Monster;
  if (content.isImported()) return false;
  // The referee's name was given to the room as it is described.
  if (content.isPurpose()) return !dungeon[id].ownName;
  const auto place = otherHalf(dungeon, id, content);
  if (!place) return !content.isLink() || dungeon.header.awaited.clue != id;
  const Space& other = dungeon[content.linked()];
  return clearing == Clearing::Floor && other.floor == dungeon[id].floor && !other.locked &&
         !other.contents[*place].own;
}

// A procedure that builds a room to match its name puts the description first.
bool keepsName(const Space& room, bool hadPurpose) {
  if (room.ownName || std::ranges::contains(room.contents, ContentKind::Description, &Content::kind)) return true;
  return !hadPurpose && !room.contents.empty() && isPartOfMap(room.contents.front()) && room.contents.front().isOnMap();
}

}  // namespace

bool isPartOfMap(const Content& content) {
  return content.kind() == ContentKind::Terrain ||
         (content.kind() == ContentKind::Description && !content.isPurpose()) ||
         std::ranges::contains(content.marks, "water", &Mark::symbol);
}

bool isBare(const Space& room) {
  return room.isRoom() && !room.locked && std::ranges::all_of(room.contents, [](const Content& content) {
           return content.kind() == ContentKind::Terrain ||
                  (content.kind() == ContentKind::Feature && content.isImported());
         });
}

void takeOut(Work& work, SpaceId id, std::size_t thing) {
  Dungeon& dungeon = work.dungeon;
  const Content& content = dungeon[id].contents[thing];
  if (content.isLink() && dungeon.header.awaited.clue == id) dungeon.header.awaited = {};
  if (const auto place = otherHalf(dungeon, id, content)) {
    Space& other = dungeon.edit(content.linked());
    other.contents[*place].as<Feature>()->linked = SpaceId::None;
    if (!other.locked && !other.contents[*place].own) eraseAt(work, content.linked(), *place);
  }
  eraseAt(work, id, thing);
}

void clearRoom(Work& work, SpaceId id, Clearing clearing) {
  if (work.dungeon[id].locked) return;
  Space& room = work.dungeon.edit(id);
  const bool hadPurpose = std::ranges::any_of(room.contents, &Content::isPurpose);
  for (std::size_t thing = room.contents.size(); thing-- > 0;) {
    if (isCleared(work.dungeon, id, room.contents[thing], clearing)) takeOut(work, id, thing);
  }
  if (const Charted* charted = work.dungeon.find(chartedOf(id)))
    work.dungeon.replace(chartedOf(id), {.searched = charted->searched});
  if (clearing != Clearing::Occupants && !keepsName(room, hadPurpose)) room.name.clear();
}

void restockRooms(Work& work, std::span<const SpaceId> rooms, const std::function<void()>& stock) {
  const Scope scope(work, "stock"_tag, rooms.front());
  for (const SpaceId id : rooms) clearRoom(work, id, Clearing::Room);
  const bool keptMap = std::exchange(work.keepsMap, true);
  const int roomsLeft = std::exchange(work.roomsLeft, 0);
  work.dice.concern(rooms.front());
  stock();
  work.keepsMap = keptMap;
  work.roomsLeft = roomsLeft;
}

}  // namespace tenfoot
