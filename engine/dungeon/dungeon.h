#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "dice/random.h"
#include "dungeon/exit.h"
#include "dungeon/memory.h"
#include "dungeon/roll.h"
#include "dungeon/space.h"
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

  bool operator==(const Floor&) const = default;
};

// A secret whose clue has been found, and which waits for a room to stand in.
struct AwaitedSecret {
  SpaceId clue = SpaceId::None;
  std::string seen;
  std::string hidden;

  bool operator==(const AwaitedSecret&) const = default;
};
struct Party {
  // None until play begins.
  SpaceId space = SpaceId::None;
  int turn = 0;
  // Towards the next turn.
  int feetWalked = 0;
  int spacesSeen = 0;

  bool operator==(const Party&) const = default;
};

// All that is not a space, an exit or the log. It is small, and every change keeps a copy.
struct Header {
  std::string name;
  std::string history;
  // The markup of a sign that recurs from room to room.
  std::string motif;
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
  // The logged dice, and the unlogged choices of layout and wording. Real dice replace only the first.
  Random dice;
  Random chance;
  std::uint32_t nextSpace = 1;
  std::uint32_t nextExit = 1;
  // The seed of Kilodungeon's chart, where that is not the dungeon's own.
  std::string chart;
  // What the next searches will find, if that was rolled ahead: 1 for a secret door, and 0 for none.
  std::vector<int> secretDoors;
  Party party;
  std::uint32_t nextArea = 1;
  // Each restocking begins another.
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

template <typename Id, typename Thing>
using Images = std::vector<std::pair<Id, std::unique_ptr<Thing>>>;

// The other side of a command: how all that it touched stood before it or, once undone, after it. A null image is a
// thing that does not exist on that side.
struct Change {
  Header header;
  Images<SpaceId, Space> spaces;
  Images<ExitId, Exit> exits;
  Images<AreaId, Area> areas;
  Images<MemoryId, Memory> memories;
  // Held here only while the command is undone, unless it revises the latest action: then they are that one's other
  // side.
  std::optional<Action> action;
  std::vector<Roll> rolls;
  bool revises = false;
};

// Calls the visitor with a pointer to each of a Change's lists of images.
template <typename Visitor>
void forEachKindOfImage(Visitor visit) {
  visit(&Change::spaces);
  visit(&Change::exits);
  visit(&Change::areas);
  visit(&Change::memories);
}

// Stand-ins for the tables and rows that an opened log names, which may no longer exist as they were.
struct Archive {
  std::deque<Table> tables;
  std::deque<Row> rows;
};

class Dungeon {
 public:
  Header header;
  Log log;
  std::vector<Action> actions;
  Archive archive;
  Shelf shelf;

  const Space* find(SpaceId id) const;
  const Exit* find(ExitId id) const;
  const Space& operator[](SpaceId id) const { return *spaces_[numberOf(id)].thing; }
  const Exit& operator[](ExitId id) const { return *exits_[numberOf(id)].thing; }
  const Area* find(AreaId id) const;
  const Area& operator[](AreaId id) const { return *areas_[numberOf(id)].thing; }
  std::vector<AreaId> areas() const;
  const Memory* find(MemoryId id) const;
  // The spaces that the party remembers otherwise than they are.
  std::vector<SpaceId> remembered() const;
  // In order of id.
  const std::vector<SpaceId>& roomsOf(AreaId id) const { return areas_[numberOf(id)].rooms; }
  const std::vector<ExitId>& exitsOf(SpaceId id) const { return spaces_[numberOf(id)].exits; }
  std::vector<SpaceId> spaces() const;
  std::vector<SpaceId> spacesOn(int floor) const;
  // That one and all that were made after it.
  std::vector<SpaceId> spacesFrom(SpaceId first) const;
  std::vector<ExitId> exits() const;
  std::vector<SpaceId> touching(int floor, const Box& box) const { return index_.touching(floor, box); }
  // Whether the outline overlaps any space but `self`.
  bool isTaken(int floor, const Polygon& outline, SpaceId self = SpaceId::None) const;
  SpaceId spaceAt(int floor, Point point) const;
  bool joined(SpaceId a, SpaceId b) const;

  int roomCount() const { return rooms_; }
  int roomsOn(int floor) const { return tallies_[floor].rooms; }
  // Those with anything on them, from the top down.
  std::vector<int> floors() const;
  bool hasFloor(int floor) const { return tallies_[floor].spaces > 0; }
  int levelOf(int floor) const { return std::min(header.level + floor - 1, limits::level); }
  Rolls rollsOf(std::size_t action) const;
  // Differs whenever the space, or one of its exits, does.
  std::uint32_t revisionOf(SpaceId id) const { return spaces_[numberOf(id)].revision; }

  const Theme& theme() const { return shelf.theme(header.tables, header.theme); }
  // Its own, over its theme's.
  Settings settings() const;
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

  void remember(SpaceId id, Memory memory);
  void forget(SpaceId id);

  AreaId add(Area area);
  // It must have no rooms left.
  void remove(AreaId id);
  Area& edit(AreaId id);
  void assign(SpaceId room, AreaId area);

  // Numbers it, if it is a room.
  SpaceId add(Space space);
  ExitId add(const Exit& exit);
  // Its exits must have gone first.
  void remove(SpaceId id);
  void remove(ExitId id);
  // For all but the floor, kind and outline, which replace() and reshape() alter.
  Space& edit(SpaceId id);
  void reshape(SpaceId id, Polygon outline);
  void replace(SpaceId id, Space space);
  void replace(ExitId id, const Exit& exit);

  // Fills a slot without recording a change, as when opening a save. Returns what was there.
  std::unique_ptr<Space> put(SpaceId id, std::unique_ptr<Space> space);
  std::unique_ptr<Exit> put(ExitId id, std::unique_ptr<Exit> exit);

  std::unique_ptr<Area> put(AreaId id, std::unique_ptr<Area> area);
  std::unique_ptr<Memory> put(MemoryId id, std::unique_ptr<Memory> memory);

 private:
  struct AreaSlot {
    std::unique_ptr<Area> thing;
    std::uint32_t recordedIn = 0;
    std::vector<SpaceId> rooms;
  };
  struct SpaceSlot {
    std::unique_ptr<Space> thing;
    std::uint32_t recordedIn = 0;
    std::uint32_t revision = 0;
    std::vector<ExitId> exits;
  };
  struct ExitSlot {
    std::unique_ptr<Exit> thing;
    std::uint32_t recordedIn = 0;
  };
  struct MemorySlot {
    std::unique_ptr<Memory> thing;
    std::uint32_t recordedIn = 0;
  };
  struct Tally {
    int spaces = 0;
    int rooms = 0;
  };

  SpaceSlot& slot(SpaceId id);
  ExitSlot& slot(ExitId id);
  AreaSlot& slot(AreaId id);
  MemorySlot& slot(MemoryId id) { return memories_[id]; }
  void tally(SpaceId id, const Space& space, int by);
  void letterPassages();
  template <typename Id, typename Thing>
  void record(Images<Id, Thing>& images, Id id, std::unique_ptr<Thing> before);

  std::vector<SpaceSlot> spaces_;
  std::vector<ExitSlot> exits_;
  std::vector<AreaSlot> areas_;
  std::map<MemoryId, MemorySlot> memories_;
  SpatialIndex index_;
  std::array<Tally, limits::floors + 1> tallies_{};
  int rooms_ = 0;
  std::uint32_t revision_ = 0;

  Change open_;
  std::uint32_t changeNumber_ = 0;
  std::size_t firstRoll_ = 0;
};

}  // namespace tenfoot
