#pragma once

#include <string>
#include <string_view>
#include <vector>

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
};

// Refuses the marks that decoding leaves in a file that was not UTF-8.
void checkDecoded(std::string_view text);

// A procedure may add to a roll, so its table may have rows that the dice alone cannot reach.
enum class Reach : bool { DiceAlone, Modified };

// Every table in plain text, Markdown, CSV or JSON. Refuses a fault, naming its line and the numbers concerned.
std::vector<ReadTable> readTables(std::string_view text, Reach reach = Reach::DiceAlone);

}  // namespace tenfoot
