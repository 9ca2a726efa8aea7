#include "tables/reading/formats.h"

#include "support/scan.h"
#include "support/text.h"
#include "tables/evened_out.h"

namespace tenfoot::reading {
namespace {

// A table copied from a chat or a forum may come in one code block. Its first line stays, empty, for the numbering.
std::string_view withoutCodeFence(std::string_view text) {
  constexpr std::string_view fence = "```";
  const std::string_view block = trimmed(text);
  const std::size_t firstBreak = block.find('\n');
  if (!block.starts_with(fence) || firstBreak == std::string_view::npos) return text;
  const std::size_t closing = block.find(fence, firstBreak);
  return closing == block.size() - fence.size() ? block.substr(firstBreak, closing - firstBreak) : text;
}

// Without a note's front matter.
std::vector<Line> linesOf(std::string_view text) {
  std::vector<Line> lines;
  for (const std::string_view line : split(text, '\n'))
    lines.push_back({static_cast<int>(lines.size()) + 1, std::string(line)});
  const auto isFence = [](const Line& line) { return trimmed(line.text) == "---"; };
  if (lines.size() > 2 && isFence(lines[0]) && lines[1].text.contains(':') && scan::isLetter(lines[1].text[0])) {
    const auto end = std::find_if(lines.begin() + 1, lines.end(), isFence);
    if (end != lines.end()) lines.erase(lines.begin(), end + 1);
  }
  return lines;
}

}  // namespace

Grids gridsIn(std::string_view text, char separator) {
  const std::string even = evenedOut(text);
  if (trimmed(even).empty()) refuse("it is empty");
  text = withoutCodeFence(even);
  if (separator != '\0') return separator == '\n' ? readPlain(linesOf(text)) : readCsv(text, separator);
  if (auto grids = readJsonTables(text); !grids.empty()) return grids;
  if (looksLikeHtml(text)) {
    Document page(1);
    readHtml(text, 1, page);
    return gridsOf(std::move(page));
  }
  const std::vector<Line> lines = linesOf(text);
  if (Document note = readMarkdown(lines); note.size() > 1) return gridsOf(std::move(note));
  if (auto grids = readInspirationPad(lines); !grids.empty()) return grids;
  if (auto grids = readPerchance(lines); !grids.empty()) return grids;
  if (auto grids = readCsv(text, '\0'); !grids.empty()) return grids;
  return readPlain(lines);
}

}  // namespace tenfoot::reading
