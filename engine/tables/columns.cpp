#include "tables/columns.h"

#include <array>
#include <map>

#include "support/limits.h"

#include "support/sorting.h"
#include "support/text.h"
#include "tables/scan.h"

namespace tenfoot {
namespace {

// Each field, and then what else people call it.
constexpr std::array<std::string_view, 26> spellings{
    "plural",
    "level,lvl,monster level",
    "hd,hit dice",
    "ac,armour class,armor class,armour,armor",
    "attacks,attack,atk,att",
    "morale,ml",
    "move,mv,movement",
    "alignment,al",
    "cr,challenge,challenge rating",
    "number,no,na,no appearing,number appearing,# appearing,qty,quantity,count",
    "trait,traits",
    "kin",
    "mind",
    "size",
    "look",
    "mark",
    "arrangement",
    "clue",
    "trigger",
    "effect,effects",
    "secret",
    "value,gp,worth,value gp,value (gp),gp value",
    "power,powers",
    "aim,goal,wants",
    "sign",
    "lock"};

}  // namespace

std::string_view fieldFor(std::string_view header) {
  std::string name = lowered(trimmed(header));
  std::erase(name, '.');
  static const auto fields = [] {
    std::map<std::string_view, std::string_view> bySpelling;
    for (const std::string_view names : spellings) {
      for (const std::string_view spelling : split(names, ',')) bySpelling[spelling] = names.substr(0, names.find(','));
    }
    return bySpelling;
  }();
  const auto found = fields.find(name);
  return found == fields.end() ? std::string_view() : found->second;
}

std::string columnName(std::string_view header) {
  if (const std::string_view field = fieldFor(header); !field.empty()) return std::string(field);
  std::string name = lowered(trimmed(header));
  std::erase_if(name, [](char letter) { return letter == '"' || letter == '\\' || (letter >= 0 && letter < ' '); });
  // These mean something else in a theme file's rows.
  const bool taken = scan::isOneOf(name, {"", "text", "roll", "weight", "means", "values", "from", "to"});
  return taken ? name + ':' : name;
}

std::string columnHeader(std::string_view name) {
  return name == "hd" ? "HD" : name == "ac" ? "AC" : name == "cr" ? "CR" : capitalised(scan::stripped(name, ":"));
}

std::vector<std::string> columnsOf(const Table& table) {
  std::vector<std::string> columns;
  for (const Row& row : table.rows) {
    for (const auto& [name, value] : row.fields) {
      if (!std::ranges::contains(columns, name)) columns.push_back(name);
      if (columns.size() > limits::columns)
        refuse("{} has more than the limit of {} columns", table.name, limits::columns);
    }
  }
  return columns;
}

void orderFields(Table& table, const std::vector<std::string>& columns) {
  for (Row& row : table.rows)
    sortBy(row.fields, [&](const auto& field) { return std::ranges::find(columns, field.first); });
}

void setField(Fields& fields, std::string_view name, std::string_view value) {
  for (auto& [key, held] : fields) {
    if (key != name) continue;
    held = joined({held, std::string(value)}, " ");
    return;
  }
  fields.emplace_back(name, value);
}

}  // namespace tenfoot
