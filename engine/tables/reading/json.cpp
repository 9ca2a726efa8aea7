// Foundry's RollTables and packs, in any version; a table as Tenfoot writes one; and lists in any other JSON.
#include "support/json_reader.h"
#include "support/limits.h"
#include "support/scan.h"
#include "support/text.h"
#include "tables/columns.h"
#include "tables/reading/formats.h"
#include "tables/reading/inline_text.h"
#include "tables/reading/keys.h"

namespace tenfoot::reading {
namespace {

bool linksToTable(const JsonValue& result) {
  return result.textOr("documentCollection") == "RollTable" || result.textOr("collection") == "RollTable" ||
         result.textOr("documentUuid").contains("RollTable.") ||
         result.textOr("documentCollection", result.textOr("collection")).contains("table");
}

std::string foundryText(const JsonValue& result) {
  const std::string text = wordsOf(result.textOr("text"), Dialect::Html);
  const std::string name = text.empty() ? std::string(trimmed(result.textOr("name"))) : text;
  if (linksToTable(result) && !name.empty()) return phrase("[{}]", name);
  const std::string description = text.empty() ? wordsOf(result.textOr("description"), Dialect::Html) : "";
  return description.starts_with(name) ? description : joined({name, description}, ": ");
}

int nextLine(const Grid& grid) { return static_cast<int>(grid.records.size()) + 1; }

bool isScalar(const JsonValue& json) { return !json.isList() && !json.isObject(); }

// A list of two numbers is a range.
std::string cellOf(const JsonValue& json) {
  if (json.isNull() || json.isObject()) return "";
  if (!json.isList()) return wordsOf(json.scalar(), Dialect::Plain);
  std::vector<std::string> parts;
  for (const JsonValue& item : json.items()) parts.push_back(cellOf(item));
  return joined(parts, parts.size() == 2 && parseInteger(parts[0]) && parseInteger(parts[1]) ? " to " : ", ");
}

Grid foundryGrid(const JsonValue& json) {
  const std::string formula = json.textOr("formula");
  Grid grid{.title = {std::string(trimmed(json.textOr("name"))), readTitle(formula).dice},
            .unit = "result",
            .header = {"Weight", "Result"},
            .isFoundrys = true};
  if (!trimmed(formula).empty() && (!grid.title.dice || grid.title.dice->written != trimmed(formula))) {
    grid.title.dice.reset();
    grid.notes.push_back(
        phrase("Its formula, {}, cannot be rolled here, so the dice come from its rows.", excerpt(formula)));
  }
  for (const JsonValue& result : json["results"].items()) {
    if (!result.isObject()) result.fail("it is the id of a result that a pack keeps apart. Export the table itself");
    const auto range = result.find("range");
    const auto figure = range ? range : result.find("weight");
    if (range) grid.header[0] = "Roll";
    grid.add({nextLine(grid), {figure ? cellOf(*figure) : "", foundryText(result)}});
  }
  return grid;
}

Grid ownGrid(const JsonValue& json) {
  const Table table = readTable("", json);
  Grid grid{.title = {table.name, StatedDice{.dice = table.dice, .written = table.dice.text()}},
            .unit = "row",
            .header = {"Roll", "Result"}};
  const std::vector<std::string> columns = columnsOf(table);
  grid.header.insert(grid.header.end(), columns.begin(), columns.end());
  for (const Row& row : table.rows) {
    Record record{nextLine(grid), {keyText({{{row.from, row.to}}}), row.text}};
    for (const std::string& column : columns) record.cells.emplace_back(row.field(column));
    grid.add(std::move(record));
  }
  return grid;
}

// Of words, of lists of cells, or of objects whose keys are the columns.
Grid listGrid(const JsonValue& list, std::string_view name) {
  Grid grid{.title = readTitle(name), .unit = "row"};
  for (const JsonValue& item : list.items()) {
    Record record{nextLine(grid)};
    if (item.isList()) {
      for (const JsonValue& cell : item.items()) record.cells.push_back(cellOf(cell));
    } else if (!item.isObject()) {
      if (grid.header.empty()) grid.header = {"Result"};
      record.cells = {cellOf(item)};
    } else {
      for (const auto& [key, cell] : item.members()) {
        if (grid.header.size() <= limits::columns && !std::ranges::contains(grid.header, key))
          grid.header.push_back(key);
        const auto column = static_cast<std::size_t>(std::ranges::find(grid.header, key) - grid.header.begin());
        record.cells.resize(std::max(record.cells.size(), column + 1));
        record.cells[column] = cellOf(cell);
      }
    }
    grid.add(std::move(record));
  }
  return grid;
}

bool holdsTables(const JsonValue& item) {
  if (!item.isObject()) return false;
  return std::ranges::any_of(item.members(), [](const auto& member) {
    const JsonValue& value = member.second;
    return value.isList() && (scan::isOneOf(member.first, {"results", "rows", "entries"}) ||
                              (value.size() > 2 && !isScalar(value.items().front())));
  });
}

bool isOurs(const JsonValue& rows) {
  return rows.isList() && std::ranges::all_of(rows.items(), [](const JsonValue& row) {
           return row.isText() || (row.isObject() && row.has("text"));
         });
}

bool isFoundrys(const JsonValue& results) {
  return results.isList() && std::ranges::any_of(results.items(), [](const JsonValue& result) {
           return result.isObject() && (result.has("text") || result.has("range"));
         });
}

void addJsonTables(Grids& grids, const JsonValue& json, std::string name) {
  if (isScalar(json)) return;
  if (json.isList()) {
    const std::vector<JsonValue> items = json.items();
    if (!std::ranges::any_of(items, holdsTables)) return addGrid(grids, listGrid(json, name));
    for (const JsonValue& item : items) addJsonTables(grids, item, "");
    return;
  }
  if (json.find("results") && (json.has("formula") || json.has("_id") || isFoundrys(json["results"])))
    return addGrid(grids, foundryGrid(json));
  if (json.find("rows") && isOurs(json["rows"])) return addGrid(grids, ownGrid(json));
  const auto members = json.members();
  if (json.has("format") && cellOf(json["format"]) == "tenfoot") refuse("it is a saved dungeon, not a table");
  if (json.has("cells") || json.has("rects")) refuse("it is a map, not a table. Open it from the library");
  Grid keyed{.title = readTitle(name), .unit = "row", .header = {"Roll", "Result"}};
  for (const auto& [key, value] : members) {
    if (value.isText() && scan::isOneOf(lowered(key), {"name", "title", "caption"})) name = value.text();
    if (isScalar(value) && wholeKey(key)) keyed.add({nextLine(keyed), {key, cellOf(value)}});
  }
  addGrid(grids, std::move(keyed));
  for (const auto& [key, value] : members) {
    const bool isRows = scan::isOneOf(lowered(key), {"rows", "entries", "results", "items", "table", "data", "values"});
    addJsonTables(grids, value, isRows ? name : key);
  }
}

// A row may start with a brace or a bracket too: {a|b}, [gems].
bool looksLikeJson(std::string_view text) {
  text = trimmed(text);
  const bool list = scan::take(text, "[");
  text = trimmed(text);
  if (list && (text.starts_with('"') || text.starts_with(']'))) return true;
  return scan::take(text, "{") && (trimmed(text).empty() || std::string_view("\"'}").contains(trimmed(text)[0]));
}

// A pack has a document to a line. A later line with the same id takes an earlier one's place, or deletes it.
void readPack(const std::vector<std::string_view>& lines, Grids& grids) {
  std::vector<std::string> ids;
  for (const std::string_view line : lines) {
    if (trimmed(line).empty()) continue;
    readJson(line, [&](const JsonValue& json) {
      const std::string id = json.textOr("_id");
      if (const auto old = std::ranges::find(ids, id); !id.empty() && old != ids.end()) {
        grids.erase(grids.begin() + (old - ids.begin()));
        ids.erase(old);
      }
      if (json.find("results")) addGrid(grids, foundryGrid(json));
      ids.resize(grids.size(), id);
    });
  }
}

}  // namespace

Grids readJsonTables(std::string_view text) {
  Grids grids;
  if (!looksLikeJson(text)) return grids;
  const std::vector<std::string_view> lines = split(trimmed(text), '\n');
  if (lines.size() > 1 && lines[0].starts_with('{') && trimmed(lines[0]).ends_with('}') &&
      lines.back().starts_with('{')) {
    readPack(lines, grids);
  } else {
    readJson(text, [&](const JsonValue& json) { addJsonTables(grids, json, ""); });
  }
  if (grids.empty()) refuse(R"(it is JSON, but holds no table: it has no "results", "tables" or list of rows)");
  return grids;
}

}  // namespace tenfoot::reading
