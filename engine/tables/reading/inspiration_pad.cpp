// Inspiration Pad Pro's .ipt files. Its variables and conditions are a language of their own, and stay as text.
#include <utility>

#include "support/limits.h"
#include "support/scan.h"
#include "support/text.h"
#include "tables/reading/formats.h"
#include "tables/reading/keys.h"

namespace tenfoot::reading {
namespace {

using namespace scan;

// "[@{1d6} Gems >> implode]" as "[1d6 x Gems]", and "[|a|b]" as "{a|b}".
std::string padCall(std::string_view inside) {
  inside = trimmed(inside.substr(0, inside.find(">>")));
  if (take(inside, "|")) return phrase("{{{}}}", inside.substr(0, inside.size() - (inside.ends_with('|') ? 1 : 0)));
  if (!takeAny(inside, {"@", "!"})) return phrase("[{}]", inside);
  const std::string_view first = inside.substr(0, inside.starts_with('{') ? inside.find('}') + 1 : inside.find(' '));
  const std::string_view times = stripped(first, "{!} ");
  const bool isCounted = first.size() < inside.size() && isDice(times);
  return isCounted ? phrase("[{} x {}]", times, trimmed(inside.substr(first.size()))) : phrase("[{}]", inside);
}

std::string padWords(std::string_view text) {
  std::string words;
  std::vector<std::size_t> calls;
  while (!text.empty()) {
    if (takeAny(text, {"\\n", "\\t", "\\_", "<br>"})) {
      words += ' ';
    } else if (take(text, "\\a")) {
      words += 'a';
    } else if (take(text, "{!")) {
      words += '{';
    } else if (!calls.empty() && take(text, "]")) {
      words.replace(calls.back(), std::string::npos, padCall(words.substr(calls.back() + 1)));
      calls.pop_back();
    } else if (!takeAny(text, {"\\z", "<b>", "</b>", "<i>", "</i>", "<u>", "</u>"})) {
      if (text[0] == '[' && std::ssize(calls) < limits::tableDepth) calls.push_back(words.size());
      words += text[0];
      text.remove_prefix(1);
    }
  }
  return trimmed(words).empty() ? "nothing" : singleSpaced(words);
}

bool isPadComment(std::string_view text) { return text.empty() || takeAny(text, {"#", ";", "//"}); }

bool isPadCommand(std::string_view name) {
  return isOneOf(name, {"table", "endtable", "type", "roll", "default", "set", "define", "shuffle", "use", "header",
                        "footer", "maxreps", "formatting", "title", "prompt"});
}

void addPadRow(Grid& grid, int line, std::string_view text) {
  const std::size_t colon = text.find(':');
  const bool hasFigure = colon != std::string_view::npos && wholeKey(text.substr(0, colon));
  const std::string words = padWords(hasFigure ? text.substr(colon + 1) : text);
  if (words.contains("[when]") || words.contains("{$") || words.contains("==") || words.contains("[#"))
    addNote(grid.notes, phrase("Line {} has variables or conditions, which stay as text.", line));
  grid.add({line, {std::string(hasFigure ? trimmed(text.substr(0, colon)) : ""), words}});
  if (hasFigure && !parseInteger(grid.records.back().cell(0))) grid.header[0] = "Roll";
}

}  // namespace

Grids readInspirationPad(Lines lines) {
  Grids grids;
  Grid grid;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const int number = line->number;
    std::string text(trimmed(line->text));
    if (isPadComment(text)) continue;
    while (text.ends_with('&') && line + 1 != lines.end()) text.replace(text.size() - 1, 1, trimmed((++line)->text));
    const std::size_t colon = std::min(text.find(':'), text.size());
    const std::string command = colon < text.size() ? lowered(trimmed(text.substr(0, colon))) : "";
    const std::string value(isPadCommand(command) ? trimmed(std::string_view(text).substr(colon + 1)) : "");
    if (command == "table") {
      addGrid(grids, std::exchange(grid, {.title = {value}, .header = {"Weight", "Result"}}));
    } else if (grid.header.empty()) {
      if (!isPadCommand(command)) return {};
    } else if (command == "roll") {
      grid.title.dice = readTitle(value).dice;
      grid.header[0] = "Roll";
    } else if (command == "type") {
      grid.header[0] = lowered(value) == "lookup" ? "Roll" : "Weight";
    } else if (command == "default" || command == "set" || command == "define") {
      addNote(grid.notes, phrase("Line {}, {}, is left out.", number, excerpt(text)));
    } else if (!isPadCommand(command)) {
      // "Table: Smells" may head rows that are typed in some other way.
      std::string_view start = text;
      if (takeAny(start, {"- ", "* "}) ||
          (grid.records.empty() && grids.empty() && takeKey(start) && !trimmed(start).starts_with(':')))
        return {};
      addPadRow(grid, number, text);
    }
  }
  addGrid(grids, std::move(grid));
  return grids;
}

}  // namespace tenfoot::reading
