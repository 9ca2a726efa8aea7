#include "importing/typed_key.h"

#include "support/scan.h"
#include "support/text.h"
#include "tables/evened_out.h"
#include "tables/meaning/table_reader.h"

namespace tenfoot {
namespace {

struct KeyLine {
  std::string text;
  // Of the entry that it could begin; 0 if it has no number.
  int first = 0;
  int last = 0;
  // Where its words begin, after that number.
  std::size_t start = 0;
  std::size_t indent = 0;
  // Its number has a stop, a colon or the like after it, which "3 orcs" has not.
  bool isMarked = false;
};

KeyLine keyLineOf(std::string_view written) {
  constexpr int mostRoomsAlike = 50;
  std::string bare(written);
  for (std::size_t at = 0; (at = bare.find("**", at)) != std::string::npos;) bare.erase(at, 2);
  KeyLine line{.text = singleSpaced(scan::stripped(bare, " \t\r#")), .indent = bare.find_first_not_of(" \t")};
  const std::string lower = lowered(line.text);
  std::string_view rest = lower;
  scan::takeAny(rest, {"- ", "* ", "• "});
  const bool isNamed =
      scan::takeAny(rest, {"rooms ", "room ", "areas ", "area ", "(", "["}) || written.starts_with('#');
  const auto number = [&] { return parseInteger(scan::takeWhile(rest, scan::isDigit)).value_or(0); };
  const int first = number();
  const std::string_view afterFirst = rest;
  int last = scan::takeDash(rest) ? number() : 0;
  if (last <= first || last - first >= mostRoomsAlike) std::tie(last, rest) = std::pair(first, afterFirst);
  const bool isTabbed = bare.contains(phrase("{}\t", last));
  const bool hasSpace = scan::takeSpaces(rest);
  const bool hasStop = scan::takeAny(rest, {".)", ".", ")", "]", ":"}) || (hasSpace && scan::takeDash(rest));
  // "1.5 tons", "12a"
  if (!scan::takeSpaces(rest) && !rest.empty() && (hasStop ? scan::isDigit(rest[0]) : !hasSpace)) return line;
  line.start = lower.size() - rest.size();
  line.isMarked = hasStop || isTabbed || (isNamed && !scan::isSmall(scan::letterAt(line.text, line.start)));
  if (first <= limits::rooms && (line.isMarked || !scan::isSmall(scan::letterAt(line.text, line.start))))
    std::tie(line.first, line.last) = std::pair(first, last);
  return line;
}

// Leaves a number only to the lines that begin entries, and not to those of a list or a table within one.
void findEntries(std::vector<KeyLine>& lines) {
  const auto isMarked = [](const KeyLine& line) { return line.first > 0 && line.isMarked; };
  const auto model = std::ranges::find_if(lines, isMarked);
  std::map<int, int> toCome;
  for (KeyLine& line : lines) {
    if (model != lines.end() && (!line.isMarked || line.indent > model->indent + 1)) line.first = 0;
    ++toCome[line.first];
  }
  std::set<int> used;
  int inList = 0;
  for (KeyLine& line : lines) {
    if (line.first == 0) continue;
    const bool comesAgain = --toCome[line.first] > 0;
    if (used.lower_bound(line.first) != used.upper_bound(line.last) ||
        (inList > 0 && line.first == inList + 1 && comesAgain)) {
      inList = std::exchange(line.first, 0);
      continue;
    }
    inList = 0;
    for (int number = line.first; number <= line.last; ++number) used.insert(number);
  }
}

// A line that was only wrapped goes on from the last.
void appendLine(std::string& words, std::string_view line, bool isAfterGap) {
  const bool isWrapped = !isAfterGap && !words.ends_with('.') && !words.ends_with(':') && !line.starts_with("- ") &&
                         keyLineOf(line).first == 0;
  if (!words.empty() && !line.empty()) words += isWrapped ? ' ' : '\n';
  words += line;
}

// A few words at the start, which do not count anything.
std::string takeRoomName(std::string_view& text, bool isHeading) {
  constexpr int mostWords = 6;
  std::string_view rest = text.substr(text.size());
  std::string_view name = text;
  for (const std::string_view stop : {". ", ": ", " - ", " – ", " — "}) {
    if (const std::size_t at = text.find(stop); at < name.size())
      std::tie(name, rest) = std::pair(text.substr(0, at), text.substr(at + stop.size()));
  }
  const std::string lower = lowered(name);
  std::string_view counted = lower;
  const bool isCutShort = rest.empty() && !isHeading;
  name = scan::stripped(name, " .:_*");
  if (isCutShort || std::ranges::count(name, ' ') >= mostWords || name.size() > limits::nameCharacters / 2 ||
      takeQuantity(counted) || lower.starts_with("empty") || !valuablesIn(name).empty())
    return "";
  text = rest;
  return std::string(name);
}

// "2 doors hide goblins" and "10 ft pit" count no monsters.
bool isOneKind(std::string_view name) {
  const std::vector<std::string_view> words = split(name, ' ');
  return std::none_of(words.begin(), words.end() - 1, [](std::string_view word) {
    return (word.ends_with('s') && !word.ends_with("us") && !word.ends_with("ss")) ||
           scan::isOneOf(word, {"ft", "feet", "foot", "gp", "sp", "cp", "hp", "hd"});
  });
}

void findGroups(const Theme& theme, std::string_view text, std::vector<KeyFind>& finds) {
  constexpr std::size_t longestName = 30;
  const std::string lower = lowered(text);
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view before = std::string_view(lower).substr(0, at);
    if (!scan::isInWord(text[at]) || (at > 0 && !std::string_view(" \n(").contains(text[at - 1]))) continue;
    std::string_view rest = std::string_view(lower).substr(at);
    const bool isCounted = takeQuantity(rest).has_value();
    const bool isPictured = before.ends_with(" of ") && text.substr(at).starts_with('a');
    if (isPictured || before.ends_with("like ") || (!isCounted && !rest.substr(0, longestName).contains('('))) continue;
    auto group = groupAtStart(theme, text.substr(at));
    if (!group || !isOneKind(group->name)) continue;
    const std::string_view words = text.substr(at, group->length);
    const bool opensSentence = at < 2 || !scan::isLetter(text[at - 2]);
    if (!isCounted && (!words.ends_with(')') || (group->name != group->kind && !opensSentence))) continue;
    const auto isSame = [&](const KeyFind& find) { return find.group->name == group->name; };
    at += group->length;
    if (std::ranges::none_of(finds, isSame)) finds.push_back({"", std::string(words), std::move(group)});
  }
}

void findThings(const Theme& theme, TypedEntry& entry) {
  constexpr std::size_t mostFinds = 40;
  if (characterCount(entry.words) + characterCount(entry.seen) > limits::noteCharacters)
    refuse("entry {} is longer than the limit of {} characters", entry.first, withCommas(limits::noteCharacters));
  const std::string text = joined({entry.words, entry.seen}, "\n");
  findGroups(theme, text, entry.finds);
  for (std::string& valuable : valuablesIn(text)) entry.finds.push_back({"", std::move(valuable)});
  if (entry.finds.size() > mostFinds) entry.finds.resize(mostFinds);
  for (KeyFind& find : entry.finds) find.id = phrase("{}: {}", entry.first, find.words);
}

}  // namespace

TypedKey readTypedKey(const Theme& theme, std::string_view text) {
  if (text.size() > limits::keyBytes)
    refuse("it is larger than the limit of {} MB for a key", limits::keyBytes / limits::megabyte);
  checkDecoded(text);
  const std::string even = evenedOut(text);
  std::vector<KeyLine> lines;
  for (const std::string_view line : split(even, '\n')) lines.push_back(keyLineOf(line));
  findEntries(lines);

  TypedKey key;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    std::string_view words = lines[at].text;
    if (lines[at].first > 0) {
      words.remove_prefix(lines[at].start);
      const bool goesOn = at + 1 < lines.size() && scan::isSmall(scan::letterAt(lines[at + 1].text));
      key.entries.push_back({lines[at].first, lines[at].last, takeRoomName(words, !goesOn)});
    }
    const bool isSeen = !key.entries.empty() && scan::take(words, ">");
    appendLine(key.entries.empty() ? key.preface
               : isSeen            ? key.entries.back().seen
                                   : key.entries.back().words,
               trimmed(words), at > 0 && lines[at - 1].text.empty());
  }
  if (key.entries.empty()) refuse("no line begins with a room's number, as “1. Guardroom” does");
  for (TypedEntry& entry : key.entries) findThings(theme, entry);
  return key;
}

}  // namespace tenfoot
