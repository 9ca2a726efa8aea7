#include "tables/own/paste.h"

#include "support/limits.h"
#include "support/text.h"
#include "tables/own/procedure_copies.h"
#include "tables/own/prose.h"
#include "tables/own/references.h"
#include "tables/own/slots.h"
#include "tables/own/theme_file.h"
#include "tables/table_writer.h"

namespace tenfoot {
namespace {

void chooseBase(Pasted& pasted, const std::string& wanted) {
  const std::string before = pasted.base;
  const std::string& files = pasted.themesBase;
  // Every file names a base, so the default one says nothing of what its writer wanted.
  pasted.base = !wanted.empty() ? wanted : files.empty() || files == defaultTheme ? before : files;
  const std::string& name = shippedTheme(pasted.base).name();
  if (pasted.base != before) {
    pasted.warnings.push_back(phrase("The theme under it changes from {} to {}.", shippedTheme(before).name(), name));
  } else if (!files.empty() && files != before) {
    pasted.warnings.push_back(phrase("It was made for {}, but {} stays under it.", shippedTheme(files).name(), name));
  }
}

void addThemeFile(Pasted& pasted, ThemeFile file, const std::string& base) {
  pasted.isTheme = true;
  pasted.themesBase = file.base;
  chooseBase(pasted, base);
  pasted.own.name = file.own.name;
  pasted.own.about = file.own.about;
  pasted.own.settings = file.own.settings;
  for (OwnTable& table : file.own.tables) {
    const OwnTable* old = pasted.own.find(table.key);
    if (old != nullptr && old->table() != table.table())
      pasted.warnings.push_back(phrase("It replaces your {}.", old->table().name));
    pasted.keys.push_back(table.key);
    pasted.own.put(std::move(table));
  }
  checkReferences(pasted.own, shippedTheme(pasted.base));
}

void addCopy(Pasted& pasted, const Paste& paste) {
  const Table& original = procedureTable(paste.replacing);
  pasted.reading = readTables(paste.text, paste.corrections, Reach::Modified);
  std::vector<ReadTable>& read = pasted.reading.tables;
  if (read.empty()) return;
  if (read.size() > 1)
    refuse("line {}: a second table starts here, and only one can take this one's place", read[1].lines[0]);
  adjusted(original.id, read[0].table, read[0].lines);
  read[0].table.name = original.name;
  for (Row& row : read[0].table.rows) row.fields.clear();
  pasted.own.put({.key = original.id, .source = sourceOf(read[0].table)});
  pasted.keys = {original.id};
}

// The tables of a text, laid over the dungeon's own.
class Adding {
 public:
  Adding(Pasted& pasted, const Paste& paste)
      : pasted_(pasted), paste_(paste), tables_(pasted.reading.tables), base_(shippedTheme(pasted.base)) {}

  void run() {
    // Each try lays all of the tables out again.
    constexpr int mostTries = 50;
    if (!paste_.replacing.empty() && pasted_.own.find(paste_.replacing) == nullptr)
      refuse("there is no table {}", excerpt(paste_.replacing));
    checkSlots();
    const OwnTables before = pasted_.own;
    for (int tries = 1; !tables_.empty(); ++tries) {
      try {
        return addAll();
      } catch (const TableFault& fault) {
        const auto faulty = std::ranges::find(pasted_.keys, fault.key);
        if (tries == mostTries || (faulty == pasted_.keys.end() && tables_.size() > 1)) throw;
        const auto read = tables_.begin() + (faulty == pasted_.keys.end() ? 0 : faulty - pasted_.keys.begin());
        pasted_.reading.grids[read->grid].problem = fault.what();
        tables_.erase(read);
        pasted_.own = before;
        pasted_.keys.clear();
        pasted_.warnings.clear();
      }
    }
  }

 private:
  void checkSlots() const {
    std::map<std::string, std::string> holders;
    for (const auto& [name, slot] : paste_.slots) {
      const auto isIt = [&](const ReadTable& read) { return keyFor(read.table.name) == keyFor(name); };
      if (std::ranges::none_of(tables_, isIt)) refuse("the text has no table {} that can be read", excerpt(name));
      if (const auto [holder, isNew] = holders.try_emplace(slotNamed(base_, slot), name); !isNew && !slot.empty())
        refuse("{} and {} cannot both be used for {}", holder->second, name, holder->first);
    }
  }

  std::size_t firstTable() const {
    for (std::size_t at = 0; at < tables_.size() && paste_.replacing.empty(); ++at) {
      if (tables_[at].gathers == at && at > 0) return at;
    }
    return 0;
  }

  // All but its rows. `name` becomes what it is to be called.
  OwnTable placeFor(const ReadTable& read, bool isFirst, std::string& name) {
    OwnTable own;
    if (const OwnTable* old = isFirst ? pasted_.own.find(paste_.replacing) : nullptr) {
      own = *old;
      if (!read.named) name = old->table().name;
    }
    // The slot was meant for the first table, and not for the first that could be read.
    const bool isMeant = isFirst && !followsFault(read);
    if (isMeant && paste_.slot) own.slot = slotNamed(base_, *paste_.slot);
    for (const auto& [table, slot] : paste_.slots) {
      if (keyFor(table) == keyFor(read.table.name)) own.slot = slotNamed(base_, slot);
    }
    if (!read.named && own.key.empty() && !own.slot.empty())
      name = "My " + lowered(own.slot == "treasure" ? own.slot : base_[tagOf(own.slot)].name);
    if (isMeant && !trimmed(paste_.name).empty()) name = trimmed(paste_.name);
    if (own.key.empty()) {
      const std::string wanted = name;
      const auto isTaken = [&] {
        const std::string key = keyFor(name);
        return pasted_.own.find(key) != nullptr || std::ranges::contains(pasted_.keys, key);
      };
      for (int number = 2; isTaken(); ++number) name = phrase("{} {}", wanted, number);
      own.key = keyFor(name);
    }
    own.noRepeats = paste_.noRepeats.value_or(own.noRepeats);
    own.only = own.slot == "monsters" && paste_.only.value_or(own.only);
    return own;
  }

  bool followsFault(const ReadTable& read) const {
    return std::ranges::any_of(std::span(pasted_.reading.grids).first(read.grid),
                               [](const ReadGrid& grid) { return !grid.problem.empty(); });
  }

  void addAll() {
    const std::size_t first = firstTable();
    std::vector<std::pair<OwnTable, Table>> added;
    std::map<std::string, std::string> renamed;
    for (const ReadTable& read : tables_) {
      Table table = read.table;
      OwnTable own = placeFor(read, added.size() == first, table.name);
      if (keyFor(table.name) != keyFor(read.table.name)) renamed[keyFor(read.table.name)] = own.key;
      pasted_.keys.push_back(own.key);
      added.emplace_back(std::move(own), std::move(table));
    }
    // They go on rolling on each other, and not on older tables of the same names.
    const TableNamer namer = [&](std::string_view name, Mention) {
      const auto found = renamed.find(keyFor(name));
      return found == renamed.end() ? std::nullopt : std::optional(found->second);
    };
    for (auto& [own, table] : added) {
      for (Row& row : renamed.empty() || added.size() == 1 ? std::span<Row>() : table.rows) {
        row.text = withReferences(row.text, namer);
        for (auto& [name, value] : row.fields) value = withReferences(value, namer);
      }
      try {
        own.source = sourceOf(std::move(table));
      } catch (const Refusal& refusal) {
        throw TableFault(refusal.what(), own.key);
      }
      pasted_.own.put(own);
    }
    checkReferences(pasted_.own, base_, [&](const Table& table, std::size_t row) -> std::string {
      for (std::size_t at = 0; at < tables_.size(); ++at) {
        if (table.id == "own." + pasted_.keys[at]) return phrase("{} {}", tables_[at].unit, tables_[at].lines[row]);
      }
      return "";
    });
    if (paste_.slot && !paste_.slot->empty() && pasted_.reading.grids.size() + tables_.size() > 2) {
      const OwnTable& plugged = added[first].first;
      pasted_.warnings.push_back(plugged.slot.empty()
                                     ? phrase("Nothing is used for {}.", *paste_.slot)
                                     : phrase("{} is the one used for {}.", plugged.table().name, plugged.slot));
    }
  }

  Pasted& pasted_;
  const Paste& paste_;
  std::vector<ReadTable>& tables_;
  const Theme& base_;
};

void describeGrids(JsonWriter& json, const TableReading& reading) {
  json.key("grids").beginList();
  for (const auto& [grid, decision, problem, mayBeMended, name] : reading.grids) {
    json.beginObject().field("name", name).fieldIfSet("ignored", decision.isIgnored).fieldIfSet("problem", problem);
    json.key("columns").beginList();
    for (std::size_t column = 0; column < decision.columns.size(); ++column)
      json.beginObject()
          .field("header", decision.headers[column])
          .field("as", nameOf(decision.columns[column]))
          .endObject();
    json.endList().key("lines").beginList();
    for (std::size_t at = 0; at < decision.rows.size(); ++at)
      json.beginObject().field("line", grid.records[at].line).field("as", nameOf(decision.rows[at])).endObject();
    json.endList().endObject();
  }
  json.endList();
}

}  // namespace

Pasted pasteTables(const OwnTables& own, const std::string& base, const Paste& paste) {
  if (paste.text.size() > limits::tableBytes)
    refuse("it is larger than the limit of {} MB", limits::tableBytes / limits::megabyte);
  Pasted pasted{own, base};
  if (paste.replacing.contains('.')) {
    addCopy(pasted, paste);
  } else if (auto file = themeFileIn(paste.text)) {
    addThemeFile(pasted, std::move(*file), paste.base);
  } else {
    pasted.reading = readTables(paste.text, paste.corrections);
    Adding(pasted, paste).run();
  }
  return pasted;
}

void Pasted::expectTables() const {
  if (!isTheme) reading.expectTables();
}

std::vector<std::string> Pasted::notes() const {
  std::vector<std::string> all = reading.notes();
  all.insert(all.end(), warnings.begin(), warnings.end());
  return all;
}

std::string describeTables(std::string_view text, std::string_view corrections) {
  Paste paste{.text = text};
  readJson(corrections, [&](const JsonValue& list) { Range().read(list, paste.corrections); });
  const Pasted pasted = pasteTables({}, std::string(defaultTheme), paste);
  pasted.expectTables();
  JsonWriter json;
  describeGrids(json.beginObject(), pasted.reading);
  json.key("notes").list(pasted.reading.notes()).key("tables").beginList();
  for (const std::string& key : pasted.keys) {
    const Table& table = pasted.own.find(key)->table();
    json.beginObject().field("name", table.name).field("dice", table.dice.text()).key("rows").beginList();
    for (const Row& row : table.rows) {
      json.beginObject().field("from", row.from).field("to", row.to).field("text", withBareDice(row.text));
      if (!row.fields.empty()) {
        json.key("fields").beginObject();
        for (const auto& [name, value] : row.fields) json.field(name, value);
        json.endObject();
      }
      json.endObject();
    }
    json.endList().endObject();
  }
  return json.endList().endObject().take();
}

}  // namespace tenfoot
