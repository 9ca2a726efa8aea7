#include "dungeon/content_wording.h"
#include "dungeon/wording.h"
#include "factions/newcomers.h"
#include "factions/restocking.h"
#include "geometry/polygon.h"
#include "stocking/creatures.h"
#include "stocking/draw.h"
#include "stocking/room_clearance.h"
#include "stocking/stocking.h"
#include "support/sorting.h"
#include "support/text.h"

// Putting what a restocking brings into an area's rooms. A story's values are its share of the old numbers, in
// percent, and the hit dice that it adds.
namespace tenfoot {
namespace {

// Who comes, how many to each room, and with how many more hit dice.
struct Muster {
  Creature creature;
  std::vector<int> counts;
  int stronger = 0;
};

// What the party overcame in the area when it was last there: the largest group, the best hit dice, and them all.
struct Toll {
  int count = 0;
  int hitDice = 0;
  long long strength = 0;
};

Toll tollOf(const Dungeon& dungeon, AreaId id) {
  Toll toll;
  int latest = 0;
  for (const SpaceId room : dungeon.roomsOf(id)) {
    for (const Gone& gone : dungeon[room].gone) {
      const Monster* group = gone.thing.as<Monster>();
      if (group == nullptr || !group->resident || gone.visit < latest) continue;
      if (std::exchange(latest, gone.visit) != gone.visit) toll = {};
      toll.count = std::max(toll.count, group->count);
      toll.hitDice = std::max(toll.hitDice, group->creature.hitDice.dice);
      toll.strength += 1LL * group->count * group->creature.hitDice.dice;
    }
  }
  return toll;
}

Muster musterFor(const Dungeon& dungeon, AreaId id, const Arrival& arrival, std::span<const SpaceId> rooms) {
  const Row& story = *arrival.story;
  const Toll toll = story.means == "reinforced"_tag ? tollOf(dungeon, id) : Toll();
  Muster muster{arrival.band.creature, {}, story.values[1]};
  const int atSeat = (std::max(arrival.band.count, toll.count) * story.values[0] + 99) / 100;
  long long heads = 0;
  for (const SpaceId room : rooms) {
    // Each room further from the seat has fewer: two thirds, a half, and so on.
    const int share = 2 * atSeat / static_cast<int>(muster.counts.size() + 2);
    muster.counts.push_back(std::max(1, share));
    heads += std::min(muster.counts.back(), mostInBand(dungeon[room]));
  }
  if (toll.strength > 0) {
    const long long needed = std::max<long long>(toll.hitDice + 1, toll.strength / heads + 1);
    muster.stronger =
        static_cast<int>(std::clamp<long long>(needed - muster.creature.hitDice.dice, muster.stronger, limits::level));
  }
  return muster;
}

bool fillsEveryRoom(const Arrival& arrival) {
  return arrival.contents->field("brings").contains("monster") && arrival.story->means != "paranoid"_tag;
}

class MovingIn {
 public:
  MovingIn(Work& work, const Arrival& arrival, Muster muster, int roll)
      : work_(work), arrival_(arrival), story_(*arrival.story), muster_(std::move(muster)), roll_(roll) {}

  // The holders come back to their seat whatever else arrives, since the story is about them.
  std::string fill(SpaceId room, bool isSeat) {
    room_ = room;
    brought_.clear();
    work_.dice.concern(room);
    const std::string_view brings = arrival_.contents->field("brings");
    const bool paranoid = story_.means == "paranoid"_tag;
    if (isSeat || fillsEveryRoom(arrival_)) bring(ContentKind::Monster, [&] { addHolders(); });
    if (brings.contains("trap") || paranoid) bring(ContentKind::Trap, [&] { addTrap(work_, room); });
    if (brings.contains("special")) bring(ContentKind::Special, [&] { addSpecial(work_, room); });
    if (brings.contains("treasure"))
      bring(ContentKind::Treasure, [&] { brought_.push_back(addLoot(work_, room, brings != "treasure")); });
    if (isSeat && story_.means == "chip"_tag) addChip(!brings.contains("treasure"));
    ++filled_;
    const std::string arrivals = listed(brought_);
    recordRestock(work_.dungeon, room, roll_, phrase("Restocked: {}.", arrivals));
    return phrase("{}: {}.", capitalised(spaceReference(work_.dungeon[room])), arrivals);
  }

 private:
  const Space& space() const { return work_.dungeon[room_]; }

  // What arrives takes the place of the old of its kind, so that rooms do not silt up. The first survivors stay.
  void makeWay(ContentKind kind) {
    const Monster* spared = arrival_.terms.empty() ? nullptr : residentsOf(space());
    for (std::ptrdiff_t thing = std::ssize(space().contents) - 1; thing >= 0; --thing) {
      const Content& old = space().contents[thing];
      if (old.kind() == kind && (spared == nullptr || old.as<Monster>() != spared) && !old.own &&
          old.role == RoleId::None && !old.isLink() && !isPartOfMap(old))
        takeOut(work_, room_, thing);
    }
  }

  void bring(ContentKind kind, const std::function<void()>& add, bool replaces = true) {
    if (replaces) makeWay(kind);

    const std::size_t named = brought_.size();
    add();
    Space& room = work_.dungeon.edit(room_);

    room.combed = false;
    if (kind == ContentKind::Treasure) room.looted = false;
    if (brought_.size() == named) brought_.push_back(withArticle(nameOf(kind)));
  }

  // The story's own words, or those for what cannot think.
  std::string fieldFor(const Creature& creature, const std::string& name) const {
    const std::string brutish = "brute " + name;
    return creature.mind != Mind::Thinking && !story_.field(brutish).empty() ? brutish : name;
  }

  void addHolders() {
    const Drawn story(work_, story_, space().level);
    Monster holders{.creature = muster_.creature, .count = muster_.counts[filled_]};
    Creature& creature = holders.creature;
    completeFromTheme(work_.dungeon.theme(), creature);
    if (prefix_.empty()) prefix_ = story.field("prefix");
    creature.name = joined({prefix_, creature.name}, " ");
    if (!creature.plural.empty()) creature.plural = joined({prefix_, creature.plural}, " ");
    // Reinforcements are not cut down to suit the party.
    if (!creature.plural.empty() && story_.means != "reinforced"_tag) holders.rolledCount = holders.count;
    if (!story_.field("kin").empty()) creature.kin = story_.field("kin");
    if (const int stronger = muster_.stronger; stronger != 0) {
      creature.hitDice = {std::min(creature.hitDice.dice + stronger, limits::level)};
      creature.challenge.reset();
      if (!creature.hasStatistics) holders.notes = plainText(phrase("HD +{}.", stronger));
    }
    holders.activity = story.field(fieldFor(creature, "look"));
    append(holders.notes, story.ruleText(fieldFor(creature, "effect")));
    append(holders.notes, plainText(arrival_.terms));
    brought_.push_back(addBand(work_, room_, std::move(holders)));
  }

  void addChip(bool replaces) {
    const auto add = [&] {
      const bool bargains = muster_.creature.mind == Mind::Thinking;
      Treasure chip{.place = bargains ? "Their bargaining chip" : "Where they lie"};
      addMagicItems(work_, chip, 1, space().level);
      placeTreasure(work_, room_, std::move(chip), {});
      giveWorth(work_, room_, *work_.dungeon.edit(room_).contents.back().as<Treasure>());
      brought_.emplace_back(bargains ? "a bargaining chip" : "a find");
    };
    bring(ContentKind::Treasure, add, replaces);
  }

  Work& work_;
  const Arrival& arrival_;
  const Row& story_;
  Muster muster_;
  int roll_;
  std::size_t filled_ = 0;
  // Those of one area are all alike.
  std::string prefix_;
  SpaceId room_ = SpaceId::None;
  std::vector<std::string> brought_;
};

}  // namespace

std::string moveIn(Work& work, AreaId id, const Arrival& arrival, int roll) {
  const Dungeon& dungeon = work.dungeon;
  std::vector<SpaceId> rooms = dungeon.roomsOf(id);
  std::erase_if(rooms, [&](SpaceId room) { return dungeon[room].locked; });
  // The larger half of the rooms, and those without survivors first.
  sortBy(rooms, [&](SpaceId room) {
    return std::pair(!arrival.terms.empty() && residentsOf(dungeon[room]) != nullptr, -dungeon[room].floorArea());
  });
  rooms.resize((rooms.size() + 1) / 2);
  if (rooms.empty()) return "";

  const bool keptMap = std::exchange(work.keepsMap, true);
  MovingIn moving(work, arrival,
                  musterFor(dungeon, id, arrival, std::span(rooms).first(fillsEveryRoom(arrival) ? rooms.size() : 1)),
                  roll);
  std::vector<std::string> lines;
  lines.reserve(rooms.size());
  for (const SpaceId room : rooms) lines.push_back(moving.fill(room, room == rooms.front()));
  work.keepsMap = keptMap;
  return joined(lines, "\n");
}

}  // namespace tenfoot
