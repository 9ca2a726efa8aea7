#include <ranges>

#include "support/scan.h"
#include "support/text.h"
#include "tables/reading/formats.h"
#include "tables/reading/inline_text.h"
#include "tables/reading/keys.h"

namespace tenfoot::reading {
namespace {

// The nearest heading, or line in bold, in the prose above a table; or else a short line just above it.
Title captionIn(Lines prose) {
  constexpr std::size_t longestCaption = 60;
  std::optional<Title> nearest;
  for (const Line& line : std::views::reverse(prose)) {
    const std::string_view text = scan::stripped(line.text, " \t>");
    if (text.empty() || text.starts_with('^')) continue;
    const bool isHeading = text.starts_with('#') || (text.starts_with("**") && text.ends_with("**"));
    const bool isSentence = std::ranges::count(text, ' ') > 5 && !readTitle(text).dice;
    const bool isCaption =
        text.size() <= longestCaption && !isSentence && !std::string_view(".!>").contains(line.text.back());
    if (isHeading) return readTitle(wordsOf(text, Dialect::Plain));
    if (!nearest) nearest = isCaption ? readTitle(wordsOf(text, Dialect::Plain)) : Title{};
  }
  return nearest.value_or(Title{});
}

bool isBulletedAt(Lines prose, int line) {
  std::string_view text = trimmed(std::ranges::lower_bound(prose, line, {}, &Line::number)->text);
  return scan::takeAny(text, {"- ", "* "});
}

// Beside tables, a list is one more only if it names its dice, or its numbers are plainly rolls.
bool isRolled(const Grid& list) {
  if (list.records.size() < 2) return false;
  if (list.title.dice) return true;
  if (list.header.front() != "Roll") return false;
  const auto last = wholeKey(list.records.back().cell(0));
  return last && std::ranges::contains(std::array{6, 8, 10, 12, 20, 30, 36, 66, 100}, last->to());
}

}  // namespace

Grids gridsOf(Document document) {
  if (document.size() == 1) return readPlain(document.front().prose);
  Grids grids;
  for (auto passage = document.begin(); passage != document.end(); ++passage) {
    for (Grid& list : readPlain(passage->prose)) {
      if (list.header.size() == 1 && !isBulletedAt(passage->prose, list.records.front().line)) continue;
      list.isAside = !isRolled(list);
      addGrid(grids, std::move(list));
    }
    Grid& grid = passage->grid;
    if (grid.records.empty()) continue;
    Title caption = captionIn(passage->prose);
    if (grid.title.name.empty()) grid.title.name = std::move(caption.name);
    if (!grid.title.dice) grid.title.dice = std::move(caption.dice);
    for (const Line& line : std::next(passage)->prose) {
      std::string_view text = scan::stripped(line.text, " \t>");
      if (text.empty()) continue;
      if (scan::take(text, "^")) grid.anchor = text;
      break;
    }
    addGrid(grids, std::move(grid));
  }
  return grids;
}

}  // namespace tenfoot::reading
