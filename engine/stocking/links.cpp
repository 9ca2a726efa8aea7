#include "stocking/links.h"

#include "dungeon/wording.h"
#include "geometry/polygon.h"
#include "stocking/draw.h"
#include "stocking/stocking.h"
#include "support/text.h"

namespace tenfoot {
namespace {

bool holdsHalf(const Space& space) { return std::ranges::any_of(space.contents, &Content::isLink); }

// A secret may be a statue or a winch, which a closet cannot take.
bool canHoldSecret(const Space& space) { return !holdsHalf(space) && space.floorArea() >= 300; }

void addSecret(Work& work, SpaceId id, const AwaitedSecret& secret) {
  addContent(
      work, id,
      {.body = Feature{Half::Secret, secret.clue, secret.secret}, .look = secret.look, .subject = secret.subject});
}

// One of the last few, so that the party can hope to find both.
SpaceId partnerFor(Work& work, SpaceId id) {
  constexpr std::size_t nearest = 12;
  const Dungeon& dungeon = work.dungeon;
  std::vector<SpaceId> rooms;
  for (const SpaceId other : std::span(work.dressed).last(std::min(work.dressed.size(), nearest))) {
    const Space* room = dungeon.find(other);
    if (other == id || room == nullptr || room->floor != dungeon[id].floor || holdsHalf(*room)) continue;
    if (canHoldSecret(*room) || canHoldSecret(dungeon[id])) rooms.push_back(other);
  }
  // Each room draws a lot of its own, so that the choice stands if a revision takes another out of the running.
  const std::uint64_t luck = work.chance().next();
  const auto lotOf = [&](SpaceId room) { return Random::mixed(luck, work.scopes.keyOf(room)); };
  return rooms.empty() ? SpaceId::None : std::ranges::max(rooms, {}, lotOf);
}

bool awaitsSecret(const Dungeon& dungeon) {
  const Space* room = dungeon.find(dungeon.header.awaited.clue);
  return room != nullptr && holdsHalf(*room);
}

}  // namespace

void rollLink(Work& work, SpaceId clue, SpaceId secret) {
  const Drawn link(work, "links"_tag, work.dungeon[clue].level, {.fits = anyRow});
  // A pasted row may be a clue and no more.
  if (link.row().field("lock").empty()) {
    addContent(work, clue, {.look = link.textAloud()});
    return;
  }
  addContent(work, clue, link.seenAs("", Feature{Half::Clue, secret}));
  const Content lock = link.seenAs("lock");
  AwaitedSecret half{clue, lock.look, link.ruleText("opens"), lock.subject};
  if (secret == SpaceId::None) {
    work.dungeon.header.awaited = std::move(half);
  } else {
    addSecret(work, secret, half);
  }
}

bool startLink(Work& work, SpaceId id) {
  if (holdsHalf(work.dungeon[id])) return false;
  if (const SpaceId other = partnerFor(work, id); other != SpaceId::None) {
    const bool secretHere = canHoldSecret(work.dungeon[id]);
    rollLink(work, secretHere ? other : id, secretHere ? id : other);
    // A pasted row with no secret may have left this room with nothing.
    return !secretHere || holdsHalf(work.dungeon[id]);
  }
  if (work.atOnce || work.keepsMap || awaitsSecret(work.dungeon)) return false;
  rollLink(work, id, SpaceId::None);
  return true;
}

bool settleLink(Work& work, SpaceId id) {
  Dungeon& dungeon = work.dungeon;
  if (work.keepsMap || !awaitsSecret(dungeon) || !canHoldSecret(dungeon[id])) return false;
  if (!work.atOnce && work.chance().below(2) == 0) return false;
  const AwaitedSecret secret = std::exchange(dungeon.header.awaited, {});
  addSecret(work, id, secret);
  std::ranges::find_if(dungeon.edit(secret.clue).contents, &Content::isLink)->as<Feature>()->linked = id;
  work.dice.rule(phrase("The clue in {} points here.", spaceReference(dungeon[secret.clue])));
  return true;
}

}  // namespace tenfoot
