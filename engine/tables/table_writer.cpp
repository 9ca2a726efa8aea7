#include "tables/table_writer.h"

#include "support/scan.h"
#include "support/text.h"
#include "tables/columns.h"

namespace tenfoot {
namespace {

std::string diceTitle(const Expression& dice) {
  const std::string text = dice.text();
  return text.starts_with("1d") ? text.substr(1) : text;
}

std::string onOneLine(std::string text) {
  std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
  return text;
}

std::string markdownCell(const std::string& text) {
  std::string cell;
  for (const char letter : onOneLine(text)) {
    // Only two of them together start a comment.
    if (std::string_view("\\`*_[]<>#&|~=$^!@").contains(letter) || (letter == '%' && text.contains("%%"))) cell += '\\';
    cell += letter;
  }
  return cell;
}

// An apostrophe keeps a spreadsheet from taking the cell for a formula or, like the hit dice 1-1, for a date.
std::string spreadsheetCell(const std::string& text) {
  std::string cell(trimmed(onOneLine(text)));
  const bool formula = !parseInteger(cell) && std::string_view("=+-@").contains(scan::letterAt(cell));
  const bool date = !parseInteger(cell) && !cell.empty() && cell.find_first_not_of("0123456789-/") == std::string::npos;
  if (formula || date) cell.insert(0, "'");
  if (cell.find_first_of("\",;|") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char letter : cell) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

struct RowFormat {
  std::string (*cell)(const std::string&);
  std::string_view start, between, end;

  std::string line(const std::vector<std::string>& cells) const {
    std::string text(start);
    for (const std::string& each : cells) text += phrase("{}{}", &each == cells.data() ? "" : between, cell(each));
    return text + std::string(end);
  }
};

// `rolls` are the first cells of the header.
std::pair<std::string, std::string> headerAndRows(const Table& table, const RowFormat& style,
                                                  std::vector<std::string> rolls) {
  const std::vector<std::string> columns = columnsOf(table);
  std::string rows;
  for (const Row& row : table.rows) {
    std::vector<std::string> cells{rangeText(row.from, row.to)};
    if (rolls.size() == 2) cells = {std::to_string(row.from), std::to_string(row.to)};
    cells.push_back(row.text);
    for (const std::string& column : columns) cells.emplace_back(row.field(column));
    rows += style.line(cells);
  }
  rolls.emplace_back("Result");
  for (const std::string& column : columns) rolls.push_back(columnHeader(column));
  return {style.line(rolls), rows};
}

std::string asMarkdown(const Table& table, std::string (*cell)(const std::string&), const std::string& dice) {
  const auto [header, rows] = headerAndRows(table, {cell, "| ", " | ", " |\n"}, {dice});
  std::string rule = "|";
  for (std::size_t column = columnsOf(table).size() + 2; column > 0; --column) rule += "---|";
  return phrase("## {}\n\n{}{}\n{}", cell(table.name), header, rule, rows);
}

std::string asText(const Table& table) {
  // Columns need a header, and tabs are hard to see and to type on a phone.
  if (!columnsOf(table).empty()) {
    const auto cell = [](const std::string& text) {
      std::string escaped;
      int braces = 0;
      for (const char letter : onOneLine(text)) {
        braces += letter == '{' ? 1 : letter == '}' ? -1 : 0;
        if (std::string_view("\\`*_<").contains(letter) || (letter == '|' && braces <= 0)) escaped += '\\';
        escaped += letter;
      }
      return escaped;
    };
    return asMarkdown(table, cell, table.dice.text());
  }
  std::string text = phrase("{} {}\n", diceTitle(table.dice), onOneLine(table.name));
  for (const Row& row : table.rows) text += phrase("{}: {}\n", rangeText(row.from, row.to), onOneLine(row.text));
  return text;
}

// Its Dice Roller finds a table by the id below it, and writes d66 as 1d66%.
std::string forObsidian(const Table& table) {
  std::string id;
  for (const char letter : lowered(table.name)) {
    if (scan::isInWord(letter) || (!id.empty() && !id.ends_with('-'))) id += scan::isInWord(letter) ? letter : '-';
  }
  id = scan::stripped(id, "-");
  // An id has only Latin letters, which may not tell this name from another.
  if (id.empty() || std::ranges::any_of(table.name, [](unsigned char letter) { return letter > '~'; }))
    id = joined({id, std::to_string(static_cast<std::uint64_t>(tagOf(table.name)) % 1'000'000)}, "-");
  const std::string dice = table.dice.digits ? phrase("1{}%", table.dice.text()) : table.dice.text();
  return phrase("{}\n^{}\n", asMarkdown(table, markdownCell, "dice: " + dice), id);
}

constexpr RowFormat csvFormat{spreadsheetCell, "", ",", "\r\n"};

// Ranges take two columns, because a spreadsheet would make a date of 1-2.
std::string asCsv(const Table& table) {
  const auto [header, rows] = headerAndRows(table, csvFormat, {phrase("From ({})", table.dice.text()), "To"});
  std::vector<std::string> title(columnsOf(table).size() + 3);
  title[0] = table.name;
  // Without the byte-order mark, Excel takes it for Windows-1252.
  return "\ufeff" + csvLine(title) + header + rows;
}

}  // namespace

std::string csvLine(const std::vector<std::string>& cells) { return csvFormat.line(cells); }

std::string writeTable(const Table& table, TableFormat format) {
  if (format == TableFormat::Text) return asText(table);
  return format == TableFormat::Csv ? asCsv(table) : forObsidian(table);
}

void writeTableMembers(JsonWriter& json, const Table& table) {
  json.field("name", table.name).field("dice", table.dice.text());
  if (const auto columns = columnsOf(table); columns.size() > 1) json.key("columns").list(columns);
  json.key("rows").beginList();
  for (const Row& row : table.rows) {
    json.beginObject().field("roll", rangeText(row.from, row.to)).field("text", row.text);
    for (const auto& [name, value] : row.fields) json.field(name, value);
    json.endObject();
  }
  json.endList();
}

std::string withBareDice(std::string_view text) {
  constexpr std::size_t longestDice = 24;
  std::string bare;
  for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
    const std::size_t close = text.substr(open, longestDice).find('}');
    const std::string_view inside = close == std::string_view::npos ? "" : text.substr(open + 1, close - 1);
    const bool dice = parseExpression(inside).has_value();
    bare += text.substr(0, open);
    bare += dice ? inside : "{";
    text.remove_prefix(open + (dice ? close : 0) + 1);
  }
  return bare + std::string(text);
}

}  // namespace tenfoot
