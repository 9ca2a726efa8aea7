#include "dungeon/wording.h"
#include "geometry/polygon.h"
#include "living/restocking.h"
#include "stocking/clearing.h"
#include "stocking/draw.h"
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
    const Content* spared = arrival_.terms.empty() ? nullptr : residentsOf(space());
    const std::ptrdiff_t first = spared == nullptr ? -1 : spared - space().contents.data();
    for (std::ptrdiff_t thing = std::ssize(space().contents) - 1; thing >= 0; --thing) {
      const Content& old = space().contents[thing];
      if (old.kind == kind && thing != first && !old.own && !old.isLink() && !isPartOfMap(old))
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
    const Breed& breed = arrival_.breed;
    const Drawn story(work_, story_, space().level);
    const int wanted = (breed.count * story_.values[0] + 99) / 100;
    const int count =
        std::clamp(wanted, 1, std::clamp(squareFeet(space().outline) / squareFeetEach, 1, limits::monsters));
    if (count < wanted) work_.dice.rule(phrase("There is room for only {}.", count));

    Breed told = breed;
    told.name = joined({story.field("prefix"), breed.name}, " ");
    if (!breed.plural.empty()) told.plural = joined({story.field("prefix"), breed.plural}, " ");
    told.hitDice = std::min(breed.hitDice + story_.values[1], limits::level);
    if (story_.values[1] != 0) {
      const std::size_t end =
          told.statistics.starts_with("HD ") ? told.statistics.find_first_of(";.") : std::string::npos;
      told.statistics = end == std::string::npos ? joined({phrase("HD +{}.", story_.values[1]), told.statistics}, " ")
                                                 : phrase("HD {}{}", told.hitDice, told.statistics.substr(end));
    }
    const std::string who = told.plural.empty() ? told.name + ","
                            : count == 1        ? withArticle(told.name) + " is"
                                                : phrase("{} {} are", inWords(count), told.plural);
    Content holders{.kind = ContentKind::Monster, .seen = capitalised(phrase("{} {}.", who, story.field("look")))};
    holders.hidden = joined({told.plural.empty() ? "" : headcount(told, count) + '.', told.statistics,
                             story.field("effect"), arrival_.terms},
                            " ");
    holders.count = count;
    holders.hitDice = told.hitDice;
    holders.kin = story_.field("kin").empty() ? breed.kin : story_.field("kin");
    holders.breed = told.name;
    holders.plural = told.plural;
    addContent(work_, room_, std::move(holders));
    brought_.push_back(headcount(told, count));
  }

  void addLoot(bool guarded) {
    const bool concealed = !guarded && work_.roll("restock.concealed"_tag).means == "yes"_tag;
    addTreasure(work_, room_, guarded);
    Content& treasure = work_.dungeon.edit(room_).contents.back();
    if (concealed) {
      treasure.seen.clear();
      treasure.marks.clear();
      treasure.hidden = "Concealed. " + treasure.hidden;
    } else if (!guarded && treasure.seen.empty()) {
      treasure.seen = "Fresh drag marks lead to where something was stowed in haste.";
    }
    brought_.push_back(phrase("{}treasure worth {} gp", concealed ? "concealed " : "", withCommas(treasure.value)));
  }

  void addChip(bool replaces) {
    const auto add = [&] {
      Loot loot;
      addMagicItems(work_, loot, 1, space().level);
      addContent(work_, room_,
                 {.kind = ContentKind::Treasure,
                  .hidden = phrase("Their bargaining chip: {}.", listed(loot.items)),
                  .value = loot.value});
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
