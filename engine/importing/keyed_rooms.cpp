// Giving the entries of a typed key to their rooms.
#include "importing/typed_key.h"
#include "rules/treasure.h"
#include "support/text.h"

namespace tenfoot {
namespace {

void keyRoom(Work& work, SpaceId id, const TypedEntry& entry, const std::vector<std::string>& skipped) {
  const Scope scope(work, "key"_tag, id);
  work.dice.concern(id);
  Space& room = work.dungeon.edit(id);
  std::erase_if(room.contents, [](const Content& old) {
    return old.source == WordsFrom::Pasted && !old.own && old.role == RoleId::None;
  });
  if (!entry.name.empty()) std::tie(room.name, room.ownName) = std::pair(entry.name, true);
  const auto add = [&](Body body, std::string look = "") {
    room.contents.push_back({.body = std::move(body), .look = std::move(look), .source = WordsFrom::Pasted});
  };
  if (!entry.words.empty() || !entry.seen.empty()) add(Description{.secret = plainText(entry.words)}, entry.seen);

  Treasure hoard;
  for (const auto& [findId, words, group] : entry.finds) {
    if (std::ranges::contains(skipped, findId)) continue;
    if (!group) {
      std::ranges::move(hoardAsWritten(work, words, room.level), std::back_inserter(hoard.items));
      continue;
    }
    add(groupAsWritten(work, id, *group, work.amount(group->count.value_or(d(1, 6)), "stock.number"_tag)));
  }
  if (hoard.items.empty()) return;
  appraise(hoard, {work.dungeon.rules()}, room.level);
  add(std::move(hoard));
}

}  // namespace

std::map<int, SpaceId> roomsByNumber(const Dungeon& dungeon, int floor) {
  std::map<int, SpaceId> rooms;
  for (const SpaceId id : dungeon.spacesOn(floor)) {
    if (dungeon[id].isRoom()) rooms[dungeon[id].number] = id;
  }
  return rooms;
}

int applyKey(Work& work, int floor, const TypedKey& key, const std::vector<std::string>& skipped) {
  const std::map<int, SpaceId> rooms = roomsByNumber(work.dungeon, floor);
  int keyed = 0;
  for (const TypedEntry& entry : key.entries) {
    for (int number = entry.first; number <= entry.last; ++number, ++keyed) {
      const auto room = rooms.find(number);
      if (room == rooms.end()) refuse("floor {} has no room {}; pin or draw it first", floor, number);
      if (work.dungeon[room->second].locked) refuse("room {} is locked", number);
      keyRoom(work, room->second, entry, skipped);
    }
  }
  std::string& history = work.dungeon.header.history;
  if (!history.contains(key.preface)) history = joined({history, key.preface}, "\n");
  if (characterCount(history) > limits::noteCharacters)
    refuse("what stands before the first entry is longer than the limit of {} characters",
           withCommas(limits::noteCharacters));
  return keyed;
}

}  // namespace tenfoot
