#include "tables/own/own_tables.h"

#include "support/limits.h"
#include "support/text.h"
#include "tables/columns.h"
#include "tables/markup.h"
#include "tables/meaning/table_reader.h"
#include "tables/own/procedure_copies.h"
#include "tables/own/prose.h"
#include "tables/own/slot_rows.h"
#include "tables/own/variants.h"

namespace tenfoot {
namespace {

const Table& kept(const Source& source, Table fitting) {
  const auto same = std::ranges::find(source.fittings, fitting);
  return same != source.fittings.end() ? *same : source.fittings.emplace_back(std::move(fitting));
}

std::string logName(std::string_view key) { return phrase("own.{}", key); }
std::string nameAgain(std::string_view key) { return phrase("again.{}", key); }

class Laying {
 public:
  Laying(const OwnTables& own, const Theme& base) : own_(own), base_(base) {
    // A theme file's tables are known by their keys, and a renamed table by its old name too.
    for (const OwnTable& table : own.tables) known_[keyFor(table.table().name)] = &table;
    for (const OwnTable& table : own.tables) known_[table.key] = &table;
    std::erase_if(known_, [](const auto& entry) { return entry.second->isCopy(); });
  }

  Theme theme() {
    Theme theme(base_, own_.name, own_.about, own_.settings);
    for (const std::string& name : base_.names()) theme.bind("theme." + name, base_[tagOf(name)]);
    for (const OwnTable& table : own_.tables) {
      if (table.isCopy()) {
        theme.bind(table.key, kept(*table.source, adjusted(table.key, table.table())));
      } else {
        linked_[&table] = linked(table);
      }
    }
    for (const OwnTable& table : own_.tables) {
      if (!table.slot.empty()) handDown(table, table.slot, 0);
    }
    for (const OwnTable& table : own_.tables) {
      if (table.isCopy()) continue;
      const Table& fitting = fit(theme, table, linked_[&table], slots_[&table]);
      theme.bind(logName(table.key), fitting);
      theme.bind(nameAlone(table.key), slots_[&table].empty() ? fitting : fit(theme, table, linked_[&table], ""));
      if (const auto again = withoutRowsThatRoll(linked_[&table], nameAgain(table.key)))
        theme.bind(nameAgain(table.key), fit(theme, table, *again, slots_[&table]));
      if (base_.find(tagOf(table.key)) == nullptr) theme.bind(table.key, fitting);
      if (!table.slot.empty()) theme.bind(table.slot, fitting);
    }
    for (const char* slot : {"water-monsters", "wandering"}) {
      if (own_.replacesBestiary() && own_.inSlot(slot) == nullptr) theme.bind(slot, theme["monsters"_tag]);
    }
    return theme;
  }

 private:
  const Table& fit(Theme& theme, const OwnTable& own, const Table& table, std::string_view slot) const {
    try {
      const Table& shallowest = kept(*own.source, fitted(asOnLevel(table, 0), slot, base_));
      for (const std::string& column : columnsOf(table)) {
        if (const int level = levelOfField(column); level > 0)
          theme.bindLevel(shallowest, level, kept(*own.source, fitted(asOnLevel(table, level), slot, base_)));
      }
      return shallowest;
    } catch (const Refusal& refusal) {
      throw TableFault(refusal.what(), own.key);
    }
  }

  // With every mention of another table as a [reference] that the theme knows.
  Table linked(const OwnTable& own) const {
    Table table = own.table();
    table.id = logName(own.key);
    table.plainDice = !own.noRepeats;
    const TableNamer namer = [&](std::string_view name, Mention mention) -> std::optional<std::string> {
      const auto found = known_.find(keyFor(name));
      const bool shipped = base_.find(tagOf(lowered(name))) != nullptr;
      if (found == known_.end() || (shipped && name.contains('.'))) {
        const bool itself = lowered(name) == own.slot && mention == Mention::InWords;
        return shipped && !itself ? std::optional(std::string(name)) : std::nullopt;
      }
      if (found->second == &own && mention == Mention::InWords) return std::nullopt;
      const std::string& key = found->second->key;
      if (base_.find(tagOf(key)) != nullptr) return logName(key);
      return lowered(name) == key ? std::string(name) : key;
    };
    for (Row& row : table.rows) {
      const std::string times = timesRolledAgain(row.text, table.name);
      const auto rollsAgain = [&](const Row& other) { return !timesRolledAgain(other.text, table.name).empty(); };
      row.text = times.empty() || std::ranges::all_of(own.table().rows, rollsAgain)
                     ? withReferences(row.text, namer)
                     : phrase("[{} x {}]", times, nameAgain(own.key));
      for (auto& [name, value] : row.fields) value = withReferences(value, namer);
    }
    return table;
  }

  // A table that stands in for a row of a slot's table is worded for that slot.
  void handDown(const OwnTable& table, const std::string& slot, int depth) {
    if (depth >= limits::tableDepth || !slots_.try_emplace(&table, slot).second) return;
    const auto follow = [&](std::string_view text) {
      std::string_view name = referenceIn(soleReference(text).value_or("")).table;
      if (name.starts_with("own.")) name.remove_prefix(4);
      const OwnTable* next = own_.find(lowered(name));
      if (next != nullptr && next->slot.empty() && !next->isCopy()) handDown(*next, slot, depth + 1);
    };
    for (const Row& row : linked_[&table].rows) {
      follow(row.text);
      for (const auto& [name, value] : row.fields) follow(levelOfField(name) > 0 ? value : "");
    }
  }

  const OwnTables& own_;
  const Theme& base_;
  std::map<std::string, const OwnTable*> known_;
  std::map<const OwnTable*, Table> linked_;
  std::map<const OwnTable*, std::string> slots_;
};

}  // namespace

const OwnTable* OwnTables::find(std::string_view key) const {
  const auto found = std::ranges::lower_bound(tables, key, {}, &OwnTable::key);
  return found != tables.end() && found->key == key ? &*found : nullptr;
}

const OwnTable* OwnTables::inSlot(std::string_view slot) const {
  const auto found = std::ranges::find(tables, slot, &OwnTable::slot);
  return found != tables.end() ? &*found : nullptr;
}

void OwnTables::put(OwnTable table) {
  std::erase_if(tables, [&](const OwnTable& other) { return other.key == table.key; });
  if (tables.size() >= limits::tables) refuse("a dungeon has at most {} tables of its own", withCommas(limits::tables));
  for (OwnTable& other : tables) {
    if (other.slot == table.slot) other.slot.clear();
  }
  const auto place = std::ranges::lower_bound(tables, table.key, {}, &OwnTable::key);
  tables.insert(place, std::move(table));
}

std::shared_ptr<const Source> sourceOf(Table table) {
  if (table.rows.empty()) refuse("{} has no rows", excerpt(table.name));
  if (table.dice.multiplier != 1) refuse("{} cannot be rolled on multiplied dice", excerpt(table.name));
  if (characterCount(table.name) > limits::nameCharacters)
    refuse("a table's name has at most {} characters", limits::nameCharacters);
  table.id.clear();
  for (Row& row : table.rows) {
    try {
      if (trimmed(row.text).empty()) refuse("it has no text");
      checkMarkup(row.text);
      Fields fields;
      for (const auto& [name, value] : row.fields) {
        checkMarkup(value);
        if (fields.size() >= limits::columns) refuse("more than the limit of {} columns", limits::columns);
        if (!value.empty()) setField(fields, columnName(name), value);
      }
      for (const std::string_view amount : {"number", "value"}) parseExpression(row.field(amount));
      // Only a procedure's own table says what its rows mean.
      row = {.from = row.from, .to = row.to, .text = std::move(row.text), .fields = std::move(fields)};
    } catch (const Refusal& refusal) {
      refuse("{}, row {}: {}", table.name, rangeText(row.from, row.to), refusal.what());
    }
  }
  orderFields(table, columnsOf(table));
  return std::make_shared<const Source>(std::move(table));
}

Theme layOver(const OwnTables& own, const Theme& base) { return Laying(own, base).theme(); }

std::string nameAlone(std::string_view key) { return phrase("alone.{}", key); }

}  // namespace tenfoot
