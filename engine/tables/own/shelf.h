#pragma once

#include <set>

#include "support/json_writer.h"
#include "tables/own/own_tables.h"

namespace tenfoot {

// Every edition of a dungeon's own tables since it was opened. A header holds only an edition's number, so undo is
// cheap; and nothing leaves the shelf, because the log points into it. Editions and tables are numbered by their
// content, so each is saved once however many editions share it.
class Shelf {
 public:
  // Edition 0 has no tables.
  int keep(OwnTables edition);
  const OwnTables& operator[](int edition) const;
  const Theme& theme(int edition, const std::string& base) const;

  // Adds the numbers of the edition and of its tables.
  void addRecordsOf(int edition, std::set<int>& numbers) const;
  void writeRecord(JsonWriter& json, int number) const;
  void readRecord(const JsonValue& json);
  // Once every record is read. Refuses an edition that is missing, or lacks a table.
  void expect(int edition);

 private:
  template <typename Same>
  int numberFor(std::string_view json, Same isSame) const;
  int numberOf(const Source& source) const;
  void writeEdition(JsonWriter& json, const OwnTables& edition) const;

  std::map<int, std::shared_ptr<const Source>> sources_;
  std::map<const Source*, int> numbers_;
  std::map<int, OwnTables> editions_{{0, {}}};
  mutable std::map<std::pair<int, std::string>, Theme> themes_;
  // The last that was asked for without tables of the referee's, as it is many times for each room.
  mutable const Theme* shipped_ = nullptr;
  mutable std::string shippedId_;
  // Of editions that have been read: the number of each of their tables, which may come later in the file.
  std::map<int, std::vector<int>> awaited_;
};

}  // namespace tenfoot
