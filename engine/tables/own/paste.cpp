#include "tables/own/paste.h"

#include "support/limits.h"
#include "support/text.h"
#include "tables/own/procedure_copies.h"
#include "tables/own/references.h"
#include "tables/own/slots.h"
#include "tables/own/theme_file.h"
#include "tables/reading/table_reader.h"
#include "tables/table_writer.h"

namespace tenfoot {
namespace {

void addThemeFile(Pasted& pasted, ThemeFile file) {
  pasted.isTheme = true;
  if (!file.base.empty()) pasted.base = file.base;
  pasted.own.name = file.own.name;
  pasted.own.about = file.own.about;
  pasted.own.settings = file.own.settings;
  for (OwnTable& table : file.own.tables) {
    const OwnTable* old = pasted.own.find(table.key);
    if (old != nullptr && old->table() != table.table())
      pasted.notes.push_back(phrase("It replaces your {}.", old->table().name));
    pasted.keys.push_back(table.key);
    pasted.own.put(std::move(table));
  }
  checkReferences(pasted.own, shippedTheme(pasted.base));
}

void addCopy(Pasted& pasted, const Paste& paste) {
  const Table& original = procedureTable(paste.replacing);
  std::vector<ReadTable> read = readTables(paste.text, Reach::Modified);
  if (read.size() > 1)
    refuse("line {}: a second table starts here, and only one can take this one's place", read[1].lines[0]);
  adjusted(original.id, read[0].table, read[0].lines);
  read[0].table.name = original.name;
  for (Row& row : read[0].table.rows) row.fields.clear();
  pasted.own.put({.key = original.id, .source = sourceOf(std::move(read[0].table))});
  pasted.keys = {original.id};
  pasted.notes = std::move(read[0].notes);
}

std::string unusedName(const OwnTables& own, const std::string& wanted) {
  std::string name = wanted;
  for (int number = 2; own.find(keyFor(name)) != nullptr; ++number) name = phrase("{} {}", wanted, number);
  return name;
}

void addReadTables(Pasted& pasted, const Paste& paste) {
  const Theme& base = shippedTheme(pasted.base);
  std::vector<ReadTable> tables = readTables(paste.text);
  for (ReadTable& read : tables) {
    OwnTable own;
    if (pasted.keys.empty()) {
      if (const OwnTable* old = pasted.own.find(paste.replacing)) {
        own = *old;
        if (!read.named) read.table.name = old->table().name;
      } else if (!paste.replacing.empty()) {
        refuse("there is no table {}", excerpt(paste.replacing));
      }
      if (paste.slot) own.slot = slotNamed(base, *paste.slot);
      if (!read.named && own.key.empty() && !own.slot.empty())
        read.table.name = "My " + lowered(base[tagOf(own.slot)].name);
      if (!trimmed(paste.name).empty()) read.table.name = trimmed(paste.name);
    }
    if (own.key.empty()) {
      read.table.name = unusedName(pasted.own, read.table.name);
      own.key = keyFor(read.table.name);
    }
    for (const std::string& note : read.notes)
      pasted.notes.push_back(tables.size() == 1 ? note : phrase("{}: {}", read.table.name, note));
    own.noRepeats = paste.noRepeats.value_or(own.noRepeats);
    own.source = sourceOf(std::move(read.table));
    pasted.keys.push_back(own.key);
    pasted.own.put(std::move(own));
  }
  checkReferences(pasted.own, base, [&](const Table& table, std::size_t row) -> std::string {
    for (std::size_t at = 0; at < tables.size(); ++at) {
      if (table.id == "own." + pasted.keys[at]) return phrase("{} {}", tables[at].unit, tables[at].lines[row]);
    }
    return "";
  });
}

}  // namespace

Pasted pasteTables(const OwnTables& own, const std::string& base, const Paste& paste) {
  if (paste.text.size() > limits::tableBytes)
    refuse("it is larger than the limit of {} MB", limits::tableBytes / limits::megabyte);
  Pasted pasted{own, base};
  if (paste.replacing.contains('.')) {
    addCopy(pasted, paste);
  } else if (auto file = themeFileIn(paste.text)) {
    addThemeFile(pasted, std::move(*file));
  } else {
    addReadTables(pasted, paste);
  }
  return pasted;
}

std::string describeTables(std::string_view text) {
  const Pasted pasted = pasteTables({}, std::string(defaultTheme), {.text = text});
  JsonWriter json;
  json.beginObject().key("notes").list(pasted.notes).key("tables").beginList();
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
