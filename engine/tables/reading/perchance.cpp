// Perchance's lists: a name at the margin, and its items indented below it.
#include "support/limits.h"
#include "support/scan.h"
#include "support/text.h"
#include "tables/reading/formats.h"
#include "tables/reading/keys.h"

namespace tenfoot::reading {
namespace {

using namespace scan;

bool isListName(std::string_view text) {
  return !text.empty() && !isDigit(text[0]) &&
         std::ranges::all_of(text, [](char letter) { return isInWord(letter) || letter == '_' || letter == '$'; });
}

// What stands in brackets or braces: "[animal.pluralForm]", "{1-6}", "{a}".
std::string perchanceTerm(char open, std::string_view inside) {
  if (open == '[') {
    const std::string_view name = inside.substr(0, inside.find('.'));
    return phrase("[{}]", isListName(name) && !inside.contains('(') ? name : inside);
  }
  if (isOneOf(inside, {"a", "A"})) return std::string(inside);
  if (inside == "s") return "(s)";
  const auto range = wholeKey(inside);
  if (!range || range->from() >= range->to() || range->to() - range->from() >= limits::sides)
    return phrase("{{{}}}", inside);
  Expression dice = d(1, range->to() - range->from() + 1);
  dice.modifier = range->from() - 1;
  return phrase("{{{}}}", dice.text());
}

Record perchanceItem(int line, std::string_view text) {
  std::string weight;
  if (const std::size_t caret = text.rfind('^');
      caret != std::string_view::npos && text.find_first_not_of("0123456789. ", caret + 1) == std::string_view::npos) {
    weight = trimmed(text.substr(caret + 1));
    text = trimmed(text.substr(0, caret));
  }
  std::string words;
  for (std::size_t open = text.find_first_of("[{"); open != std::string_view::npos; open = text.find_first_of("[{")) {
    const std::size_t end = text.find_first_of("[]{}", open + 1);
    const bool isTerm = letterAt(text, end) == (text[open] == '[' ? ']' : '}');
    words += text.substr(0, isTerm ? open : open + 1);
    if (isTerm) words += perchanceTerm(text[open], text.substr(open + 1, end - open - 1));
    text.remove_prefix((isTerm ? end : open) + 1);
  }
  return {line, {weight, words + std::string(text)}};
}

struct Indented {
  int number = 0;
  std::size_t depth = 0;
  std::string_view text;
};

// Its first line is the list's name. An item with lines below it is a list too.
void readList(std::span<const Indented> lines, int nesting, Grids& grids) {
  if (nesting > limits::tableDepth) refuse("line {}: lists nest too deeply", lines[0].number);
  Grid grid{.title = {std::string(stripped(perchanceItem(0, lines[0].text).cell(1), "$"))},
            .header = {"Weight", "Result"}};
  std::vector<std::span<const Indented>> inner;
  for (std::size_t at = 1, end = 2; at < lines.size(); at = end++) {
    while (end < lines.size() && lines[end].depth > lines[at].depth) ++end;
    Record item = perchanceItem(lines[at].number, lines[at].text);
    if (end > at + 1) {
      item.cells[1] = phrase("[{}]", item.cells[1]);
      inner.push_back(lines.subspan(at, end - at));
    }
    grid.add(std::move(item));
  }
  addGrid(grids, std::move(grid));
  for (const auto list : inner) readList(list, nesting + 1, grids);
}

}  // namespace

Grids readPerchance(Lines lines) {
  std::vector<Indented> kept;
  for (const Line& line : lines) {
    const std::string_view whole = line.text;
    const std::string_view text = trimmed(whole.starts_with("//") ? "" : whole.substr(0, whole.find(" //")));
    if (text.empty() || text.starts_with("//")) continue;
    const std::size_t depth = whole.find_first_not_of(" \t");
    const bool isName = isListName(trimmed(text.substr(0, text.find('='))));
    std::string_view start = text;
    const bool isTyped = kept.size() == 1 && (takeAny(start, {"- ", "* "}) || takeKey(start));
    if (depth == 0 ? !isName : kept.empty() || isTyped) return {};
    kept.push_back({line.number, depth, text});
  }
  if (std::ranges::all_of(kept, [](const Indented& line) { return line.depth == 0; })) return {};
  Grids grids;
  for (std::size_t at = 0, end = 1; at < kept.size(); at = end++) {
    while (end < kept.size() && kept[end].depth > 0) ++end;
    const auto [number, depth, text] = kept[at];
    if (const std::size_t equals = text.find('='); equals != std::string_view::npos) {
      const std::string_view name = trimmed(text.substr(0, equals));
      readList(std::array{Indented{number, 0, name}, Indented{number, 1, trimmed(text.substr(equals + 1))}}, 0, grids);
      // Unless a list uses it, it is a setting of the generator's page.
      const auto usesIt = [use = phrase("[{}", name)](const Indented& line) { return line.text.contains(use); };
      if (!grids.empty()) grids.back().isAside = !name.ends_with("output") && std::ranges::none_of(kept, usesIt);
    } else if (end == at + 1) {
      return {};
    } else {
      readList(std::span(kept).subspan(at, end - at), 0, grids);
    }
  }
  return grids;
}

}  // namespace tenfoot::reading
