#include "adventure/doors.h"

#include "adventure/roles.h"
#include "dungeon/prose.h"
#include "dungeon/wording.h"
#include "stocking/draw.h"
#include "stocking/neighbours.h"

namespace tenfoot {
namespace {

bool hasLeaf(const Exit& exit) { return exit.isDoor() && exit.kind != ExitKind::Curtain; }
bool isHindered(const Exit& exit) { return exit.state != ExitState::Free || exit.trapped; }

bool eitherSide(const Dungeon& dungeon, const Exit& exit, const auto& test) {
  return test(dungeon[exit.from]) || (exit.joinsTwoSpaces() && test(dungeon[exit.to]));
}

// An imported key, or the referee, may have described it already.
bool mayBeDescribed(const Dungeon& dungeon, const Exit& exit) {
  return eitherSide(dungeon, exit, [](const Space& side) { return std::ranges::any_of(side.contents, &Content::own); });
}

// Between 23 and 31 in a hundred are, at any time.
bool isDueHindrance(Work& work) {
  const Ledger& ledger = work.dungeon.header.ledger;
  if (100LL * (ledger.doorsHindered + 1) > 31LL * ledger.doors) return false;
  return 100LL * ledger.doorsHindered < 23LL * ledger.doors || work.chance().below(3) == 0;
}

void hinder(Work& work, ExitId id, bool hasPlaceForKey) {
  Exit exit = work.dungeon[id];
  const auto fits = [&](const Row& row) { return row.means != "locked"_tag || hasPlaceForKey; };
  const Tag hindrance = Drawn(work, "adventure.doors"_tag, 1, {.fits = fits}).row().means;
  exit.trapped = hindrance == "trapped"_tag;
  exit.state = exit.trapped ? ExitState::Free : hindrance == "locked"_tag ? ExitState::Locked : ExitState::Stuck;
  work.dungeon.replace(id, exit);
  work.dice.ruleOnLatest(phrase("The adventure makes it so: {}.", lowered(exitWording(work.dungeon, id, exit.from))));
  ++work.dungeon.header.ledger.doorsHindered;
}

// A make is wording, and so comes by chance and stays out of the log.
std::string makeOf(Work& work, const Exit& exit) {
  const bool isRough =
      exit.kind == ExitKind::Door && eitherSide(work.dungeon, exit, [](const Space& side) { return side.isNatural(); });
  const auto& rows =
      work.theme().where(work.table("adventure.makes"_tag), "kind", isRough ? "rough" : nameOf(exit.kind)).rows;
  return word(work, rows[work.chance().below(static_cast<int>(rows.size()))].text, 1);
}

void describeDoor(Work& work, ExitId id, bool isRemade) {
  Dungeon& dungeon = work.dungeon;
  const Exit& exit = dungeon[id];
  const int level = dungeon[exit.from].level;
  Door door = dungeon.orBlank(doorOf(id));
  if (door.make.empty() || isRemade) door.make = makeOf(work, exit);
  if (exit.trapped && door.trap.name.empty()) {
    const Drawn trap(work, "adventure.door-traps"_tag, level, {.fits = anyRow});
    door.trapClue = trap.field("clue");
    door.trap = {trap.text(), trap.ruleText("trigger"), trap.ruleText("effect")};
  }
  if (exit.secret && door.tell.empty()) {
    const Drawn secret(work, "adventure.secret-doors"_tag, level,
                       {"kind", dungeon[exit.from].isNatural() ? "rough" : "built", anyRow});
    door.tell = secret.text();
    door.opening = secret.field("opens");
  }
  dungeon.replace(doorOf(id), std::move(door));
}

void forgetDoor(Work& work, ExitId id) {
  const RoleId key = work.dungeon.orBlank(doorOf(id)).key;
  if (work.dungeon.find(key) != nullptr && !isKept(work.dungeon, key)) {
    cancel(work, key);
    work.dungeon.remove(key);
  }
  work.dungeon.remove(doorOf(id));
}

// Whether the party may now have to go another way than it did.
bool altersWays(const Exit& before, const Exit* now) {
  if (!before.joinsTwoSpaces() && before.to != SpaceId::Outside) return false;
  return now == nullptr || now->from != before.from || now->to != before.to || now->oneWay != before.oneWay ||
         (now->state == ExitState::Locked && before.state != ExitState::Locked);
}

// A key that a guard had is put down when the guard is no longer there, and one in a room that is gone is placed anew.
bool tendKeys(Work& work, std::vector<ExitId>& locks) {
  const Dungeon& dungeon = work.dungeon;
  std::vector<RoleId> dropped;
  bool anyLost = false;
  for (const auto& [id, before] : dungeon.touched().of<SpaceId>()) {
    for (const Content& content : before ? std::span<const Content>(before->contents) : std::span<const Content>()) {
      const Role* key = dungeon.find(content.role);
      if (key == nullptr || key->billing != Billing::Key) continue;
      if (dungeon.find(id) == nullptr) {
        locks.push_back(key->door);
        anyLost = true;
      } else if (const Monster* guard = residentsOf(dungeon[id]);
                 key->carried && dungeon[id].standing != Standing::Cleared &&
                 (guard == nullptr || guard->creature.mind != Mind::Thinking)) {
        dropped.push_back(content.role);
      }
    }
  }
  for (const RoleId key : dropped) {
    if (playerOf(dungeon, key) != nullptr && !isKept(dungeon, key)) retellKey(work, key);
  }
  return anyLost;
}

class DoorSettling {
 public:
  DoorSettling(Work& work, bool adds, bool all)
      : work_(work), dungeon_(work.dungeon), adds_(adds), all_(all), everywhere_(all) {}

  void run() {
    // The referee's drawing rolls no dice, and its doors are as they were drawn.
    const auto isOfMap = [](const Roll& roll) {
      return roll.table != nullptr && !roll.table->id.starts_with("adventure.");
    };
    isRolled_ = all_ || (!work_.restocking && (work_.atOnce || std::ranges::any_of(work_.dice.rolls(), isOfMap)));
    for (const auto& [id, before] : all_ ? allExits() : touchedExits()) sort(id, before);
    if (!doors_.empty()) {
      const Scope scope(work_, "doors"_tag);
      work_.chance().shuffle(doors_);
      for (const Found& door : doors_) settle(door);
    }
    everywhere_ = tendKeys(work_, locks_) || everywhere_;
    if (everywhere_ || !locks_.empty()) placeKeys(work_, locks_, everywhere_);
  }

 private:
  struct Found {
    ExitId id = ExitId::None;
    bool isNew = false;
    bool isRemade = false;
  };
  using Before = std::vector<std::pair<ExitId, std::optional<Exit>>>;

  Before allExits() const {
    Before exits;
    for (const ExitId id : dungeon_.exits()) exits.emplace_back(id, std::nullopt);
    return exits;
  }

  Before touchedExits() const {
    Before exits;
    for (const auto& [id, before] : dungeon_.touched().of<ExitId>())
      exits.emplace_back(id, before ? std::optional(*before) : std::nullopt);
    return exits;
  }

  void sort(ExitId id, const std::optional<Exit>& before) {
    const Exit* exit = dungeon_.find(id);
    everywhere_ = everywhere_ || (before && altersWays(*before, exit));
    if (exit == nullptr || (!hasLeaf(*exit) && !exit->secret && !exit->trapped && exit->state != ExitState::Locked)) {
      forgetDoor(work_, id);
    } else if (adds_) {
      doors_.push_back({id, !before || !hasLeaf(*before), before && before->kind != exit->kind});
    }
  }

  void settle(const Found& found) {
    const ExitId id = found.id;
    const Scope scope(work_, "door"_tag, id);
    work_.dice.concern(dungeon_[id].from);
    const bool isTold = all_ && mayBeDescribed(dungeon_, dungeon_[id]);
    const bool wasLocked = dungeon_[id].state == ExitState::Locked;
    if (found.isNew && isRolled_ && hasLeaf(dungeon_[id]) && dungeon_[id].to != SpaceId::Outside && !isTold) {
      Ledger& ledger = dungeon_.header.ledger;
      ++ledger.doors;
      if (isHindered(dungeon_[id])) {
        ++ledger.doorsHindered;
      } else if (!hasBeenTried(dungeon_[id]) && !work_.doorsRolled.contains(id) && isDueHindrance(work_)) {
        hinder(work_, id, all_ || dungeon_.roomCount() > work_.roomsAtFirst);
      }
    }
    if (!isTold) describeDoor(work_, id, found.isRemade);
    if (dungeon_[id].state != ExitState::Locked || dungeon_.orBlank(doorOf(id)).key != RoleId::None) return;
    locks_.push_back(id);
    everywhere_ = everywhere_ || wasLocked || dungeon_[id].from < work_.firstSpace;
  }

  bool hasBeenTried(const Exit& exit) const {
    return exit.joinsTwoSpaces() && dungeon_[exit.from].seenAs > 0 && dungeon_[exit.to].seenAs > 0;
  }

  Work& work_;
  Dungeon& dungeon_;
  bool adds_;
  bool all_;
  bool everywhere_;
  bool isRolled_ = false;
  std::vector<Found> doors_;
  std::vector<ExitId> locks_;
};

}  // namespace

void settleDoors(Work& work, bool adds, bool all) { DoorSettling(work, adds, all).run(); }

}  // namespace tenfoot
