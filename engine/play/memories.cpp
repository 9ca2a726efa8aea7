#include "play/memories.h"

namespace tenfoot {

const Space* believedSpace(const Dungeon& dungeon, SpaceId id) {
  const Memory* memory = dungeon.find(memoryOf(id));
  return memory != nullptr ? &memory->space : dungeon.find(id);
}

Exits actualExits(const Dungeon& dungeon, SpaceId id) {
  Exits exits;
  for (const ExitId exit : dungeon.exitsOf(id)) exits.emplace_back(exit, dungeon[exit]);
  return exits;
}

Exits believedExits(const Dungeon& dungeon, SpaceId id) {
  const Memory* memory = dungeon.find(memoryOf(id));
  return memory != nullptr ? memory->exits : actualExits(dungeon, id);
}

const Exit* believedExit(const Dungeon& dungeon, ExitId id) {
  for (const SpaceId space : dungeon.remembered()) {
    for (const auto& [exitId, exit] : dungeon.find(memoryOf(space))->exits) {
      if (exitId == id) return &exit;
    }
  }
  return dungeon.find(id);
}

void rememberAsItWas(Work& work) {
  Dungeon& dungeon = work.dungeon;
  const Change& before = dungeon.touched();
  std::map<SpaceId, const Space*> altered;
  for (const auto& [id, image] : before.of<SpaceId>()) altered[id] = image.get();
  std::set<ExitId> alteredExits;
  std::map<SpaceId, Exits> formerExits;
  for (const auto& [id, image] : before.of<ExitId>()) {
    alteredExits.insert(id);
    for (const Exit* exit : {static_cast<const Exit*>(image.get()), dungeon.find(id)}) {
      for (const SpaceId end : exit == nullptr ? std::vector<SpaceId>() : std::vector{exit->from, exit->to}) {
        altered.try_emplace(end, dungeon.find(end));
        if (exit == image.get()) formerExits[end].emplace_back(id, *exit);
      }
    }
  }
  for (const auto& [id, space] : altered) {
    if (space == nullptr || space->seenAs == 0 || dungeon.find(memoryOf(id)) != nullptr) continue;
    Memory memory{*space, std::move(formerExits[id])};
    for (const ExitId exit : dungeon.exitsOf(id)) {
      if (!alteredExits.contains(exit)) memory.exits.emplace_back(exit, dungeon[exit]);
    }
    dungeon.replace(memoryOf(id), std::move(memory));
  }
  refreshMemory(dungeon, dungeon.header.party.space);
}

void refreshMemory(Dungeon& dungeon, SpaceId id) {
  for (std::vector waiting{id}; !waiting.empty();) {
    const SpaceId at = waiting.back();
    waiting.pop_back();
    const Memory* memory = dungeon.find(memoryOf(at));
    if (memory == nullptr) continue;
    for (const auto& [exitId, exit] : memory->exits) {
      if (dungeon.find(exit.otherSide(at)) == nullptr) waiting.push_back(exit.otherSide(at));
    }
    dungeon.remove(memoryOf(at));
  }
}

}  // namespace tenfoot
