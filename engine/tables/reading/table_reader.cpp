#include "tables/reading/table_reader.h"

#include "support/limits.h"
#include "support/text.h"
#include "tables/reading/kinds.h"
#include "tables/scan.h"

namespace tenfoot {
namespace {

// With one kind of line break and one kind of space, and without characters that cannot be seen.
std::string evenedOut(std::string_view text) {
  std::string even;
  even.reserve(text.size());

  while (!text.empty()) {
    if (text[0] >= ' ' && text[0] <= '~') {
      even += scan::takeWhile(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
    } else if (scan::takeAny(text, {"\n", "\r\r\n", "\r\n", "\r", "\f", "\v", "\u0085", "\u2028", "\u2029"})) {
      even += '\n';
    } else if (scan::takeAny(text, {"\u00a0", "\u2002", "\u2003", "\u2007", "\u2009", "\u202f", "\u3000"})) {
      even += ' ';
    } else if (!scan::takeAny(text, {"\ufeff", "\u200b", "\u00ad", "\x1a"})) {
      even += text[0];
      text.remove_prefix(1);
    }
  }
  return even;
}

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
std::vector<reading::Line> linesOf(std::string_view text) {
  std::vector<reading::Line> lines;
  for (const std::string_view line : split(text, '\n')) lines.push_back({static_cast<int>(lines.size()) + 1, line});
  const auto isFence = [](const reading::Line& line) { return trimmed(line.text) == "---"; };
  if (lines.size() > 2 && isFence(lines[0]) && lines[1].text.contains(':') && scan::isLetter(lines[1].text[0])) {
    const auto end = std::find_if(lines.begin() + 1, lines.end(), isFence);
    if (end != lines.end()) lines.erase(lines.begin(), end + 1);
  }
  return lines;
}

reading::Drafts draftsIn(std::string_view text) {
  if (auto drafts = reading::readJsonTables(text); !drafts.empty()) return drafts;
  const std::vector<reading::Line> lines = linesOf(text);
  if (auto drafts = reading::readMarkdown(lines); !drafts.empty()) return drafts;
  if (auto drafts = reading::readCsv(text); !drafts.empty()) return drafts;
  return reading::readPlain(lines);
}

}  // namespace

void checkDecoded(std::string_view text) {
  if (text.contains('\0'))
    refuse("it is not text, or is UTF-16 without a byte-order mark. Save it as UTF-8 (in Excel, \"CSV UTF-8\")");
  if (const std::size_t at = text.find("\ufffd"); at != std::string_view::npos) {
    refuse(
        "line {}: a letter cannot be read, because the file is in an old encoding such as Windows-1252. Save it as "
        "UTF-8 (in Excel, \"CSV UTF-8\")",
        std::ranges::count(text.substr(0, at), '\n') + 1);
  }
}

std::vector<ReadTable> readTables(std::string_view text, Reach reach) {
  if (text.size() > limits::tableBytes)
    refuse("it is larger than the limit of {} MB", limits::tableBytes / limits::megabyte);
  checkDecoded(text);
  const std::string even = evenedOut(text);
  if (trimmed(even).empty()) refuse("it is empty");
  std::vector<ReadTable> tables;
  reading::Drafts drafts = draftsIn(withoutCodeFence(even));
  for (reading::Draft& draft : drafts) {
    std::string& name = draft.title.name;
    if (reach == Reach::Modified) draft.reach = reach;
    const bool named = !name.empty() && characterCount(name) <= limits::nameCharacters;
    if (!named) name = drafts.size() == 1 ? "Table" : phrase("Table {}", tables.size() + 1);
    const std::string context = drafts.size() == 1 ? "" : name + ", ";
    try {
      tables.push_back(reading::finished(std::move(draft)));
      tables.back().named = named;
    } catch (const Refusal& refusal) {
      refuse("{}{}", context, refusal.what());
    }
  }
  if (tables.empty()) refuse("it holds no table: there are no rows");
  return tables;
}

}  // namespace tenfoot
