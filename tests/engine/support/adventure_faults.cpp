#include "support/adventure_faults.h"

#include "dungeon/rumours.h"
#include "dungeon/wandering_table.h"
#include "formats/exports.h"
#include "support/text.h"

namespace tenfoot::test {
namespace {

std::vector<std::pair<SpaceId, const Content*>> playersOf(const Dungeon& dungeon, RoleId role) {
  std::vector<std::pair<SpaceId, const Content*>> players;
  for (const SpaceId id : dungeon.spaces()) {
    for (const Content& content : dungeon[id].contents) {
      if (content.role == role) players.emplace_back(id, &content);
    }
  }
  return players;
}

SpaceId mainEntrance(const Dungeon& dungeon) {
  for (const ExitId id : dungeon.exits()) {
    if (dungeon[id].to == SpaceId::Outside) return dungeon[id].from;
  }
  return SpaceId::None;
}

// How many exits from the entrance each space is that can be reached.
std::map<SpaceId, int> stepsTo(const Dungeon& dungeon, const std::function<bool(ExitId, SpaceId)>& opens) {
  std::map<SpaceId, int> steps{{mainEntrance(dungeon), 0}};
  for (std::deque queue{mainEntrance(dungeon)}; !queue.empty(); queue.pop_front()) {
    for (const ExitId id : dungeon.exitsOf(queue.front())) {
      const SpaceId far = dungeon[id].otherSide(queue.front());
      if (dungeon[id].joinsTwoSpaces() && opens(id, queue.front()) &&
          steps.try_emplace(far, steps[queue.front()] + 1).second)
        queue.push_back(far);
    }
  }
  return steps;
}

bool hasKind(const Space& room, ContentKind kind) { return std::ranges::contains(room.contents, kind, &Content::kind); }

bool hasMonster(const Space& room, const std::string& name) {
  return std::ranges::any_of(room.contents, [&](const Content& content) {
    return content.as<Monster>() != nullptr && content.as<Monster>()->creature.name == name;
  });
}

}  // namespace

std::string mentionFaults(const Dungeon& dungeon) {
  std::string found;
  const std::string key = writeMarkdown(dungeon, 0);
  for (const char* mark : {"{", "}", "(gone)", "(not yet rolled)", " .", " ,", "..", "  (", "No key to it"}) {
    if (const std::size_t at = key.find(mark); at != std::string::npos)
      found += phrase("the key has \"{}\"\n", key.substr(at - std::min<std::size_t>(at, 60), 100));
  }
  for (const RoleId id : dungeon.idsFrom(RoleId{})) {
    const Role& role = dungeon[id];
    const auto players = playersOf(dungeon, id);
    if (players.size() > 1 || (!players.empty() && players[0].first != role.space))
      found += phrase("{} is not where it is said to be\n", role.name);
    const bool isNeeded = role.situation != SituationId::None && !role.isRoom();
    if (isNeeded && players.empty()) found += phrase("{} is in no room\n", role.name);
    if (isNeeded && !lowered(key).contains(lowered(role.name).substr(0, role.name.find_first_of("!&*"))))
      found += phrase("{} is not in the key\n", role.name);
  }
  for (const SituationId id : dungeon.idsFrom(SituationId{})) {
    for (const Clause& clause : dungeon[id].present.text) {
      if (clause.mechanic == Mechanic::Role && clause.words != dungeon[RoleId{clause.subject}].name)
        found += phrase("{} has been renamed\n", clause.words);
    }
  }
  return found;
}

std::string keyFaults(const Dungeon& dungeon) {
  std::map<ExitId, SpaceId> keys;
  for (const ExitId id : dungeon.exits()) {
    const RoleId key = dungeon.orBlank(doorOf(id)).key;
    if (dungeon[id].state != ExitState::Locked || key == RoleId::None) continue;
    if (const auto players = playersOf(dungeon, key); !players.empty()) keys[id] = players[0].first;
  }
  const auto reach = [&] {
    return stepsTo(dungeon, [&](ExitId id, SpaceId side) { return dungeon[id].opensFrom(side) && !keys.contains(id); });
  };
  const auto anyhow = stepsTo(dungeon, [&](ExitId id, SpaceId side) { return dungeon[id].opensFrom(side); });
  std::erase_if(keys, [&](const auto& lock) {
    return !anyhow.contains(dungeon[lock.first].from) && !anyhow.contains(dungeon[lock.first].to);
  });
  while (std::erase_if(keys, [reached = reach()](const auto& lock) { return reached.contains(lock.second); }) > 0) {
  }
  std::string found;
  for (const auto& [lock, room] : keys)
    found += phrase("the key to exit {} is out of reach, in space {}\n", numberOf(lock), numberOf(room));
  return found;
}

std::string bossFaults(const Dungeon& dungeon) {
  std::string found;
  std::map<SpaceId, int> steps = stepsTo(dungeon, [](ExitId, SpaceId) { return true; });
  for (const SituationId id : dungeon.idsFrom(SituationId{})) {
    const SpaceId lair = dungeon[dungeon[id][Billing::Boss]].space;
    int rooms = 0;
    int deeper = 0;
    for (const SpaceId room : dungeon.spaces()) {
      if (!dungeon[room].isRoom() || (id != SituationId::Whole && dungeon[room].floor != floorOf(id))) continue;
      ++rooms;
      deeper += steps[room] > steps[lair] ? 1 : 0;
    }
    if (2 * deeper >= rooms) found += phrase("{} of {} rooms are beyond boss {}\n", deeper, rooms, numberOf(id));
  }
  return found;
}

std::string rumourFaults(const Dungeon& dungeon) {
  std::string found;
  for (const SituationId id : dungeon.idsFrom(SituationId{})) {
    if (dungeon[id].rumours.size() < 6) found += phrase("there are only {} rumours\n", dungeon[id].rumours.size());
    for (const Rumour& rumour : dungeon[id].rumours) {
      const Space* room = dungeon.find(roomOf(dungeon, rumour));
      const auto isSecret = [&](ExitId exit) { return dungeon[exit].secret; };
      bool holds = room != nullptr;
      if (holds && rumour.claim == Claim::Monster) holds = hasMonster(*room, rumour.detail);
      if (holds && rumour.claim == Claim::Trap) holds = hasKind(*room, ContentKind::Trap);
      if (holds && rumour.claim == Claim::Treasure) holds = hasKind(*room, ContentKind::Treasure);
      if (holds && rumour.claim == Claim::SecretDoor)
        holds = std::ranges::any_of(dungeon.exitsOf(rumour.space), isSecret);
      if (rumour.claim == Claim::Told && rumour.role != RoleId::None)
        holds = rumour.wasTrue && (dungeon[rumour.role].waiting || !playersOf(dungeon, rumour.role).empty());
      if (holds != isTrue(dungeon, rumour))
        found += phrase("\"{}\" is wrongly called {}\n", wording(rumour.told.text), !holds);
    }
  }
  return found;
}

std::string wanderingFaults(const Dungeon& dungeon) {
  std::string found;
  for (const int floor : dungeon.floors()) {
    const WanderingTable table = wanderingTable(dungeon, floor);
    int next = 1;
    for (const auto& [from, to, row] : table.lines) {
      if (from != std::exchange(next, to + 1)) found += phrase("floor {}'s table has a gap before {}\n", floor, from);
      if (!row->creature || row->told.locked || dungeon.orBlank(dungeon.orBlank(row->faction).leader).waiting) continue;
      if (std::ranges::none_of(dungeon.spacesOn(floor),
                               [&](SpaceId id) { return hasMonster(dungeon[id], row->creature->name); }))
        found += phrase("no {} lives on floor {}\n", row->creature->name, floor);
    }
    if (table.lines.empty() || next != table.dice.most() + 1)
      found += phrase("floor {}'s table does not cover its die\n", floor);
  }
  return found;
}

std::string adventureFaults(const Dungeon& dungeon) {
  std::string found;
  for (const auto check : {mentionFaults, keyFaults, bossFaults, rumourFaults, wanderingFaults})
    found += check(dungeon);
  return found;
}

}  // namespace tenfoot::test
