#include "dungeon/search.h"

#include "dungeon/key.h"
#include "dungeon/wording.h"
#include "support/case_fold.h"

namespace tenfoot {
namespace {

std::vector<std::string> foldedWords(std::string_view text) {
  std::vector<std::string> words;
  for (const std::string_view word : split(text, ' ')) {
    if (!trimmed(word).empty()) words.push_back(folded(trimmed(word)));
  }
  return words;
}

bool holdsAll(std::string_view text, const std::vector<std::string>& words) {
  return std::ranges::all_of(words, [&](const std::string& word) { return text.contains(word); });
}

bool holdsWhole(std::string_view text, std::string_view word) {
  const auto inWord = [&](std::size_t at) {
    return at < text.size() && std::isalnum(static_cast<unsigned char>(text[at])) != 0;
  };
  for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if (!inWord(at - 1) && (!inWord(end) || (text[end] == 's' && !inWord(end + 1)))) return true;
  }
  return false;
}

std::string sentenceWith(std::string_view text, const std::string& word, bool whole) {
  for (std::string_view line : split(text, '\n')) {
    while (!line.empty()) {
      const std::string_view sentence = line.substr(0, std::min(line.find(". "), line.size() - 1) + 1);
      if (whole ? holdsWhole(folded(sentence), word) : folded(sentence).contains(word))
        return std::string(trimmed(sentence));
      line.remove_prefix(sentence.size());
    }
  }
  return "";
}

}  // namespace

KeyQuery::KeyQuery(std::string_view text) : words_(foldedWords(text)) {}

std::optional<KeyQuery::Match> KeyQuery::match(const Dungeon& dungeon, SpaceId id) const {
  const Space& space = dungeon[id];
  if (empty() || !space.isKeyed()) return std::nullopt;
  const KeyEntry entry = keyEntry(dungeon, id);
  std::string text = entry.seen;
  for (const KeyEntry::Line& line : entry.hidden) text += phrase("\n{}: {}", line.label, line.text);
  if (const Area* area = dungeon.find(space.area))
    text += phrase("\nFaction: {}. {}", area->name, areaWording(dungeon, space.area));
  for (const ExitId exit : dungeon.exitsOf(id)) text += '\n' + plainly(doorNotes(dungeon, exit, id));
  text += phrase("\n{}\n{} {}\n{}\nExits: {}", space.notes, spaceLabel(space), spaceName(space), spaceSummary(space),
                 exitsWording(dungeon, id));
  const std::string plain = folded(text);
  if (!holdsAll(plain, words_)) return std::nullopt;
  const bool whole = std::ranges::all_of(words_, [&](const std::string& word) { return holdsWhole(plain, word); });
  return Match{sentenceWith(text, words_.front(), whole), whole};
}

LogQuery::LogQuery(std::string_view text) {
  const std::vector<std::string> words = foldedWords(text);
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string next = at + 1 < words.size() ? words[at + 1] : "";
    if (words[at] == "floor" && parseInteger(next) > 0) {
      floor_ = parseInteger(words[++at]).value_or(0);
    } else if ((words[at] == "room" && parseInteger(next)) ||
               (words[at] == "passage" && !next.empty() && next.size() <= 2)) {
      label_ = words[++at];
    } else {
      words_.push_back(words[at]);
    }
  }
}

bool LogQuery::matches(const Dungeon& dungeon, const Action& action, const Roll& roll) const {
  const Space* space = dungeon.find(roll.space);
  if (floor_ != 0 && (space == nullptr || space->floor != floor_)) return false;
  if (!label_.empty() && (space == nullptr || lowered(spaceLabel(*space)) != label_)) return false;
  if (words_.empty()) return true;
  const std::string dice = roll.table == nullptr ? ""
                                                 : phrase("{} {} {} {}", tableTitle(*roll.table), facesWording(roll),
                                                          nameOf(roll.source), roll.setAside ? "set aside" : "");
  return holdsAll(folded(joined({action.label, dice, roll.result(), roll.rulings()}, " ")), words_);
}

}  // namespace tenfoot
