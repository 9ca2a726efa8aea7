#include "dungeon/content_wording.h"
#include "dungeon/wording.h"
#include "factions/restocking.h"
#include "geometry/polygon.h"
#include "stocking/creatures.h"
#include "stocking/draw.h"
#include "stocking/room_clearance.h"
#include "stocking/stocking.h"
#include "support/text.h"

// Putting what a restocking brings into an area's rooms. A story's values are its share of the old numbers, in
// percent, and the hit dice that it adds.
namespace tenfoot {
namespace {

class MovingIn {
 public:
  MovingIn(Work& work, const Arrival& arrival, int roll)
      : work_(work), arrival_(arrival), story_(*arrival.story), roll_(roll) {}

  // The holders come back to their seat whatever else arrives, since the story is about them.
  std::string fill(SpaceId room, bool isSeat) {
    room_ = room;
    brought_.clear();
    work_.dice.concern(room);
    const std::string_view brings = arrival_.contents->field("brings");
    const bool paranoid = story_.means == "paranoid"_tag;
    if (isSeat || (brings.contains("monster") && !paranoid)) bring(ContentKind::Monster, [&] { addHolders(); });
    if (brings.contains("trap") || paranoid) bring(ContentKind::Trap, [&] { addTrap(work_, room); });
    if (brings.contains("special")) bring(ContentKind::Special, [&] { addSpecial(work_, room); });
    if (brings.contains("treasure")) bring(ContentKind::Treasure, [&] { addLoot(brings != "treasure"); });
    if (isSeat && story_.means == "chip"_tag) addChip(!brings.contains("treasure"));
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

  void addHolders() {
    constexpr int squareFeetEach = 25;

    const Drawn story(work_, story_, space().level);
    const int wanted = (arrival_.band.count * story_.values[0] + 99) / 100;
    const int count =
        std::clamp(wanted, 1, std::clamp(squareFeet(space().outline) / squareFeetEach, 1, limits::monsters));
    if (count < wanted) work_.dice.rule(phrase("There is room for only {}.", count));

    Monster holders{.creature = arrival_.band.creature,
                    .count = count,
                    .sighting = Sighting::Present,
                    .resident = true,
                    .neverAddedTo = true};
    Creature& creature = holders.creature;
    completeFromTheme(work_.dungeon.theme(), creature);
    creature.name = joined({story.field("prefix"), creature.name}, " ");
    if (!creature.plural.empty()) {
      creature.plural = joined({story.field("prefix"), creature.plural}, " ");
      holders.rolledCount = count;
    }
    if (!story_.field("kin").empty()) creature.kin = story_.field("kin");
    if (const int stronger = story_.values[1]; stronger != 0) {
      creature.hitDice = {std::min(creature.hitDice.dice + stronger, limits::level)};
      creature.challenge.reset();
      if (!creature.hasStatistics) holders.notes = plainText(phrase("HD +{}.", stronger));
    }
    holders.activity = story.field("look");
    append(holders.notes, story.ruleText("effect"));
    append(holders.notes, plainText(arrival_.terms));
    giveStatistics(work_, room_, holders);
    brought_.push_back(headcount(creature, holders.count));
    addContent(work_, room_, {.body = std::move(holders)});
  }

  void addLoot(bool guarded) {
    const bool concealed = !guarded && work_.roll("restock.concealed"_tag).means == "yes"_tag;
    addTreasure(work_, room_, guarded);
    Content& treasure = work_.dungeon.edit(room_).contents.back();
    if (concealed) {
      treasure.look.clear();
      treasure.marks.clear();
      treasure.as<Treasure>()->concealed = true;
    } else if (!guarded && !treasure.shows()) {
      treasure.look = "Fresh drag marks lead to where something was stowed in haste.";
    }
    brought_.push_back(phrase("{}treasure worth {} gp", concealed ? "concealed " : "", withCommas(treasure.value())));
  }

  void addChip(bool replaces) {
    const auto add = [&] {
      Treasure chip{.place = "Their bargaining chip"};
      addMagicItems(work_, chip, 1, space().level);
      placeTreasure(work_, room_, std::move(chip), {});
      brought_.emplace_back("a bargaining chip");
    };
    bring(ContentKind::Treasure, add, replaces);
  }

  Work& work_;
  const Arrival& arrival_;
  const Row& story_;
  int roll_;
  SpaceId room_ = SpaceId::None;
  std::vector<std::string> brought_;
};

}  // namespace

std::string moveIn(Work& work, AreaId id, const Arrival& arrival, int roll) {
  const Dungeon& dungeon = work.dungeon;
  std::vector<SpaceId> rooms = dungeon.roomsOf(id);
  std::erase_if(rooms, [&](SpaceId room) { return dungeon[room].locked; });
  // The larger half of the rooms, and those without survivors first.
  std::ranges::stable_sort(rooms, {}, [&](SpaceId room) {
    return std::pair(!arrival.terms.empty() && residentsOf(dungeon[room]) != nullptr,
                     -squareFeet(dungeon[room].outline));
  });
  rooms.resize((rooms.size() + 1) / 2);

  const bool keptMap = std::exchange(work.keepsMap, true);
  MovingIn moving(work, arrival, roll);
  std::vector<std::string> lines;
  lines.reserve(rooms.size());
  for (const SpaceId room : rooms) lines.push_back(moving.fill(room, room == rooms.front()));
  work.keepsMap = keptMap;
  return joined(lines, "\n");
}

}  // namespace tenfoot
