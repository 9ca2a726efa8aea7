#include "commands/table_commands.h"

#include "stocking/draw.h"
#include "support/scan.h"
#include "support/text.h"
#include "tables/columns.h"
#include "tables/own/paste.h"
#include "tables/own/procedure_copies.h"
#include "tables/own/references.h"
#include "tables/own/slots.h"
#include "tables/own/theme_file.h"

namespace tenfoot {
namespace {

struct SlotsCodec {
  static void read(const JsonValue& json, std::map<std::string, std::string>& slots) {
    for (const auto& [table, slot] : json.members()) slots[table] = slot.text();
  }
  static void write(JsonWriter& json, const std::map<std::string, std::string>& slots) {
    json.beginObject();
    for (const auto& [table, slot] : slots) json.field(table, slot);
    json.endObject();
  }
};

const OwnTable* ownTableNamed(const Dungeon& dungeon, const std::string& name) {
  const OwnTable* own = dungeon.ownTables().find(name);
  return own != nullptr ? own : dungeon.ownTables().find(keyFor(name));
}

OwnTable existingTable(const Dungeon& dungeon, const std::string& name) {
  if (const OwnTable* own = ownTableNamed(dungeon, name)) return *own;
  std::vector<std::string> keys;
  for (const OwnTable& own : dungeon.ownTables().tables) keys.push_back(own.key);
  refuse("the dungeon has no table {} of its own{}", excerpt(name), keys.empty() ? "" : "; it has " + listed(keys));
}

void useTables(Dungeon& dungeon, OwnTables own) {
  checkReferences(own, shippedTheme(dungeon.header.theme));
  dungeon.header.tables = dungeon.shelf.keep(std::move(own));
}

// With the fields that a referee would want to hear.
std::string wordingOf(const Drawn& drawn, bool withFields) {
  std::vector<std::string> parts{capitalised(drawn.text())};
  for (const auto& [name, value] : drawn.row().fields) {
    if (withFields && !scan::isOneOf(name, {"plural", "kin", "mind", "size", "mark", "arrangement", "level", "special",
                                            "exceptional", "build", "silent"}))
      parts.push_back(phrase("{}: {}", columnHeader(name), drawn.field(name)));
  }
  return joined(parts, "\n");
}

}  // namespace

void command::AddTable::declare(JsonFields& fields) {
  fields.required("text", text);
  fields.optional("name", name);
  fields.optional("slot", slot);
  fields.optional("replace", replace);
  fields.optional("noRepeats", noRepeats);
  fields.optional("corrections", corrections);
  fields.optional("slots", slots, SlotsCodec());
  fields.optional("only", only);
  fields.optional("base", base);
}

Task command::AddTable::start(Work& work) const {
  Dungeon& dungeon = work.dungeon;
  Paste paste{text, corrections, name, slot, replace, slots, noRepeats, only, base};
  if (const OwnTable* old = paste.replacing.empty() ? nullptr : ownTableNamed(dungeon, paste.replacing))
    paste.replacing = old->key;
  Pasted pasted = pasteTables(dungeon.ownTables(), dungeon.header.theme, paste);
  pasted.expectTables();
  std::string label = pasted.isTheme           ? std::string(trimmed("Open the theme " + pasted.own.name))
                      : pasted.keys.size() > 1 ? phrase("Add {} tables", pasted.keys.size())
                                               : phrase("{} the table {}", paste.replacing.empty() ? "Add" : "Edit",
                                                        pasted.own.find(pasted.keys[0])->table().name);
  dungeon.header.theme = pasted.base;
  dungeon.header.tables = dungeon.shelf.keep(std::move(pasted.own));
  std::vector<std::string> news = pasted.warnings;
  for (const ReadGrid& read : pasted.reading.grids) {
    if (!read.problem.empty()) reading::addNote(news, phrase("{} is left out: {}.", read.name, read.problem));
  }
  return {.label = std::move(label), .news = joined(news, " ")};
}

void command::Plug::declare(JsonFields& fields) {
  fields.required("table", table);
  fields.optional("slot", slot);
  fields.optional("noRepeats", noRepeats);
  fields.optional("only", only);
}

Task command::Plug::start(Work& work) const {
  OwnTable plugged = existingTable(work.dungeon, table);
  if (plugged.isCopy()) refuse("{} is a copy of a procedure's table, and goes in no slot", plugged.key);
  const bool keepsSlot = (noRepeats || only) && !slot;
  plugged.noRepeats = noRepeats.value_or(plugged.noRepeats);
  if (!keepsSlot) plugged.slot = slotNamed(shippedTheme(work.dungeon.header.theme), slot.value_or(""));
  if (only.value_or(false) && plugged.slot != "monsters") refuseField("only", "that is for the table of monsters");
  plugged.only = plugged.slot == "monsters" && only.value_or(plugged.only);
  OwnTables own = work.dungeon.ownTables();
  own.put(plugged);
  useTables(work.dungeon, std::move(own));
  if (keepsSlot && only) return {plugged.only ? "Use no monsters but yours" : "Use Tenfoot's monsters too"};
  if (keepsSlot) return {phrase("{} repeats in {}", plugged.noRepeats ? "Avoid" : "Allow", plugged.table().name)};
  return {plugged.slot.empty() ? phrase("Unplug {}", plugged.table().name)
                               : phrase("Use {} for {}", plugged.table().name, plugged.slot)};
}

Task command::RemoveTable::start(Work& work) const {
  const OwnTable removed = existingTable(work.dungeon, table);
  const std::string warning = removalWarning(work.dungeon, removed.key);
  OwnTables own = work.dungeon.ownTables();
  std::erase(own.tables, removed);
  useTables(work.dungeon, std::move(own));
  return {.label = phrase("Remove {} {}", removed.isCopy() ? "the copy of" : "the table", removed.table().name),
          .news = warning};
}

void command::RollTable::declare(JsonFields& fields) {
  fields.required("table", table);
  fields.optional("level", level, {1, limits::level});
}

Task command::RollTable::start(Work& work) const {
  const Dungeon& dungeon = work.dungeon;
  const OwnTable* own = ownTableNamed(dungeon, table);
  const Tag tag = tagOf(own != nullptr && !own->isCopy() ? nameAlone(own->key) : lowered(table));
  const Table* found = dungeon.theme().find(tag);
  if (found == nullptr || found->rows.empty()) refuse("there is no table {}", excerpt(table));
  work.dice.askOnlyFor(nullptr);
  const Drawn drawn(work, tag, level != 0 ? level : dungeon.header.level);
  const bool isProcedures = commonTheme().find(tagOf(found->id)) != nullptr && !found->id.starts_with("common.");
  const std::string label = phrase("{}: {}", found->name, wordingOf(drawn, !isProcedures));
  return {.label = label, .soloLabel = label};
}

std::string removalWarning(const Dungeon& dungeon, const std::string& key) {
  std::vector<std::string> others;
  for (const auto& [rolledOn, roller] : tablesRolledOn(dungeon.ownTables(), shippedTheme(dungeon.header.theme))) {
    if (rolledOn == key) others.push_back(roller);
  }
  if (others.empty()) return "";
  return phrase("{} roll{} on {}, and cannot without it.", listed(others), others.size() == 1 ? "s" : "",
                existingTable(dungeon, key).table().name);
}

Table tableShown(const Dungeon& dungeon, const std::string& name) {
  if (const OwnTable* own = ownTableNamed(dungeon, name)) return own->table();
  if (const OwnTable* plugged = name.empty() ? nullptr : dungeon.ownTables().inSlot(name)) return plugged->table();
  if (std::ranges::contains(procedureTableIds(), name)) return outlineOf(procedureTable(name));
  const Table* table =
      shippedTheme(dungeon.header.theme).find(tagOf(name.starts_with("theme.") ? name.substr(6) : name));
  if (table == nullptr || table->rows.empty()) refuse("there is no table {}", excerpt(name));
  return *table;
}

}  // namespace tenfoot
