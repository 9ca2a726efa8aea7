#include "play/spoils.h"

#include "dungeon/content_wording.h"
#include "play/visits.h"
#include "stocking/room_clearance.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// The visits' reports keep the rest.
constexpr std::size_t mostGoneKept = 12;

// Reworded treasure would go on speaking of what had been taken from it.
bool comesInPieces(const Content& content) {
  return content.as<Treasure>() != nullptr && content.as<Treasure>()->items.size() > 1 && !content.rewording;
}

Loot lootOf(const Item& item) {
  Item seen = item;
  seen.power.clear();
  return {wording(item), wording(seen), item.value, item.magic};
}

std::vector<Loot> lootIn(const Dungeon& dungeon, const Content& content) {
  const Treasure* treasure = content.as<Treasure>();
  if (treasure == nullptr) return {{dungeon.orBlank(content.role).name, dungeon.orBlank(content.role).name}};
  std::vector<Loot> loot;
  // The referee may have given it another worth than that of its items.
  int unspent = treasure->value;
  for (const Item& item : treasure->items) {
    Loot& piece = loot.emplace_back(lootOf(item));
    unspent -= piece.value = std::min(piece.value, unspent);
  }
  if (loot.empty()) {
    const std::string words = secretWording(content);
    loot.push_back({words.empty() ? seenWording(content) : words,
                    unspent == 0 ? "treasure" : phrase("treasure worth {} gp", withCommas(unspent))});
  }
  loot.front().value += unspent;
  loot.front().xp = dungeon.rules() == Rules::Shadowdark ? treasure->xp.value_or(0) : 0;
  return loot;
}

// What is taken from one treasure on one visit stays one entry.
bool joinsEarlier(Gone& earlier, const Gone& later) {
  Treasure* taken = earlier.thing.as<Treasure>();
  if (taken == nullptr || earlier.thing.id != later.thing.id || earlier.visit != later.visit ||
      later.thing.as<Treasure>() == nullptr || later.thing.rewording)
    return false;
  const Treasure& more = *later.thing.as<Treasure>();
  taken->items.insert(taken->items.end(), more.items.begin(), more.items.end());
  taken->value = std::min(taken->value + more.value, limits::gold);
  return true;
}

}  // namespace

void keepAsGone(Work& work, SpaceId id, Gone gone) {
  Space& space = work.dungeon.edit(id);
  gone.visit = work.dungeon.header.visit;
  gone.thing.marks.clear();
  gone.thing.furniture.clear();
  if (gone.fate != Fate::Left) space.enteredOn = gone.visit;
  if (gone.thing.id == ContentId::None) return;
  for (Gone& earlier : space.gone) {
    if (joinsEarlier(earlier, gone)) return;
  }
  const auto oldest = std::ranges::find(space.gone, false, [](const Gone& old) { return old.thing.own; });
  if (space.gone.size() >= mostGoneKept && oldest != space.gone.end() && oldest->visit < gone.visit)
    space.gone.erase(oldest);
  space.gone.push_back(std::move(gone));
}

void strikeOut(Work& work, SpaceId id, std::size_t thing, Fate fate) {
  Dungeon& dungeon = work.dungeon;
  Content content = dungeon[id].contents[thing];
  takeOut(work, id, thing);
  if (dungeon.find(content.role) != nullptr) dungeon.edit(content.role).fate = fate;
  if (fate == Fate::Taken) {
    for (Loot& loot : lootIn(dungeon, content)) recordLoot(work, std::move(loot));
  } else if (fate != Fate::Left) {
    recordFoes(work, content, fate);
  }
  keepAsGone(work, id, {std::move(content), fate});
}

bool canBeTaken(const Dungeon& dungeon, const Content& content) {
  const Role* role = dungeon.find(content.role);
  return content.kind() == ContentKind::Treasure || (role != nullptr && content.kind() == ContentKind::Feature &&
                                                     (role->isWanted() || role->billing == Billing::Key));
}

std::vector<std::string> piecesOf(const Dungeon& dungeon, const Content& content) {
  std::vector<std::string> pieces;
  for (const Loot& loot : lootIn(dungeon, content)) pieces.push_back(loot.look);
  return comesInPieces(content) ? pieces : std::vector{listed(pieces)};
}

void takePiece(Work& work, SpaceId id, std::size_t thing, std::size_t piece) {
  if (!comesInPieces(work.dungeon[id].contents[thing])) {
    strikeOut(work, id, thing, Fate::Taken);
    return;
  }
  Content& rest = work.dungeon.edit(id).contents[thing];
  Treasure& left = *rest.as<Treasure>();
  Content taken = rest;
  Treasure& part = *taken.as<Treasure>();
  part.items = {left.items[piece]};
  part.value = std::min(left.value, left.items[piece].value);
  part.rolledHoard = left.rolledHoard = 0;
  left.value -= part.value;
  left.broached = true;
  if (left.xp) left.xp = 0;
  left.items.erase(left.items.begin() + static_cast<std::ptrdiff_t>(piece));
  rest.known = Known::Wholly;
  // A prize is the first item of its treasure.
  if (piece == 0 && work.dungeon.find(rest.role) != nullptr) {
    work.dungeon.edit(std::exchange(rest.role, RoleId::None)).fate = Fate::Taken;
  } else {
    taken.role = RoleId::None;
  }
  recordLoot(work, lootIn(work.dungeon, taken).front());
  keepAsGone(work, id, {std::move(taken), Fate::Taken});
}

}  // namespace tenfoot
