#include "tables/own/theme_file.h"

#include "support/json_reader.h"
#include "support/limits.h"
#include "support/text.h"
#include "tables/meaning/table_reader.h"
#include "tables/own/procedure_copies.h"
#include "tables/own/references.h"
#include "tables/own/slots.h"
#include "tables/table_writer.h"

namespace tenfoot {
namespace {

constexpr int themeVersion = 2;
constexpr std::string_view themeFormat = "tenfoot-theme";

void checkFormat(const JsonValue& json) {
  const std::string format = json.textOr("format", themeFormat);
  if (format == "tenfoot") refuse("it is a saved dungeon, not a theme");
  if (format != themeFormat || !json.find("tables")) json.fail(R"(it is not a Tenfoot theme, which has "tables")");
  if (const int version = json.integerOr("version", 1, limits::ids, 1); version > themeVersion) {
    refuse("it was written by a newer Tenfoot (theme version {}; this one reads up to {}). Update Tenfoot to open it",
           version, themeVersion);
  }
  json.allowOnly({"format", "version", "name", "about", "base", "settings", "tables"});
}

OwnTable readOwnTable(const std::string& name, const JsonValue& json, const Theme& base) {
  if (!json.isList()) json.allowOnly({"name", "dice", "columns", "rows", "slot", "noRepeats", "only"});
  OwnTable own{.key = name.contains('.') ? name : keyFor(name), .source = sourceOf(readTable(name, json))};
  own.noRepeats = !json.isList() && json.flag("noRepeats");
  own.only = !json.isList() && json.flag("only");
  if (own.isCopy()) {
    adjusted(name, own.table());
  } else if (const auto slot = json.isList() ? std::nullopt : json.find("slot")) {
    own.slot = slotNamed(base, slot->text());
  } else if (std::ranges::contains(slotsOf(base), own.key)) {
    own.slot = own.key;
  }
  return own;
}

}  // namespace

ThemeFile readThemeFile(const JsonValue& json) {
  checkFormat(json);

  ThemeFile file{json.textOr("base"), {.name = json.textOr("name"), .about = json.textOr("about")}};
  const Theme& base = file.base.empty() ? commonTheme() : shippedTheme(file.base);
  if (const auto settings = json.find("settings")) file.own.settings = readSettings(*settings);
  for (const auto& [name, source] : json["tables"].members()) {
    OwnTable table = readOwnTable(name, source, base);
    // Version 1 had no such slot, so a table of that name was there for others to roll on.
    if (table.slot == "treasure" && json.integerOr("version", 1, themeVersion, themeVersion) == 1) table.slot.clear();
    if (file.own.find(table.key) != nullptr) source.fail(phrase("two tables are called {}", excerpt(table.key)));
    if (!table.slot.empty() && file.own.inSlot(table.slot) != nullptr)
      source.fail(phrase("two tables are in the slot {}", table.slot));
    file.own.put(std::move(table));
  }
  checkReferences(file.own, base);
  return file;
}

ThemeFile readThemeText(std::string_view text) {
  checkDecoded(text);
  ThemeFile file;
  readJson(text, [&](const JsonValue& json) { file = readThemeFile(json); });
  return file;
}

std::optional<ThemeFile> themeFileIn(std::string_view text) {
  if (text.starts_with("\ufeff")) text.remove_prefix(3);
  std::optional<ThemeFile> file;
  if (!trimmed(text).starts_with('{') || !(text.contains("\"tables\"") || text.contains(themeFormat))) return file;
  checkDecoded(text);
  readJson(text, [&](const JsonValue& json) {
    if (!json.find("results")) file = readThemeFile(json);
  });
  return file;
}

std::string writeThemeFile(const OwnTables& own, std::string_view base) {
  JsonWriter json;
  json.beginObject().field("format", themeFormat).field("version", themeVersion);
  json.fieldIfSet("name", own.name).fieldIfSet("about", own.about).field("base", base);
  writeSettings(json, own.settings).key("tables").beginObject();
  for (const OwnTable& table : own.tables) {
    json.key(table.key).beginObject();
    if (!table.isCopy())
      json.field("slot", table.slot).fieldIfSet("noRepeats", table.noRepeats).fieldIfSet("only", table.only);
    writeTableMembers(json, table.table());
    json.endObject();
  }
  return json.endObject().endObject().take() + '\n';
}

}  // namespace tenfoot
