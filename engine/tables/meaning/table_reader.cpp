#include "tables/meaning/table_reader.h"

#include <set>

#include "support/text.h"
#include "tables/meaning/assembly.h"
#include "tables/reading/formats.h"

namespace tenfoot {
namespace {

char separatorIn(const std::vector<Correction>& corrections) {
  constexpr std::array<std::string_view, 5> names{"comma", "semicolon", "tab", "bar", "none"};
  char separator = '\0';
  for (const Correction& correction : corrections) {
    if (correction.separator.empty()) continue;
    const auto known = std::ranges::find(names, correction.separator);
    if (known == names.end())
      refuse("there is no separator {}; choose comma, semicolon, tab, bar or none", excerpt(correction.separator));
    separator = ",;\t|\n"[known - names.begin()];
  }
  return separator;
}

std::optional<reading::StatedDice> diceIn(const std::vector<Correction>& corrections) {
  std::optional<reading::StatedDice> dice;
  for (const Correction& correction : corrections) {
    if (correction.dice.empty()) continue;
    dice = reading::readTitle(correction.dice).dice;
    if (!dice) refuse("{} is not dice such as d20 or 2d6", excerpt(correction.dice));
  }
  return dice;
}

void readGrid(TableReading& reading, reading::Grid grid, const std::vector<Correction>& corrections, Reach reach) {
  const auto dice = diceIn(corrections);
  Decision decision = decide(grid, corrections);
  ReadGrid& read = reading.grids.emplace_back(std::move(grid), std::move(decision));
  read.name = read.decision.title.name;
  const auto attempt = [&](const std::string& subject, const std::function<void()>& step) {
    try {
      step();
    } catch (const reading::RollFault& fault) {
      read.mayBeMended = true;
      if (read.problem.empty()) read.problem = subject + fault.what();
    } catch (const Refusal& refusal) {
      if (read.problem.empty()) read.problem = subject + refusal.what();
    }
  };
  std::vector<reading::Draft> drafts;
  if (!read.decision.isIgnored) {
    attempt("", [&] {
      drafts = assembled(read.grid, read.decision);
      if (drafts.empty()) refuse("{} {}: the table has no rows", read.grid.unit, read.grid.records.back().line);
    });
  }
  for (reading::Draft& draft : drafts) {
    if (read.name.empty() && drafts.size() == 1) read.name = draft.title.name;
    if (dice) draft.title.dice = dice;
    draft.unit = read.grid.unit;
    draft.reach = reach;
    draft.mend = read.decision.mend;
    attempt(drafts.size() > 1 ? draft.title.name + ", " : "", [&] {
      reading.tables.push_back(reading::finished(std::move(draft)));
      reading.tables.back().grid = reading.grids.size() - 1;
    });
  }
  if (reading.tables.size() > limits::tables)
    refuse("it holds more than the limit of {} tables", withCommas(limits::tables));
}

bool isUsable(const std::string& name) { return !name.empty() && characterCount(name) < limits::nameCharacters - 4; }

void nameAll(TableReading& reading) {
  for (std::size_t at = 0; at < reading.grids.size(); ++at) {
    std::string& name = reading.grids[at].name;
    if (!isUsable(name)) name = reading.grids.size() == 1 ? "Table" : phrase("Table {}", at + 1);
  }
  std::set<std::string> taken;
  for (ReadTable& read : reading.tables) {
    read.named = isUsable(read.table.name);
    const std::string wanted = read.named ? read.table.name : reading.grids[read.grid].name;
    read.table.name = wanted;
    for (int number = 2; !taken.insert(keyFor(read.table.name)).second; ++number)
      read.table.name = phrase("{} {}", wanted, number);
  }
}

}  // namespace

void checkDecoded(std::string_view text) {
  if (text.contains('\0'))
    refuse("it is not text, or is UTF-16 without a byte-order mark. Save it as UTF-8 (in Excel, \"CSV UTF-8\")");
  if (const std::size_t at = text.find("\ufffd"); at != std::string_view::npos) {
    refuse(
        "line {}: a letter cannot be read, because the file is in an old encoding such as Windows-1252. Save it as "
        "UTF-8 (in Excel, \"CSV UTF-8\")",
        std::ranges::count(text.substr(0, at), '\n') + 1);
  }
}

TableReading readTables(std::string_view text, const std::vector<Correction>& corrections, Reach reach) {
  if (text.size() > limits::tableBytes)
    refuse("it is larger than the limit of {} MB", limits::tableBytes / limits::megabyte);
  checkDecoded(text);
  TableReading reading;
  for (reading::Grid& whole : reading::gridsIn(text, separatorIn(corrections))) {
    for (reading::Grid& grid : tablesWithin(std::move(whole))) {
      std::vector<Correction> own = corrections;
      std::erase_if(own, [&](const Correction& each) { return each.table != std::ssize(reading.grids) + 1; });
      readGrid(reading, std::move(grid), own, reach);
    }
  }
  if (reading.grids.empty()) refuse("it holds no table: there are no rows");
  for (const Correction& correction : corrections) {
    if (correction.table > std::ssize(reading.grids))
      refuse("there is no table {} to correct; it holds {}", correction.table, reading.grids.size());
  }
  nameAll(reading);
  linkTables(reading);
  return reading;
}

std::vector<std::string> TableReading::notes() const {
  std::vector<std::string> all;
  std::vector<std::string> asides;
  auto table = tables.begin();
  for (std::size_t at = 0; at < grids.size(); ++at) {
    const ReadGrid& read = grids[at];
    const auto add = [&](const std::string& name, const std::vector<std::string>& notes) {
      for (const std::string& note : notes)
        all.push_back(grids.size() + tables.size() > 2 ? phrase("{}: {}", name, note) : note);
    };
    if (read.decision.isIgnored) {
      asides.push_back(phrase("{} (table {})", read.grid.records.front().line, at + 1));
      continue;
    }
    if (!read.problem.empty()) all.push_back(phrase("{} (table {}) is left out: {}.", read.name, at + 1, read.problem));
    add(read.name, read.decision.notes);
    for (; table != tables.end() && table->grid == at; ++table) add(table->table.name, table->notes);
  }
  if (!asides.empty())
    all.push_back(phrase("What stands at line{} {} is taken for prose, and left out.", asides.size() > 1 ? "s" : "",
                         listed(asides)));
  return all;
}

void TableReading::expectTables() const {
  if (!tables.empty()) return;
  for (const ReadGrid& read : grids) {
    if (!read.problem.empty()) refuse("{}{}", grids.size() == 1 ? "" : read.name + ", ", read.problem);
  }
  refuse("it holds no table: all of it is left out");
}

std::string keyFor(std::string_view name) {
  std::string key;
  for (const char letter : lowered(name)) {
    const bool gap = (letter >= 0 && letter <= ' ') || std::string_view(".[]{}|\"\\").contains(letter);
    if (!gap || !key.ends_with(' ')) key += gap ? ' ' : letter;
  }
  return trimmed(key).empty() ? "table" : std::string(trimmed(key));
}

}  // namespace tenfoot
