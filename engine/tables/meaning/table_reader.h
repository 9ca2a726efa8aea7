#pragma once

#include "tables/meaning/decision.h"
#include "tables/table.h"

namespace tenfoot {

struct ReadTable {
  // It has no id yet.
  Table table;
  // Where each row stood, and what those numbers count: lines, or a JSON file's results.
  std::vector<int> lines;
  std::string_view unit = "line";
  // False if its name was made up.
  bool named = true;
  // Whatever was assumed or left out, in sentences.
  std::vector<std::string> notes;
  // Which of the reading's grids it came from.
  std::size_t grid = 0;
  // It only chooses, by level, among so many of the tables just before it.
  std::size_t gathers = 0;
};

struct ReadGrid {
  reading::Grid grid;
  Decision decision;
  // Why it gave no table, or not all of its tables: the line and the numbers concerned.
  std::string problem;
  bool mayBeMended = false;

  // "Moods", or else "Table 2".
  std::string name;
};

struct TableReading {
  std::vector<ReadGrid> grids;
  // No two have the same name.
  std::vector<ReadTable> tables;

  // Of the whole text, with the grids that gave no table.
  std::vector<std::string> notes() const;
  // Refuses if there is none, with the first grid's problem.
  void expectTables() const;
};

// Refuses the marks that decoding leaves in a file that was not UTF-8.
void checkDecoded(std::string_view text);

// A procedure may add to a roll, so its table may have rows that the dice alone cannot reach.
enum class Reach : bool { DiceAlone, Modified };

// Every table in a text of any format. It refuses only a text that cannot be read at all, or a senseless correction.
TableReading readTables(std::string_view text, const std::vector<Correction>& corrections = {},
                        Reach reach = Reach::DiceAlone);

// For that: makes references of the tables' links to each other, and gathers those that are by level.
void linkTables(TableReading& reading);

// "Goblin Tricks!" is known as "goblin tricks!".
std::string keyFor(std::string_view name);

}  // namespace tenfoot
