#pragma once

#include <span>

#include "tables/reading/grid.h"

namespace tenfoot::reading {

// The grids in a text of any format. With a separator it is taken for CSV, or if that is '\n' for plain lines.
Grids gridsIn(std::string_view text, char separator = '\0');

// For that: a reader for each format, which gives nothing for text of another.

struct Line {
  int number = 0;
  std::string text;
};
using Lines = std::span<const Line>;

Grids readJsonTables(std::string_view text);
Grids readInspirationPad(Lines lines);
Grids readPerchance(Lines lines);
Grids readCsv(std::string_view text, char separator);
Grids readPlain(Lines lines);

// Markdown and HTML are prose with tables in it. Each passage is the prose above one, or after the last.
struct Passage {
  std::vector<Line> prose;
  Grid grid;
};
using Document = std::vector<Passage>;

Document readMarkdown(Lines lines);
bool looksLikeHtml(std::string_view text);
// Goes on from the document's last passage.
void readHtml(std::string_view html, int firstLine, Document& document);
// Its tables, named by their captions, and its lists.
Grids gridsOf(Document document);

}  // namespace tenfoot::reading
