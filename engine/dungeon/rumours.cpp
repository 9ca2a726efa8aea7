#include "dungeon/rumours.h"

#include "dungeon/prose.h"

namespace tenfoot {

bool bearsOut(const Dungeon& dungeon, SpaceId room, Claim claim, std::string_view monster) {
  if (dungeon.find(room) == nullptr) return false;
  if (claim == Claim::SecretDoor)
    return std::ranges::any_of(dungeon.exitsOf(room), [&](ExitId id) { return dungeon[id].secret; });
  return std::ranges::any_of(dungeon[room].contents, [&](const Content& content) {
    if (claim == Claim::Monster)
      return content.as<Monster>() != nullptr && content.as<Monster>()->creature.name == monster;
    return content.kind() == (claim == Claim::Trap ? ContentKind::Trap : ContentKind::Treasure);
  });
}

bool isTrue(const Dungeon& dungeon, const Rumour& rumour) {
  if (rumour.claim != Claim::Told) return bearsOut(dungeon, rumour.space, rumour.claim, rumour.detail);
  const Role* role = dungeon.find(rumour.role);
  return rumour.wasTrue && (role == nullptr || role->waiting || playerOf(dungeon, rumour.role) != nullptr);
}

SpaceId roomOf(const Dungeon& dungeon, const Rumour& rumour) {
  const SpaceId room = dungeon.find(rumour.role) != nullptr ? dungeon[rumour.role].space : rumour.space;
  return dungeon.find(room) != nullptr ? room : SpaceId::None;
}

}  // namespace tenfoot
