#include <ranges>
#include "support/limits.h"
#include "support/text.h"
#include "tables/reading/grid.h"
#include "tables/reading/inline_text.h"
#include "tables/reading/kinds.h"
#include "tables/scan.h"

namespace tenfoot::reading {
namespace {

// Choices may nest. One that is never closed ends at the first closing brace.
std::size_t endOfChoice(std::string_view text) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    depth += text[at] == '{' ? 1 : text[at] == '}' ? -1 : 0;
    if (depth == 0) return at;
  }
  return text.find('}');
}

using namespace scan;

// A table may stand in a quotation or a callout.
std::string_view unquoted(const Line& line) {
  std::string_view text = trimmed(line.text);
  while (take(text, ">")) text = trimmed(text);
  return text;
}

bool isDelimiterRow(const Line& line) {
  const std::string_view text = unquoted(line);
  return text.contains('|') && text.contains('-') && text.find_first_not_of("|-:+ \t") == std::string_view::npos;
}

Record pipeRecord(const Line& line) {
  std::string_view text = unquoted(line);
  take(text, "|");
  Record record{line.number};
  std::size_t start = 0;
  // A pipe within {a|b} or [[page|label]] does not end a cell.
  // The search for its end is bounded, so that a line of open braces is read quickly.
  constexpr std::size_t longestChoice = 4000;
  std::size_t closed = 0;
  for (std::size_t at = 0; at <= text.size() && record.cells.size() <= limits::columns; ++at) {
    const std::string_view near = text.substr(at, longestChoice);
    if (near.size() > 1 && near[0] == '\\') {
      ++at;
    } else if (near.starts_with('{') || near.starts_with("[[")) {
      const std::size_t end = near[0] == '{' ? endOfChoice(near) : near.find(']');
      if (end != std::string_view::npos && !near.substr(0, end).contains(" | ")) closed = std::max(closed, at + end);
    } else if (near.empty() ? start < at : near[0] == '|' && at >= closed) {
      record.cells.push_back(wordsOf(text.substr(start, at - start), Dialect::Markdown));
      start = at + 1;
    }
  }
  return record;
}

bool startsTable(Lines lines, std::size_t at) {
  if (at + 1 >= lines.size() || !lines[at].text.contains('|')) return false;
  return isDelimiterRow(lines[at + 1]) ||
         (unquoted(lines[at]).starts_with('|') && unquoted(lines[at + 1]).starts_with('|'));
}

// The nearest heading, or line in bold, in the prose above a table; or else a short line just above it.
Title captionIn(Lines prose) {
  constexpr std::size_t longestCaption = 60;
  std::optional<Title> nearest;
  for (const Line& line : std::views::reverse(prose)) {
    const std::string_view text = unquoted(line);
    if (text.empty() || text.starts_with('^')) continue;
    if (text.starts_with('#') || (text.starts_with("**") && text.ends_with("**")))
      return readTitle(wordsOf(text, Dialect::Markdown));
    if (!nearest) nearest = text.size() <= longestCaption && !text.ends_with('.') ? readTitle(text) : Title{};
  }
  return nearest.value_or(Title{});
}

// Of the lists in a note that has pipe tables, only those that name their dice are tables too.
void addListsIn(Lines prose, Drafts& drafts) {
  for (Draft& list : readPlain(prose)) {
    const std::string_view first = trimmed(prose[list.entries[0].line - prose[0].number].text);
    const bool listed = list.entries[0].key || first.starts_with("- ") || first.starts_with("* ");
    if (list.title.dice && listed && list.entries.size() > 1) addDraft(drafts, std::move(list));
  }
}

}  // namespace

Drafts readMarkdown(Lines lines) {
  Drafts drafts;
  std::size_t proseStart = 0;
  for (std::size_t at = 0; at < lines.size();) {
    if (!startsTable(lines, at)) {
      ++at;
      continue;
    }
    const Lines prose = lines.subspan(proseStart, at - proseStart);
    addListsIn(prose, drafts);
    Grid grid{.title = captionIn(prose), .header = pipeRecord(lines[at])};
    if (rollColumnOf(grid.header) ||
        (!isDelimiterRow(lines[at + 1]) && !std::ranges::any_of(grid.header.cells, isHeaderWord)))
      grid.records.push_back(std::exchange(grid.header, {}));
    for (++at; at < lines.size() && grid.records.size() <= limits::tableRows; ++at) {
      // Pasting may put blank lines between rows; after one, a new header starts a new table.
      if (unquoted(lines[at]).empty() && at + 1 < lines.size() && unquoted(lines[at + 1]).starts_with('|') &&
          (at + 2 >= lines.size() || !isDelimiterRow(lines[at + 2]))) {
        continue;
      }
      if (!lines[at].text.contains('|')) break;
      if (isDelimiterRow(lines[at])) continue;
      if (Record record = pipeRecord(lines[at]); record.filled() > 0) grid.records.push_back(std::move(record));
    }
    Draft draft = readGrid(grid);
    if (draft.entries.empty() && drafts.empty() && at >= lines.size() - 1)
      refuse("line {}: the table has no rows", lines[at - 1].number);
    addDraft(drafts, std::move(draft));
    proseStart = at;
  }
  if (!drafts.empty()) addListsIn(lines.subspan(proseStart), drafts);
  return drafts;
}

}  // namespace tenfoot::reading
