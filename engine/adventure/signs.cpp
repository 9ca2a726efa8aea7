#include "adventure/signs.h"

#include "adventure/intake.h"
#include "adventure/roles.h"
#include "adventure/situations.h"
#include "dungeon/wording.h"
#include "stocking/creatures.h"
#include "stocking/neighbours.h"
#include "stocking/stocking.h"

namespace tenfoot {
namespace {

// The first room with monsters that lies that way, along a short passage and through no secret door.
SpaceId monstersBeyond(const Dungeon& dungeon, SpaceId room, ExitId way) {
  constexpr std::size_t mostSpaces = 6;
  const auto isOpen = [](const Exit& exit) { return exit.inWall() && exit.joinsTwoSpaces() && !exit.secret; };
  if (!isOpen(dungeon[way])) return SpaceId::None;
  std::vector met{room, dungeon[way].otherSide(room)};
  for (std::size_t at = 1; at < std::min(met.size(), mostSpaces); ++at) {
    const Monster* residents = residentsOf(dungeon[met[at]]);
    if (residents != nullptr && !residents->disguised && !residents->aquatic) return met[at];
    if (dungeon[met[at]].isRoom()) continue;
    for (const ExitId id : dungeon.exitsOf(met[at])) {
      if (isOpen(dungeon[id]) && !std::ranges::contains(met, dungeon[id].otherSide(met[at])))
        met.push_back(dungeon[id].otherSide(met[at]));
    }
  }
  return SpaceId::None;
}

void addSignOf(Work& work, SpaceId room, ExitId way, SpaceId source) {
  const Dungeon& dungeon = work.dungeon;
  const Scope scope(work, "sign"_tag, room);
  work.dice.concern(room);
  const int level = dungeon[room].level;
  const Creature& creature = residentsOf(dungeon[source])->creature;
  const Row* row = rowNamed(work.theme(), creature.name);
  const std::string sign =
      row != nullptr && !row->field("sign").empty()
          ? wordAloud(work, row->field("sign"), level)
          : Drawn(work, "adventure.signs"_tag, level, {"mind", std::string(nameOf(creature.mind)), anyRow}).textAloud();
  Teller teller(dungeon, dungeon[SituationId::Whole]);
  const std::string name = wayName(dungeon[way], room);

  teller.with("the way", name);
  work.dice.rule(phrase("The adventure adds a sign of what is in {}.", spaceReference(dungeon[source])));
  const std::string look = teller.plain(sign);
  addContent(work, room,
             {.body = Feature{.linked = source, .leftBy = creature.name},
              .look = look,
              .subject = look.contains(name.substr(4)) ? name.substr(4) : ""});
}

bool recurs(const Content& content) {
  return content.as<Feature>() != nullptr && content.as<Feature>()->recurs && !content.own;
}

std::optional<Content> nextSign(Work& work, SituationId id, SpaceId room) {
  const Situation& situation = work.dungeon[id];
  const Table* signs = taleTable(situation.tale, "signs");
  if (signs == nullptr || situation.signsShown >= std::ssize(signs->rows)) return std::nullopt;
  const Scope scope(work, "tale-sign"_tag, room);
  work.dice.concern(room);
  const Teller teller(work.dungeon, situation);
  const Drawn sign(work, *signs, work.dungeon[room].level, {.fits = anyRow});
  ++work.dungeon.edit(id).signsShown;
  return teller.seenAs(sign, "", Feature{.secret = teller.told(sign, "answer"), .recurs = true});
}

}  // namespace

void foreshadow(Work& work, const std::vector<SpaceId>& rooms) {
  const Dungeon& dungeon = work.dungeon;
  std::set<std::string> shown;
  for (const SpaceId room : rooms) {
    const Space& space = dungeon[room];
    constexpr std::size_t mostThings = 3;
    if (hasMonsters(space) || space.contents.size() > mostThings || space.locked || wasSeen(work, room) ||
        std::ranges::any_of(space.contents, &Content::isSignOfMonsters))
      continue;
    if (shown.size() > 12) shown.clear();
    for (const ExitId way : dungeon.exitsOf(room)) {
      const SpaceId source = monstersBeyond(dungeon, room, way);
      // Door by door, the party has met whatever is in an older room.
      if (source == SpaceId::None || !std::ranges::binary_search(rooms, source)) continue;
      if (!shown.insert(residentsOf(dungeon[source])->creature.name).second) continue;
      addSignOf(work, room, way, source);
      break;
    }
  }
}

void keepSignsTrue(Work& work) {
  Dungeon& dungeon = work.dungeon;
  std::set<SpaceId> changed;
  for (const auto& [id, before] : dungeon.touched().of<SpaceId>()) {
    if (!before || !before->isRoom()) continue;
    const Monster* old = residentsOf(*before);
    const Monster* now = dungeon.find(id) == nullptr ? nullptr : residentsOf(dungeon[id]);
    // Tracks outlast those who are slain, but not those who were never there.
    const bool wereSlain =
        old != nullptr && now == nullptr && dungeon.find(id) != nullptr && dungeon[id].standing == Standing::Cleared;
    if (!wereSlain && (old == nullptr ? "" : old->creature.name) != (now == nullptr ? "" : now->creature.name))
      changed.insert(id);
  }
  if (changed.empty()) return;
  const auto isStale = [&](const Content& content) {
    return content.id != ContentId::None && !content.own && content.isSignOfMonsters() &&
           changed.contains(content.linked());
  };
  for (const SpaceId id : dungeon.spaces()) {
    if (!dungeon[id].locked && std::ranges::any_of(dungeon[id].contents, isStale))
      std::erase_if(dungeon.edit(id).contents, isStale);
  }
}

void showSigns(Work& work, int floor, const std::vector<SpaceId>& rooms) {
  Dungeon& dungeon = work.dungeon;
  const SituationId id = situationOn(dungeon, floor);
  for (const SpaceId room : rooms) {
    const auto isMotif = [](const Content& content) { return content.isFresh() && recurs(content); };
    if (std::ranges::none_of(dungeon[room].contents, isMotif)) continue;
    auto sign = rolesIn(dungeon, room) > 1 ? std::nullopt : nextSign(work, id, room);
    work.dice.concern(room);
    work.dice.rule(sign ? "A sign of the adventure takes the place of the motif."
                        : "The motif is no part of the adventure, so it is left out.");
    std::erase_if(dungeon.edit(room).contents, isMotif);
    if (sign) addContent(work, room, std::move(*sign));
  }
  constexpr int fewestSigns = 3;
  const auto bareness = [&](SpaceId room) {
    const Space& space = dungeon[room];
    const bool isSpared =
        space.locked || space.seenAs > 0 || rolesIn(dungeon, room) > 0 || std::ranges::any_of(space.contents, recurs);
    return isSpared ? -1000
                    : asBefore(work, room, recurs) + lotOf(work, room, "signs"_tag) -
                          20 * static_cast<int>(space.contents.size());
  };
  while (rooms.size() >= fewestRoomsOfFloor && dungeon[id].signsShown < fewestSigns) {
    const SpaceId room = bestRoom(rooms, bareness, -999);
    auto sign = room == SpaceId::None ? std::nullopt : nextSign(work, id, room);
    if (!sign) return;
    work.dice.rule("The adventure adds a sign of its situation.");
    addContent(work, room, std::move(*sign));
  }
}

void retellSigns(Work& work, SituationId id) {
  Dungeon& dungeon = work.dungeon;
  dungeon.edit(id).signsShown = 0;
  for (const SpaceId room : dungeon.spaces()) {
    const Space& space = dungeon[room];
    if (space.locked || situationOn(dungeon, space.floor) != id || std::ranges::none_of(space.contents, recurs))
      continue;
    std::erase_if(dungeon.edit(room).contents, recurs);
    if (auto sign = nextSign(work, id, room)) addContent(work, room, std::move(*sign));
  }
}

}  // namespace tenfoot
