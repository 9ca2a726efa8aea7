// Finds a note's pipe tables, also where they are typed more loosely than Markdown allows, and has MD4C read their
// rows.
#include <md4c.h>

#include <utility>

#include "support/scan.h"
#include "support/text.h"
#include "tables/reading/formats.h"
#include "tables/reading/inline_text.h"

namespace tenfoot::reading {
namespace {

using namespace scan;

// MD4C's own limit. A wider table is read as CSV.
constexpr std::ptrdiff_t mostPipes = 128;

// A table may stand in a quotation or a callout.
std::string_view unquoted(const Line& line) {
  std::string_view text = trimmed(line.text);
  while (take(text, ">")) text = trimmed(text);
  return text;
}

bool isDelimiterRow(const Line& line) {
  const std::string_view text = unquoted(line);
  return text.contains('|') && text.contains('-') && text.find_first_not_of("|-:+= \t") == std::string_view::npos;
}

bool startsTable(Lines lines, std::size_t at) {
  if (at + 1 >= lines.size() || !lines[at].text.contains('|')) return false;
  if (std::ranges::count(lines[at].text, '|') >= mostPipes) return false;
  return isDelimiterRow(lines[at + 1]) ||
         (unquoted(lines[at]).starts_with('|') && unquoted(lines[at + 1]).starts_with('|'));
}

// Escapes what is Tenfoot's and not Markdown's: the bars of {a|b}, and the star of 1d6*10.
std::string guardedRow(std::string_view text) {
  constexpr std::size_t longestChoice = 4000;
  std::string row = "| ";
  take(text, "|");
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '\\') {
      row += text.substr(at++, 2);
      continue;
    }
    if (letter == '{') {
      const std::string_view near = text.substr(at, longestChoice);
      depth += near.find('}') < near.find(" | ") ? 1 : 0;
    }
    depth -= letter == '}' && depth > 0 ? 1 : 0;
    const bool multiplies = letter == '*' && isDigit(row.back()) && isDigit(letterAt(text, at + 1));
    if (multiplies || (depth > 0 && (letter == '|' || letter == '*'))) row += '\\';
    // MD4C would pass over a cell with nothing in it.
    if (letter == '|' && row.back() == '|') row += ' ';
    row += letter;
  }
  return row + '\n';
}

// What MD4C reports, kept as it came, because nothing may be thrown through it.
struct Pieces {
  enum class Kind : std::uint8_t { Row, Cell, Text, Code, Markup, Link };
  std::vector<std::pair<Kind, std::string>> all;
  bool inLink = false;

  static int add(void* pieces, Kind kind, std::string text = "") {
    static_cast<Pieces*>(pieces)->all.emplace_back(kind, std::move(text));
    return 0;
  }

  static int enterBlock(MD_BLOCKTYPE type, void* /*detail*/, void* pieces) {
    return type == MD_BLOCK_TR ? add(pieces, Kind::Row) : type == MD_BLOCK_TD ? add(pieces, Kind::Cell) : 0;
  }

  static int enterSpan(MD_SPANTYPE type, void* /*detail*/, void* pieces) {
    if (type != MD_SPAN_WIKILINK && type != MD_SPAN_CODE) return 0;
    static_cast<Pieces*>(pieces)->inLink = true;
    return add(pieces, type == MD_SPAN_CODE ? Kind::Code : Kind::Link);
  }

  static int leaveSpan(MD_SPANTYPE type, void* /*detail*/, void* pieces) {
    if (type == MD_SPAN_WIKILINK || type == MD_SPAN_CODE) static_cast<Pieces*>(pieces)->inLink = false;
    return 0;
  }

  static int text(MD_TEXTTYPE type, const MD_CHAR* letters, MD_SIZE size, void* given) {
    auto& pieces = *static_cast<Pieces*>(given);
    if (!pieces.inLink)
      return add(given, type == MD_TEXT_ENTITY || type == MD_TEXT_HTML ? Kind::Markup : Kind::Text, {letters, size});
    pieces.all.back().second.append(letters, size);
    return 0;
  }
};

std::string wordsOfPiece(Pieces::Kind kind, const std::string& text) {
  switch (kind) {
    case Pieces::Kind::Code: return wordsOfCode(text);
    case Pieces::Kind::Link: return inlineRoll(text);
    case Pieces::Kind::Markup: return wordsOfMarkup(text);
    default: return text;
  }
}

// MD4C drops the cells beyond a header's, so it is given one of ours that is wide enough.
std::vector<Record> cellsOf(const std::vector<const Line*>& rows) {
  std::string body;
  std::ptrdiff_t width = 1;
  for (const Line* line : rows) {
    const std::ptrdiff_t pipes = std::ranges::count(line->text, '|');
    width = std::clamp(pipes + 1, width, mostPipes);
    body += guardedRow(unquoted(*line));
  }
  std::string rule;
  while (width-- > 0) rule += "|---";
  const std::string table = phrase("| a |\n{}|\n{}", rule, body);
  const MD_PARSER parser{.flags = MD_FLAG_TABLES | MD_FLAG_WIKILINKS,
                         .enter_block = Pieces::enterBlock,
                         .leave_block = [](MD_BLOCKTYPE, void*, void*) { return 0; },
                         .enter_span = Pieces::enterSpan,
                         .leave_span = Pieces::leaveSpan,
                         .text = Pieces::text};
  Pieces pieces;
  md_parse(table.data(), static_cast<MD_SIZE>(table.size()), &parser, &pieces);

  std::vector<Record> records;
  bool inOurHeader = true;
  for (const auto& [kind, text] : pieces.all) {
    if (kind == Pieces::Kind::Row) {
      if (!std::exchange(inOurHeader, false)) records.push_back({rows[records.size()]->number});
    } else if (kind == Pieces::Kind::Cell) {
      records.back().cells.emplace_back();
    } else if (!records.empty()) {
      records.back().cells.back() += wordsOfPiece(kind, text);
    }
  }
  return records;
}

// Returns where it ends.
std::size_t readPipeTable(Lines lines, std::size_t start, Grid& grid) {
  std::vector<const Line*> rows;
  std::size_t at = start;
  for (; at < lines.size(); ++at) {
    const bool headsAnother = at + 2 < lines.size() && isDelimiterRow(lines[at + 2]);
    // Pasting may put blank lines between rows.
    if (unquoted(lines[at]).empty() && at + 1 < lines.size() && unquoted(lines[at + 1]).starts_with('|') &&
        !headsAnother)
      continue;
    if (!lines[at].text.contains('|')) break;
    if (std::ranges::count(lines[at].text, '|') > 4 * mostPipes)
      refuse("line {}: more than the limit of {} columns for Markdown", lines[at].number, mostPipes);
    if (!isDelimiterRow(lines[at])) rows.push_back(&lines[at]);
  }
  for (Record& record : cellsOf(rows)) {
    record.isHeading = record.line == lines[start].number && isDelimiterRow(lines[start + 1]);
    for (std::string& cell : record.cells) {
      cell = singleSpaced(cell);
      // Obsidian may put a table's id at the end of its last row.
      if (cell.starts_with('^') && !cell.contains(' ') && record.line == rows.back()->number)
        grid.anchor = std::exchange(cell, "").substr(1);
    }
    grid.add(std::move(record));
  }
  return at;
}

}  // namespace

Document readMarkdown(Lines lines) {
  Document document(1);
  bool inCode = false;
  for (std::size_t at = 0; at < lines.size();) {
    if (lowered(unquoted(lines[at]).substr(0, 6)) == "<table") {
      const int first = lines[at].number;
      std::string html;
      do {
        html += lines[at++].text + '\n';
      } while (at < lines.size() && !lowered(lines[at - 1].text).contains("</table"));
      readHtml(html, first, document);
    } else if (startsTable(lines, at)) {
      at = readPipeTable(lines, at, document.back().grid);
      document.emplace_back();
    } else {
      // Beside tables, a block of code is no list.
      const bool isFence = unquoted(lines[at]).starts_with("```");
      inCode = inCode != isFence;
      if (!inCode && !isFence) document.back().prose.push_back(lines[at]);
      ++at;
    }
  }
  return document;
}

}  // namespace tenfoot::reading
