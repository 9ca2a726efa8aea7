#include "adventure/wandering.h"

#include "adventure/situations.h"
#include "dungeon/wording.h"
#include "stocking/neighbours.h"
#include "support/sorting.h"
#include "tables/markup.h"

namespace tenfoot {
namespace {

constexpr std::size_t mostInhabitants = 7;
// The rest are left for those of no faction.
constexpr std::size_t mostOfFactions = 5;
constexpr std::size_t omens = 3;

const Monster* roamersOf(const Dungeon& dungeon, SpaceId room) {
  const Monster* residents = dungeon.find(room) == nullptr ? nullptr : residentsOf(dungeon[room]);
  if (residents == nullptr || residents->aquatic || residents->disguised || residents->overwhelming ||
      residents->creature.name.empty())
    return nullptr;
  const std::vector<Speed>& speeds = residents->creature.speeds;
  return speeds.empty() || std::ranges::any_of(speeds, [](const Speed& speed) { return speed.feet > 0; }) ? residents
                                                                                                          : nullptr;
}

bool livesIn(const Dungeon& dungeon, SpaceId room, const Creature& creature) {
  return roamersOf(dungeon, room) != nullptr && roamersOf(dungeon, room)->creature.name == creature.name;
}

// With no adventure, only a dungeon that the referee has brought has a table of its inhabitants.
bool isBrought(const Space* room) {
  return room != nullptr &&
         (room->origin != Origin::None || std::ranges::contains(room->contents, WordsFrom::Pasted, &Content::source));
}

Expression numberOut(int atHome) {
  return atHome >= 10 ? d(2, 4) : atHome >= 6 ? d(1, 6) : atHome >= 3 ? d(1, 4) : d(1, std::max(1, atHome));
}

void tellErrand(Work& work, Wanderer& row, int level) {
  const Dungeon& dungeon = work.dungeon;
  const Role leader = dungeon.orBlank(dungeon.orBlank(row.faction).leader);
  const Situation* situation = dungeon.find(leader.situation);
  const Table* errands =
      situation == nullptr
          ? nullptr
          : taleTable(situation->tale, leader.billing == Billing::Boss ? "court-errands" : "rival-errands");
  const Drawn errand = errands != nullptr
                           ? Drawn(work, *errands, level, {.fits = anyRow})
                           : Drawn(work, "adventure.errands"_tag, level,
                                   {"mind", std::string(nameOf(row.creature.value_or(Creature()).mind)), anyRow});
  // Players hear it, so it links to nothing.
  const std::string words = "-" + errand.text();
  row.told = {plainText((errands != nullptr ? Teller(dungeon, *situation).plain(words) : words).substr(1))};
  row.reworded = false;
}

// The first is one of the theme's own encounters, if that has any but monsters.
Wanderer rollOmen(Work& work, int floor, bool ofTheme) {
  const Dungeon& dungeon = work.dungeon;
  const int level = dungeon.levelOf(floor);
  std::vector<const Row*> rows;
  for (const Row& row : ofTheme ? dungeon.themeOn(floor)["wandering"_tag].rows : std::span<const Row>()) {
    if (!soleReference(row.text) && row.field("hd").empty()) rows.push_back(&row);
  }
  const Drawn omen = rows.empty() ? Drawn(work, "adventure.omens"_tag, level, {.fits = anyRow})
                                  : Drawn(work, *rows[work.chance().below(static_cast<int>(rows.size()))], level);
  return {.told = {plainText(omen.textAloud())},
          .secret = Teller(dungeon, dungeon[situationOn(dungeon, floor)]).told(omen, "secret")};
}

class TableKeeper {
 public:
  TableKeeper(Work& work, int floor)
      : work_(work), dungeon_(work.dungeon), floor_(floor), rows_(dungeon_.orBlank(wanderingOf(floor)).rows) {}

  void run(std::vector<SpaceId> changed) {
    const bool isNew = rows_.empty();
    const std::size_t dropped =
        std::erase_if(rows_, [&](Wanderer& row) { return !isCurrent(row) && !row.told.locked; });
    if (isNew || dropped > 0) changed = dungeon_.spacesOn(floor_);
    if (isAdventureOn(dungeon_)) {
      addFactions();
      for (const SpaceId room : changed) addLoners(room);
      for (std::size_t omen = 0; isNew && omen < omens; ++omen) {
        const Scope scope(work_, "omen"_tag, static_cast<std::uint32_t>(floor_));
        work_.dice.concern(SpaceId::None);
        rows_.push_back(rollOmen(work_, floor_, omen == 0));
      }
    } else if (!dungeon_.hasAdventure()) {
      for (const SpaceId room : changed) addLoners(room);
    }
    sortBy(rows_, [](const Wanderer& row) { return !row.creature ? 2 : row.faction == AreaId::None ? 1 : 0; });
    if (rows_ != dungeon_.orBlank(wanderingOf(floor_)).rows) dungeon_.replace(wanderingOf(floor_), {std::move(rows_)});
  }

 private:
  SpaceId homeOf(AreaId id) const {
    for (const SpaceId room : dungeon_.roomsOf(id)) {
      if (dungeon_[room].floor == floor_ && roamersOf(dungeon_, room) != nullptr) return room;
    }
    return SpaceId::None;
  }

  // Until a tale's faction has rooms, it is met on the first floor.
  bool isAwaited(AreaId id) const {
    return floor_ == 1 && dungeon_.roomsOf(id).empty() && dungeon_.orBlank(dungeon_[id].leader).waiting;
  }

  bool isOverthrown(const Clause& mention) const {
    if (mention.mechanic == Mechanic::Faction) return dungeon_.find(AreaId{mention.subject}) == nullptr;
    return mention.mechanic == Mechanic::Role && dungeon_.orBlank(RoleId{mention.subject}).fate != Fate::None;
  }

  bool isCurrent(Wanderer& row) const {
    // An imported table has rows of no room.
    if (!dungeon_.hasAdventure() && row.home == SpaceId::None) return true;
    if (!row.creature)
      return !work_.restocking ||
             std::ranges::none_of(row.secret, [&](const Clause& clause) { return isOverthrown(clause); });
    if (row.faction == AreaId::None) return livesIn(dungeon_, row.home, *row.creature) && !hasFaction(row.home);
    if (dungeon_.find(row.faction) == nullptr) return false;
    if (isAwaited(row.faction)) return dungeon_[row.faction].holders.creature.name == row.creature->name;
    row.home = homeOf(row.faction);
    if (!livesIn(dungeon_, row.home, *row.creature)) return false;
    row.creature = roamersOf(dungeon_, row.home)->creature;
    return true;
  }

  bool hasFaction(SpaceId room) const { return dungeon_.orBlank(dungeon_[room].area).leader != RoleId::None; }

  std::size_t inhabitants() const {
    return std::ranges::count_if(rows_, [](const Wanderer& row) { return row.creature.has_value(); });
  }

  void add(Wanderer row, int level) {
    const Scope scope(work_, "errand"_tag, static_cast<std::uint32_t>(rows_.size()));
    work_.dice.concern(SpaceId::None);
    tellErrand(work_, row, level);
    rows_.push_back(std::move(row));
  }

  void addFactions() {
    const auto ofFactions = [&] { return rows_.size() - std::ranges::count(rows_, AreaId::None, &Wanderer::faction); };
    if (ofFactions() >= mostOfFactions) return;
    for (const AreaId id : dungeon_.areas()) {
      const Area& faction = dungeon_[id];
      if (faction.leader == RoleId::None || (homeOf(id) == SpaceId::None && !isAwaited(id))) continue;
      const SpaceId home = homeOf(id);
      const int wanted = dungeon_.orBlank(faction.leader).situation == SituationId::None ? 1 : 2;
      while (std::ranges::count(rows_, id, &Wanderer::faction) < wanted && ofFactions() < mostOfFactions) {
        const Monster* members = roamersOf(dungeon_, home);
        add({.creature = members != nullptr ? members->creature : faction.holders.creature,
             .number = numberOut(std::max(3, faction.holders.count)),
             .faction = id,
             .home = home},
            dungeon_.levelOf(floor_));
      }
    }
  }

  void addLoners(SpaceId room) {
    const Monster* roamers = roamersOf(dungeon_, room);
    if (roamers == nullptr || hasFaction(room) || inhabitants() >= mostInhabitants) return;
    if (std::ranges::any_of(
            rows_, [&](const Wanderer& row) { return row.creature && row.creature->name == roamers->creature.name; }))
      return;
    add({.creature = roamers->creature,
         .number = numberOut(roamers->creature.plural.empty() ? 1 : roamers->count),
         .home = room},
        dungeon_[room].level);
  }

  Work& work_;
  Dungeon& dungeon_;
  int floor_;
  std::vector<Wanderer> rows_;
};

}  // namespace

void keepWanderingTrue(Work& work) {
  const Dungeon& dungeon = work.dungeon;
  std::map<int, std::vector<SpaceId>> changed;
  for (const auto& [id, before] : dungeon.touched().of<SpaceId>()) {
    const Space* now = dungeon.find(id);
    if ((now == nullptr && !before) || (!dungeon.hasAdventure() && !isBrought(now) && !isBrought(before.get())))
      continue;
    const auto whoIsIn = [](const Space* room) {
      const Monster* residents = room == nullptr ? nullptr : residentsOf(*room);
      return std::pair(residents == nullptr ? Creature() : residents->creature,
                       room == nullptr ? AreaId::None : room->area);
    };
    if (!before || whoIsIn(before.get()) != whoIsIn(now))
      changed[(now != nullptr ? *now : *before).floor].push_back(id);
  }
  // A situation that is new, or rolled again, has other factions.
  for (const int floor : !dungeon.hasAdventure() ||
                                 (dungeon.touched().of<SituationId>().empty() && dungeon.touched().of<AreaId>().empty())
                             ? std::vector<int>()
                             : dungeon.floors())
    changed[floor];
  for (const auto& [floor, rooms] : changed) {
    if (dungeon.hasFloor(floor)) TableKeeper(work, floor).run(rooms);
  }
}

void retellWanderer(Work& work, int floor, std::size_t place) {
  const Scope scope(work, "errand"_tag, static_cast<std::uint32_t>(place));
  work.dice.concern(SpaceId::None);
  Wanderer& row = work.dungeon.edit(wanderingOf(floor)).rows[place];
  if (row.creature) {
    tellErrand(work, row, work.dungeon.levelOf(floor));
  } else {
    row = rollOmen(work, floor, false);
  }
}

}  // namespace tenfoot
