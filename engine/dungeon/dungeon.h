#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "dice/random.h"
#include "dungeon/party.h"
#include "dungeon/records.h"
#include "dungeon/roll.h"
#include "dungeon/spatial_index.h"
#include "support/limits.h"
#include "tables/own/shelf.h"
#include "tables/settings.h"

namespace tenfoot {

struct Floor {
  int nextNumber = 1;
  // What rolls its unexplored exits; empty for the dungeon's own procedure.
  std::string procedure;
  int nextLetter = 1;
  // Empty for the dungeon's own.
  std::string theme;
  // In gold pieces: how far its treasure is short of the aim, if one is set.
  int treasureOwed = 0;
  // Where its picture lies, if it has one.
  Box picture;

  bool operator==(const Floor&) const = default;
};

// A secret whose clue has been found, and which waits for a room to stand in.
struct AwaitedSecret {
  SpaceId clue = SpaceId::None;
  std::string look;
  RuleText secret;
  std::string subject;

  bool operator==(const AwaitedSecret&) const = default;
};

// All that is not a record or the log. It is small, and every change keeps a copy.
struct Header {
  std::string name;
  std::string history;
  // The markup of a sign that recurs from room to room.
  std::string motif;
  std::string motifAnswer;
  std::string seed;
  std::string procedure;
  std::string theme;
  // Which edition on the shelf is laid over the theme.
  int tables = 0;
  // The level of floor 1.
  int level = 1;
  SettingValues settings;
  std::vector<Floor> floors;
  AwaitedSecret awaited;
  Ledger ledger;
  Carried carried;
  // The logged dice, and the unlogged choices of layout and wording. Real dice replace only the first.
  Random dice;
  Random chance;
  std::uint32_t nextSpace = 1;
  std::uint32_t nextExit = 1;
  std::uint32_t nextContent = 1;
  Party party;
  std::uint32_t nextArea = 1;
  // Each restocking begins another, and so does going in again after one has ended.
  int visit = 1;
  // How many revisions stand. Each is a step of undo, though it adds no action.
  int revisions = 0;

  bool operator==(const Header&) const = default;
};

// Sets both streams of chance from the header's seed.
void seedDice(Header& header);

// One command, as the log shows it.
struct Action {
  std::string label;
  std::size_t firstRoll = 0;
  // Where to look to see what it did.
  SpaceId focus = SpaceId::None;
  std::string news;
  // As JSON, if it rolled anything, so that it can be run again with one roll changed.
  std::string command;
  // How often that has been done. Each time left a ruling, at the end of its rolls.
  int revisions = 0;
  // What a lone player's log calls it; empty for what only a referee may know of.
  std::string soloLabel;
};

// The other side of a command: how all that it touched stood before it or, once undone, after it.
struct Change {
  Header header;
  OnePerKind<Images> images;
  // Held here only while the command is undone, unless it revises the latest action: then they are that one's other
  // side.
  std::optional<Action> action;
  std::vector<Roll> rolls;
  bool revises = false;

  template <typename Id>
  Images<Id>& of() {
    return std::get<Images<Id>>(images);
  }
  template <typename Id>
  const Images<Id>& of() const {
    return std::get<Images<Id>>(images);
  }
};

// Stand-ins for the tables and rows that an opened log names, which may no longer exist as they were.
struct Archive {
  std::deque<Table> tables;
  std::deque<Row> rows;
  // By their keys: those of the referee's own that have been asked for. The log points into them too.
  mutable std::map<std::string, std::shared_ptr<const struct Procedure>, std::less<>> procedures;
};

class Dungeon {
 public:
  Header header;
  Log log;
  std::vector<Action> actions;
  Archive archive;
  Shelf shelf;
  // For the players' copy, where it stays on the referee's device: whose pictures show through its rooms.
  const Dungeon* lender = nullptr;

  template <typename Id>
  const RecordOf<Id>* find(Id id) const {
    return numberOf(id) < slots<Id>().size() ? slots<Id>()[numberOf(id)].record.get() : nullptr;
  }
  template <typename Id>
  const RecordOf<Id>& operator[](Id id) const {
    return *slots<Id>()[numberOf(id)].record;
  }
  // A blank one if there is none.
  template <typename Id>
  RecordOf<Id> orBlank(Id id) const {
    return find(id) == nullptr ? RecordOf<Id>() : (*this)[id];
  }
  // That one and all after it.
  template <typename Id>
  std::vector<Id> idsFrom(Id first) const {
    std::vector<Id> ids;
    for (std::uint32_t number = numberOf(first); number < slots<Id>().size(); ++number) {
      if (slots<Id>()[number].record) ids.push_back(Id{number});
    }
    return ids;
  }

  std::vector<SpaceId> spaces() const;
  std::vector<SpaceId> spacesOn(int floor) const;
  std::vector<ExitId> exits() const;
  std::vector<AreaId> areas() const;
  // The spaces that the party remembers otherwise than they are.
  std::vector<SpaceId> remembered() const;
  // In order of id.
  const std::vector<SpaceId>& roomsOf(AreaId id) const;
  const std::vector<ExitId>& exitsOf(SpaceId id) const;
  std::vector<SpaceId> touching(int floor, const Box& box) const;
  // The same, each with its bounds.
  std::vector<SpatialIndex::Entry> near(int floor, const Box& box) const { return index_.touching(floor, box); }
  // Whether the outline overlaps any space.
  bool isTaken(int floor, const Polygon& outline) const;
  SpaceId spaceAt(int floor, Point point) const;
  bool joined(SpaceId a, SpaceId b) const;
  bool hasUnexploredExit() const;

  int roomCount() const { return rooms_; }
  // Ways through walls between spaces, beyond the fewest that would join each floor's spaces up.
  int loopCount() const;
  int roomsOn(int floor) const { return tallies_[floor].rooms; }
  // Those with anything on them, from the top down.
  std::vector<int> floors() const;
  bool hasFloor(int floor) const { return tallies_[floor].spaces > 0; }
  int levelOf(int floor) const { return std::min(header.level + floor - 1, limits::level); }
  Rolls rollsOf(std::size_t action) const;
  // Differs whenever the space, or one of its exits, does.
  std::uint32_t revisionOf(SpaceId id) const { return links_[numberOf(id)].revision; }

  const Theme& theme() const { return shelf.theme(header.tables, header.theme); }
  // A floor may have its own.
  const std::string& themeIdOn(int floor) const;
  const Theme& themeOn(int floor) const { return shelf.theme(header.tables, themeIdOn(floor)); }
  bool hasAdventure() const { return find(SituationId::Whole) != nullptr; }
  // Its own, over its theme's.
  Settings settings() const;
  Rules rules() const;
  Mix mix() const { return named<Mix>(settings().text("monsters")).value_or(Mix::Mixed); }
  const OwnTables& ownTables() const { return shelf[header.tables]; }
  Floor& floor(int number);

  // Every alteration falls between begin() and finish(), which returns what undoes it.
  void begin();
  Change finish(std::string label, SpaceId focus);
  void abandon();
  // Undoes the change if it is done, and redoes it if it is undone.
  void swap(Change& change);

  // How all that the running command has altered stood before it.
  const Change& touched() const { return open_; }

  AreaId add(Area area);
  RoleId add(Role role);
  // Numbers it, if it is a room.
  SpaceId add(Space space);
  ExitId add(const Exit& exit);
  void assign(SpaceId room, AreaId area);
  void reshape(SpaceId id, Polygon outline);

  // Makes a blank record if there is none. Not for what is indexed: an exit, or a space's floor, kind, outline or area.
  template <typename Id>
  RecordOf<Id>& edit(Id id) {
    if (find(id) == nullptr) replace(id, {});
    if (slot(id).recordedIn != changeNumber_) keepImage(id, std::make_unique<RecordOf<Id>>((*this)[id]));
    if constexpr (std::same_as<Id, SpaceId>) linksOf(id).revision = ++revision_;
    return *slot(id).record;
  }
  template <typename Id>
  void replace(Id id, RecordOf<Id> record) {
    keepImage(id, put(id, std::make_unique<RecordOf<Id>>(std::move(record))));
  }
  // A space's exits, and an area's rooms, must have gone first.
  template <typename Id>
  void remove(Id id) {
    if (find(id) != nullptr) keepImage(id, put(id, nullptr));
  }

  // Fills a slot without recording a change, as when opening a save. Returns what was there.
  template <typename Id>
  std::unique_ptr<RecordOf<Id>> put(Id id, std::unique_ptr<RecordOf<Id>> record) {
    if (find(id) != nullptr) index(id, (*this)[id], -1);
    if (record) index(id, *record, 1);
    return std::exchange(slot(id).record, std::move(record));
  }

 private:
  template <typename Id>
  struct Slot {
    std::unique_ptr<RecordOf<Id>> record;
    std::uint32_t recordedIn = 0;
  };
  template <typename Id>
  using Slots = std::vector<Slot<Id>>;
  struct Links {
    std::uint32_t revision = 0;
    std::vector<ExitId> exits;
  };
  struct Tally {
    int spaces = 0;
    int rooms = 0;
  };

  template <typename Id>
  const Slots<Id>& slots() const {
    return std::get<Slots<Id>>(slots_);
  }
  template <typename Id>
  Slot<Id>& slot(Id id) {
    auto& all = std::get<Slots<Id>>(slots_);
    if (numberOf(id) >= all.size()) all.resize(numberOf(id) + 1);
    return all[numberOf(id)];
  }
  // Only the first image of a record is kept: that is how it stood before the command.
  template <typename Id>
  void keepImage(Id id, std::unique_ptr<RecordOf<Id>> before) {
    if (std::exchange(slot(id).recordedIn, changeNumber_) != changeNumber_)
      open_.of<Id>().emplace_back(id, std::move(before));
  }

  // Enters a record in the indexes, or with -1 takes it out.
  void index(SpaceId id, const Space& space, int by);
  void index(ExitId id, const Exit& exit, int by);
  void index(auto /*id*/, const auto& /*record*/, int /*by*/) {}
  void tally(SpaceId id, const Space& space, int by);
  Links& linksOf(SpaceId id);
  void keyDoorsInPassages();
  void labelWhatIsNew();

  OnePerKind<Slots> slots_;
  std::vector<Links> links_;
  std::vector<std::vector<SpaceId>> areaRooms_;
  SpatialIndex index_;
  std::array<Tally, limits::floors + 1> tallies_{};
  int rooms_ = 0;
  int joins_ = 0;
  std::uint32_t revision_ = 0;

  Change open_;
  std::uint32_t changeNumber_ = 0;
  std::size_t firstRoll_ = 0;
};

// It has an adventure, which takes in whatever is rolled.
inline bool isAdventureOn(const Dungeon& dungeon) {
  return dungeon.hasAdventure() && dungeon.settings().isOn("adventure");
}

}  // namespace tenfoot
