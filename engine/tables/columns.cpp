#include "tables/columns.h"

#include <array>
#include <map>

#include "support/limits.h"

#include "support/scan.h"
#include "support/sorting.h"
#include "support/text.h"
#include "tables/reading/keys.h"
#include "tables/reading/titles.h"

namespace tenfoot {
namespace {

// Each field, and then what else people call it.
constexpr auto spellings =
    std::to_array<std::string_view>({"plural",
                                     "level,lvl,lv,monster level",
                                     "hd,hit dice",
                                     "ac,armour class,armor class,armour,armor",
                                     "attacks,attack,atk,att",
                                     "hp,hit points",
                                     "damage,dmg,dam",
                                     "bonus,attack bonus,to hit,ab",
                                     "thac0,thaco",
                                     "saves,saving throws,sv",
                                     "xp,exp,experience",
                                     "stats,statistics,stat block,stat line,statblock",
                                     "morale,ml",
                                     "move,mv,movement,speed",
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
                                     "value,gp,worth,value gp,value (gp),gp value,price,cost",
                                     "power,powers",
                                     "aim,goal,wants",
                                     "sign",
                                     "lock"});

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
  const bool taken = scan::isOneOf(name, {"", "text", "roll", "weight", "means", "values", "from", "to", "fields"});
  return taken ? name + ':' : name;
}

std::string columnHeader(std::string_view name) {
  std::string header = capitalised(scan::stripped(name, ":"));
  if (scan::isOneOf(name, {"hd", "ac", "cr", "hp", "xp"})) header[1] = capitalised(name.substr(1))[0];
  return header;
}

bool namesOnlyTheText(std::string_view header) {
  return scan::isOneOf(lowered(header), {"text", "result", "results", "name", "entry", "outcome", "item"});
}

bool isHeaderWord(std::string_view cell) {
  const std::string name = lowered(reading::readTitle(cell).name);
  return !cell.empty() && (namesOnlyTheText(name) || !fieldFor(cell).empty() ||
                           scan::isOneOf(name, {"", "range", "rolls", "d", "from", "min", "low", "to", "max", "high",
                                                "weight", "weighting", "frequency", "chance", "description"}));
}

bool isTerrainHeader(std::string_view header) {
  return scan::isOneOf(lowered(header), {"terrain", "region", "biome", "environment", "habitat", "table"});
}

bool isCoin(std::string_view cell) { return scan::isOneOf(lowered(cell), {"cp", "sp", "ep", "gp", "pp"}); }

bool isUnit(std::string_view cell) {
  cell = scan::stripped(cell, "().");
  return isCoin(cell) || scan::isOneOf(lowered(cell), {"lb", "lbs", "kg", "ft", "feet", "cn", "coins"});
}

std::optional<int> weightIn(std::string_view cell) {
  using namespace scan;
  const std::string_view whole = takeWhile(cell, isDigit);
  const std::string part(takeAny(cell, {".", ","}) ? takeWhile(cell, isDigit) : "");
  if (!isOneOf(trimmed(cell), {"", "%"}) || whole.size() > 5 || (whole.empty() && part.empty())) return std::nullopt;
  const int hundredths = parseInteger(whole).value_or(0) * 100 + *parseInteger((part + "00").substr(0, 2));
  return hundredths == 0 && part.find_first_not_of('0') != std::string::npos ? 1 : hundredths;
}

std::optional<NamedLevel> levelNamedIn(std::string_view text) {
  using namespace scan;
  const std::string lower = lowered(text.substr(0, limits::nameCharacters));
  for (std::size_t at = 0; at < lower.size() && lower.size() == text.size(); ++at) {
    if (at > 0 && isInWord(lower[at - 1])) continue;
    std::string_view rest = std::string_view(lower).substr(at);
    std::optional<reading::Key> key;
    if (takeAny(rest, {"dungeon level", "levels", "level", "lvl", "lv", "floors", "floor", "depth", "l"})) {
      rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(" .")));
      key = reading::takeKey(rest);
    } else if (const auto number = parseInteger(takeWhile(rest, isDigit));
               number && takeAny(rest, {"st", "nd", "rd", "th"}) && takeAny(rest, {" level", "-level", " floor"})) {
      key = reading::Key{{{*number, *number}}};
    }
    if (!key || key->from() < 1 || key->from() > limits::level) continue;
    key->padded = false;
    const auto part = [](std::string_view words) { return std::string(stripped(words, " ,:-()")); };
    return NamedLevel{key->from(), "level " + keyText(*key),
                      joined({part(text.substr(0, at)), part(text.substr(text.size() - rest.size()))}, " ")};
  }
  return std::nullopt;
}

int levelOfField(std::string_view name) {
  const auto named = name.starts_with("level ") ? levelNamedIn(name) : std::nullopt;
  return named && named->others.empty() ? named->level : 0;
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
