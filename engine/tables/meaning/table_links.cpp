#include <map>
#include <set>

#include <ranges>
#include "support/scan.h"
#include "support/text.h"
#include "tables/columns.h"
#include "tables/markup.h"
#include "tables/meaning/table_reader.h"
#include "tables/theme.h"

namespace tenfoot {
namespace {

std::string referenceTo(const Table& table) {
  return phrase("[{}]", table.name.find_first_of("[]{}|") == std::string::npos ? table.name : keyFor(table.name));
}

// Obsidian's links, which the readers have left as [^id] or [2 x ^id].
void followAnchors(const TableReading& reading, std::string& text) {
  for (std::size_t caret = text.find('^'); caret != std::string::npos; caret = text.find('^', caret + 1)) {
    const std::size_t end = text.find_first_of("] [^", caret + 1);
    const std::string_view before = std::string_view(text).substr(0, caret);
    if (scan::letterAt(text, end) != ']' || !(before.ends_with('[') || before.ends_with(" x "))) continue;
    const std::string id = text.substr(caret + 1, end - caret - 1);
    const auto target = std::ranges::find(reading.tables, id, [&](const ReadTable& other) -> const std::string& {
      return reading.grids[other.grid].grid.anchor;
    });
    text.replace(caret, end - caret,
                 target == reading.tables.end() ? id : scan::stripped(referenceTo(target->table), "[]"));
  }
}

// Only a later table is meant, so that this alone can make no circle.
void linkBareNames(TableReading& reading) {
  std::map<std::string, const Table*> later;
  for (ReadTable& read : std::views::reverse(reading.tables)) {
    for (Row& row : read.table.rows) {
      const auto target = row.text.contains('[') ? later.end() : later.find(keyFor(row.text));
      if (target == later.end()) continue;
      reading::addNote(read.notes, phrase("{} is read as a roll on that table.", excerpt(row.text)));
      row.text = referenceTo(*target->second);
    }
    if (read.named) later[keyFor(read.table.name)] = &read.table;
  }
}

bool isKnownMarkup(std::string_view inside) {
  return inside.contains('|') || isDice(inside) || inside == "level" ||
         scan::takeAny(inside, {"*", "the ", "save ", "harm ", "ac ", "drain "});
}

// Another program's calls and sums would otherwise come up in the key unannounced.
void noteStrayMarkup(TableReading& reading) {
  std::set<std::string> names;
  for (const ReadTable& read : reading.tables) names.insert(keyFor(read.table.name));
  const auto isTable = [&](std::string_view inside) {
    const std::string_view name = referenceIn(inside).table;
    return parseInteger(scan::stripped(name, "+")) || names.contains(keyFor(name)) || name.contains('.') ||
           name == "classics" || commonTheme().find(tagOf(lowered(name))) != nullptr;
  };
  for (ReadTable& read : reading.tables) {
    for (const Row& row : read.table.rows) {
      const std::string_view text = row.text;
      for (std::size_t open = text.find_first_of("[{"); open != std::string_view::npos;
           open = text.find_first_of("[{", open + 1)) {
        const bool isCall = text[open] == '[';
        const std::size_t end = text.find_first_of(isCall ? "[]" : "{}", open + 1);
        if (end == std::string_view::npos) break;
        const std::string_view inside = text.substr(open + 1, end - open - 1);
        if (text[end] == text[open] || (isCall ? isTable(inside) : isKnownMarkup(inside))) continue;
        reading::addNote(
            read.notes,
            excerpt(inside) + (isCall ? " is not among these tables, and stays as text unless the dungeon has it."
                                      : " is neither dice nor a choice, and stays as text."));
      }
    }
  }
}

// How many tables, from this one on, are the same table for deeper and deeper levels.
std::size_t runOfLevels(std::span<const ReadTable> tables) {
  std::optional<NamedLevel> above;
  std::size_t count = 0;
  for (const ReadTable& read : tables) {
    const auto named = levelNamedIn(read.table.name);
    if (!named || (above && (named->level <= above->level || named->others != above->others))) break;
    above = named;
    ++count;
  }
  return count;
}

void gatherLevels(TableReading& reading) {
  std::vector<ReadTable>& tables = reading.tables;
  for (std::size_t at = 0; at < tables.size(); ++at) {
    const auto run = std::span(tables).subspan(at, runOfLevels(std::span(tables).subspan(at)));
    if (run.size() < 2) continue;
    const std::string others = levelNamedIn(run[0].table.name).value_or(NamedLevel()).others;
    const std::string name = others.empty() ? reading.grids[run[0].grid].grid.section : others;
    Row row{.from = 1, .to = 1, .text = referenceTo(run[0].table)};
    for (const ReadTable& read : run.subspan(1))
      row.fields.emplace_back(levelNamedIn(read.table.name).value_or(NamedLevel()).field, referenceTo(read.table));
    ReadTable gathering{
        .table = {.name = capitalised(trimmed(name + " by level")), .dice = d(1, 1), .rows = {row}},
        .lines = {run[0].lines[0]},
        .unit = run[0].unit,
        .notes = {phrase("This is added, to roll on whichever of the {} is for the room's level.", run.size())},
        .grid = run.back().grid,
        .gathers = run.size()};
    at += run.size();
    const auto isNamesake = [&](const ReadTable& read) {
      return keyFor(read.table.name) == keyFor(gathering.table.name);
    };
    while (std::ranges::any_of(tables, isNamesake)) gathering.table.name += '+';
    tables.insert(tables.begin() + static_cast<std::ptrdiff_t>(at), std::move(gathering));
  }
}

}  // namespace

void linkTables(TableReading& reading) {
  for (ReadTable& read : reading.tables) {
    for (Row& row : read.table.rows) {
      followAnchors(reading, row.text);
      for (auto& [name, value] : row.fields) followAnchors(reading, value);
    }
  }
  linkBareNames(reading);
  noteStrayMarkup(reading);
  gatherLevels(reading);
}

}  // namespace tenfoot
