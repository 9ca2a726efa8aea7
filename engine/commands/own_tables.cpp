#include "commands/own_tables.h"

#include "stocking/draw.h"
#include "support/json_reader.h"
#include "support/text.h"
#include "tables/columns.h"
#include "tables/own/adjusting.h"
#include "tables/own/pasting.h"
#include "tables/own/references.h"
#include "tables/own/slots.h"
#include "tables/own/theme_file.h"
#include "tables/scanning.h"

namespace tenfoot {
namespace {

const OwnTable* ownTableNamed(const Dungeon& dungeon, const std::string& name) {
  const OwnTable* own = dungeon.ownTables().find(name);
  return own != nullptr ? own : dungeon.ownTables().find(keyFor(name));
}

OwnTable readOwnTable(const Dungeon& dungeon, const JsonValue& json) {
  if (const OwnTable* own = ownTableNamed(dungeon, json.text())) return *own;
  std::vector<std::string> keys;
  for (const OwnTable& own : dungeon.ownTables().tables) keys.push_back(own.key);
  refuse("the dungeon has no table {} of its own{}", excerpt(json.text()),
         keys.empty() ? "" : "; it has " + listed(keys));
}

void useTables(Dungeon& dungeon, OwnTables own) {
  checkReferences(own, shippedTheme(dungeon.header.theme));
  dungeon.header.tables = dungeon.shelf.keep(std::move(own));
}

// With the fields that a referee would want to hear.
std::string wordingOf(const Drawn& drawn, bool withFields) {
  std::vector<std::string> parts{capitalised(drawn.text())};
  for (const auto& [name, value] : drawn.row().fields) {
    if (withFields && !scan::isOneOf(name, {"plural", "kin", "mind", "size", "mark", "level"}))
      parts.push_back(phrase("{}: {}", columnHeader(name), drawn.field(name)));
  }
  return joined(parts, "\n");
}

}  // namespace

Task addTable(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "text", "name", "slot", "replace", "noRepeats"});
  Dungeon& dungeon = work.dungeon;
  Paste paste{.text = json["text"].text(), .name = json.textOr("name"), .replacing = json.textOr("replace")};
  if (const auto slot = json.find("slot")) paste.slot = slot->text();
  if (const auto noRepeats = json.find("noRepeats")) paste.noRepeats = noRepeats->boolean();
  if (const OwnTable* old = paste.replacing.empty() ? nullptr : ownTableNamed(dungeon, paste.replacing))
    paste.replacing = old->key;
  Pasted pasted = pasteTables(dungeon.ownTables(), dungeon.header.theme, paste);
  std::string label = pasted.isTheme           ? std::string(trimmed("Open the theme " + pasted.own.name))
                      : pasted.keys.size() > 1 ? phrase("Add {} tables", pasted.keys.size())
                                               : phrase("{} the table {}", paste.replacing.empty() ? "Add" : "Edit",
                                                        pasted.own.find(pasted.keys[0])->table().name);
  dungeon.header.theme = pasted.base;
  dungeon.header.tables = dungeon.shelf.keep(std::move(pasted.own));
  return {std::move(label)};
}

Task plugTable(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "table", "slot", "noRepeats"});
  OwnTable table = readOwnTable(work.dungeon, json["table"]);
  if (table.isCopy()) refuse("{} is a copy of a procedure's table, and goes in no slot", table.key);
  const auto noRepeats = json.find("noRepeats");
  const bool keepsSlot = noRepeats && !json.find("slot");
  if (noRepeats) table.noRepeats = noRepeats->boolean();
  if (!keepsSlot) table.slot = slotNamed(shippedTheme(work.dungeon.header.theme), json.textOr("slot"));
  OwnTables own = work.dungeon.ownTables();
  own.put(table);
  useTables(work.dungeon, std::move(own));
  if (keepsSlot) return {phrase("{} repeats in {}", table.noRepeats ? "Avoid" : "Allow", table.table().name)};
  return {table.slot.empty() ? phrase("Unplug {}", table.table().name)
                             : phrase("Use {} for {}", table.table().name, table.slot)};
}

Task removeTable(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "table"});
  const OwnTable table = readOwnTable(work.dungeon, json["table"]);
  OwnTables own = work.dungeon.ownTables();
  std::erase(own.tables, table);
  useTables(work.dungeon, std::move(own));
  return {phrase("Remove {} {}", table.isCopy() ? "the copy of" : "the table", table.table().name)};
}

Task rollTable(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "table", "level"});
  const Dungeon& dungeon = work.dungeon;
  const std::string name = json["table"].text();
  const OwnTable* own = ownTableNamed(dungeon, name);
  const Tag tag = tagOf(own != nullptr && !own->isCopy() ? nameAlone(own->key) : lowered(name));
  const Table* table = dungeon.theme().find(tag);
  if (table == nullptr || table->rows.empty()) refuse("there is no table {}", excerpt(name));
  work.dice.askOnlyFor(nullptr);
  const Drawn drawn(work, tag, json.integerOr("level", 1, limits::level, dungeon.header.level));
  const bool isProcedures = commonTheme().find(tagOf(table->id)) != nullptr && !table->id.starts_with("common.");
  const std::string label = phrase("{}: {}", table->name, wordingOf(drawn, !isProcedures));
  return {.label = label, .soloLabel = label};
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

void chooseTheme(Dungeon& dungeon, const std::optional<JsonValue>& theme) {
  if (!theme || theme->isText()) {
    dungeon.header.theme = theme ? theme->text() : defaultTheme;
    return;
  }
  ThemeFile file = readThemeFile(*theme);
  dungeon.header.theme = file.base.empty() ? "common" : file.base;
  dungeon.header.tables = dungeon.shelf.keep(std::move(file.own));
}

}  // namespace tenfoot
