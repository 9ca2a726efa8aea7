#pragma once

#include <deque>
#include <set>
#include <string>
#include <vector>

#include "dungeon/dungeon.h"

// A save is one JSON object of lists. Each list is cut into records, so that a browser can store just those that a
// command changed; joining a section's records with commas gives the list again. docs/formats.md has the fields.
namespace tenfoot {

constexpr int saveVersion = 2;

// The back of each is the next to be undone, or redone.
struct History {
  std::deque<Change> done;
  std::deque<Change> undone;
};

// The steps of history are numbered from the making of the dungeon, which is 0. This is the number of the next.
inline std::size_t stepsTaken(const Dungeon& dungeon) { return dungeon.actions.size() + dungeon.header.revisions; }

// The save's lists, in order: one for each kind of record, among others.
const std::vector<std::string_view>& saveSections();

struct Record {
  std::string_view section;
  std::size_t index = 0;
  // Empty for a record that no longer exists.
  std::string text;
};

class UnsavedRecords {
 public:
  UnsavedRecords() = default;
  // For a save that has just been read, all of which is stored.
  UnsavedRecords(const Dungeon& dungeon, const History& history);
  // For a change that has just been done, undone or redone, and is that step of history.
  void mark(const Dungeon& dungeon, const Change& change, std::size_t step);
  void markStep(std::size_t step) { markRecord("history", step); }
  // The own tables that the dungeon or its history has come to use, and those that neither uses any more.
  void markTables(const Dungeon& dungeon, const History& history);
  void markAll(const Dungeon& dungeon, const History& history);
  bool empty() const { return keys_.empty(); }
  std::vector<Record> take(const Dungeon& dungeon, const History& history, std::size_t most);

 private:
  void markRecord(std::string_view section, std::size_t index);
  void markItems(std::string_view section, std::size_t first, std::size_t end);

  // A section is known here by its place in the save.
  std::set<std::pair<std::size_t, std::size_t>> keys_;
  std::set<int> tablesInUse_;
};

std::string writeSave(const Dungeon& dungeon, const History& history);

// Into an empty dungeon. Refuses a file that is foreign, newer or damaged, and says which. Returns its version.
int readSave(std::string_view text, Dungeon& dungeon, History& history);

// Says what a file is, if it is one of the others that Tenfoot writes.
void refuseOurOtherFiles(std::string_view format, bool isExport);

}  // namespace tenfoot
