#include "support/text.h"
#include "tables/reading/grid.h"
#include "tables/reading/typed_line.h"
#include "tables/scan.h"

// Plain text: numbered rows, bullets or bare lines, under any number of titles.
namespace tenfoot::reading {
namespace {

using namespace scan;
using Block = std::span<const TypedLine>;

constexpr std::size_t longestTitle = 80;

void addTitle(Title& title, const TypedLine& line) {
  if (line.whole.size() > longestTitle && !line.heading) return;
  Title read = readTitle(line.whole);
  const bool sentence = line.whole.ends_with('.') && !line.heading;
  if (title.name.empty() && !sentence && (read.dice || line.heading || !isHeaderWord(read.name)))
    title.name = std::move(read.name);
  if (read.dice) title.dice = std::move(read.dice);
}

// "d10 Smells" is a title, but "2d6 goblins" may be a row, and "1d6 damage" the end of one.
bool isDiceTitle(Block lines, std::size_t at) {
  const TypedLine& line = lines[at];
  if (line.key || line.bullet || line.whole.size() > longestTitle || at + 1 == lines.size()) return false;
  if (at > 0 && lines[at - 1].key && lines[at - 1].text.empty()) return false;
  const Title title = readTitle(line.whole);
  if (!title.dice) return false;
  const TypedLine& next = lines[at + 1];
  if (next.key && next.key->from() == title.dice->dice.least() && (line.afterBlank || next.key->from() == 1))
    return true;
  if (next.bullet && (line.afterBlank || !isSmall(letterAt(title.name)))) return true;
  const bool startsWithDie = lowered(line.whole.substr(0, 1)) == "d" && line.whole.starts_with(title.dice->written);
  const bool titled = title.name.empty() || line.whole.ends_with(':') || line.whole.ends_with(')')
                          ? at == 0 || startsWithDie
                          : startsWithDie;
  return line.afterBlank && titled && (at == 0 || !isSmall(letterAt(title.name)));
}

// Whether the numbers that lines start with are rolls, or only counts such as "3 ogres".
bool isNumbered(Block lines, const Title& title) {
  const auto first = std::ranges::find_if(lines, [](const TypedLine& line) { return line.key.has_value(); });
  if (first == lines.end()) return false;
  int keyed = 0, marked = 0, ranges = 0, following = 0, rising = 0;
  const Key* last = nullptr;
  for (const TypedLine& line : Block(first, lines.end())) {
    if (!line.key) continue;
    ++keyed;
    marked += line.marked ? 1 : 0;
    ranges += line.hasRange() ? 1 : 0;
    following += last != nullptr && line.key->from() == last->to() + 1 ? 1 : 0;
    rising += last == nullptr || line.key->from() > last->from() ? 1 : 0;
    last = &*line.key;
  }
  const bool all = keyed == lines.end() - first;
  const int least = title.dice ? title.dice->dice.least() : 1;
  if (first->bullet) return all && (marked == keyed || (following > 0 && first->key->from() <= least));
  if (marked > 1 || (all && (keyed > 1 || first == lines.begin()) && marked + ranges > 0)) return true;
  if (all && keyed > 1 && (rising == keyed || first->key->from() == least) && first->key->from() <= std::max(least, 2))
    return true;
  return following > 3 ||
         (first->key->from() <= least && (following > 0 || ranges > 1 || (title.dice && first == lines.begin())));
}

class NumberedRows {
 public:
  NumberedRows(Block lines, Title title, Drafts& drafts) : lines_(lines), drafts_(drafts), draft_{std::move(title)} {}

  void read() {
    for (std::size_t at = 0; at < lines_.size(); ++at) {
      if (!startsRow(at)) {
        loose_.push_back(&lines_[at]);
        if (!draft_.entries.empty() && draft_.entries.back().text.empty()) joinLoose(1);
        continue;
      }
      const TypedLine& line = lines_[at];
      if (startsAgain(line)) endTable(titleStart());
      if (draft_.entries.empty()) {
        for (const TypedLine* above : std::exchange(loose_, {})) addTitle(draft_.title, *above);
        marked_ = line.marked;
      }
      joinLoose(loose_.size());
      draft_.add({.line = line.number, .key = line.key, .text = line.text});
    }
    endTable(loose_.size());
  }

 private:
  // A wrapped line may happen to start with a number: "10 feet across".
  bool startsRow(std::size_t at) const {
    const TypedLine& line = lines_[at];
    if (!line.key) return false;
    if (draft_.entries.empty()) return line.marked || !isTitleWithNumber(at);
    const Entry& last = draft_.entries.back();
    if (line.marked) return true;
    if (last.text.empty() && marked_) return false;
    if (line.afterBlank || !isSmall(letterAt(line.text))) return true;
    const bool unlike = marked_ || !isSmall(letterAt(last.text));
    const int expected = last.key->to() + 1;
    const TypedLine* next = nextKeyed(at);
    const bool expectedLater = next != nullptr && next->key->from() == expected;
    if (line.key->from() == expected) return !(expectedLater && unlike);
    if (expectedLater) return !unlike && line.key->from() <= expected + 1 && line.key->from() >= last.key->from();
    return !unlike || line.hasRange();
  }

  // "20 things in a well"
  bool isTitleWithNumber(std::size_t at) const {
    const TypedLine* next = nextKeyed(at);
    return next != nullptr && next->key->from() == 1 && lines_[at].key->from() > 2 && !lines_[at].hasRange();
  }

  const TypedLine* nextKeyed(std::size_t at) const {
    const auto next =
        std::ranges::find_if(lines_.subspan(at + 1), [](const TypedLine& line) { return line.key.has_value(); });
    return next == lines_.end() ? nullptr : &*next;
  }

  bool startsAgain(const TypedLine& line) const {
    if (draft_.entries.size() < 2 || (!line.afterBlank && loose_.empty())) return false;
    const int first = draft_.entries.front().key->from();
    return line.key->from() <= first && draft_.entries.back().key->from() > first && line.key->to() != 0;
  }

  // Which of the loose lines is the first to belong to the next table.
  std::size_t titleStart() const {
    for (std::size_t at = 0; at < loose_.size(); ++at) {
      if (loose_[at]->afterBlank) return at;
    }
    return !loose_.empty() && isCapital(letterAt(loose_.back()->whole)) ? loose_.size() - 1 : loose_.size();
  }

  void joinLoose(std::size_t count) {
    for (const TypedLine* line : std::span(loose_).first(count)) {
      Entry& row = draft_.entries.back();
      if (line->key && !row.text.empty()) note(phrase("Line {} is read as part of the row above.", line->number));
      const bool hyphenated = row.text.size() > 1 && row.text.ends_with('-') && isLetter(row.text[row.text.size() - 2]);
      if (!row.text.empty() && !hyphenated) row.text += ' ';
      row.text += line->whole;
    }
    loose_.erase(loose_.begin(), loose_.begin() + static_cast<std::ptrdiff_t>(count));
  }

  void note(std::string text) {
    constexpr std::size_t mostNotes = 10;
    if (draft_.notes.size() < mostNotes) draft_.notes.push_back(std::move(text));
  }

  // Of the first `own` loose lines, those that run on from the last row are its end, and the rest are prose.
  void endTable(std::size_t own) {
    if (draft_.entries.empty()) return;
    std::size_t wrapped = 0;
    while (wrapped < own && !loose_[wrapped]->afterBlank) ++wrapped;
    if (wrapped < own) note(phrase("The text from line {} on has no roll, and is left out.", loose_[wrapped]->number));
    joinLoose(wrapped);
    // Markdown lets every item of a list be numbered 1.
    const auto isOne = [](const Entry& entry) { return entry.key->from() == 1 && entry.key->to() == 1; };
    if (marked_ && std::ranges::all_of(draft_.entries, isOne)) {
      for (Entry& entry : draft_.entries) entry.key.reset();
    }
    addDraft(drafts_, std::exchange(draft_, {}));
  }

  Block lines_;
  Drafts& drafts_;
  Draft draft_;
  // The lines since the last row began.
  std::vector<const TypedLine*> loose_;
  bool marked_ = false;
};

void readBullets(Block lines, Title title, Drafts& drafts) {
  Draft draft{std::move(title)};
  for (const TypedLine& line : lines) {
    if (line.bullet) {
      draft.add({.line = line.number, .text = line.whole});
    } else if (!draft.entries.empty() && !line.afterBlank && !line.whole.ends_with(':')) {
      draft.entries.back().text += ' ' + line.whole;
    } else {
      if (!draft.entries.empty()) addDraft(drafts, std::exchange(draft, {}));
      addTitle(draft.title, line);
    }
  }
  addDraft(drafts, std::move(draft));
}

bool startsWithTitle(Block lines) {
  if (lines.size() < 2 || lines[0].whole.size() > longestTitle) return false;
  const Title title = readTitle(lines[0].whole);
  if (lines[0].whole.ends_with(':') ||
      (!title.dice && isOneOf(lowered(title.name), {"result", "results", "text", "name"})))
    return true;
  const auto hasDice = [](const TypedLine& line) { return readTitle(line.whole).dice.has_value(); };
  if (title.dice) {
    const Expression& dice = title.dice->dice;
    const bool counted = dice.most() - dice.least() + 2 == std::ssize(lines);
    return counted && (!isSmall(letterAt(title.name)) || std::ranges::none_of(lines.subspan(1), hasDice));
  }
  return lines.size() > 2 && lines[1].afterBlank && std::ranges::none_of(lines.subspan(2), &TypedLine::afterBlank);
}

void readBareLines(Block lines, Title title, Drafts& drafts) {
  Draft draft{std::move(title)};
  if (!draft.title.dice && startsWithTitle(lines)) {
    addTitle(draft.title, lines[0]);
    lines = lines.subspan(1);
  }
  for (const TypedLine& line : lines) draft.add({.line = line.number, .text = line.whole});
  addDraft(drafts, std::move(draft));
}

struct Section {
  Title title;
  Block lines;
};

std::vector<Section> sectionsOf(Block lines) {
  std::vector<Section> sections{{.lines = lines.first(0)}};
  for (std::size_t at = 0; at < lines.size(); ++at) {
    Section* section = &sections.back();
    if (!lines[at].heading && !isDiceTitle(lines, at)) {
      section->lines = lines.subspan(at - section->lines.size(), section->lines.size() + 1);
      continue;
    }
    // A line or two above the dice are the table's name, or say what it is for.
    const bool above =
        !lines[at].heading && !section->title.dice && section->lines.size() <= 2 &&
        std::ranges::none_of(section->lines, [](const TypedLine& line) { return line.key || line.bullet; });
    if (above) {
      for (const TypedLine& line : std::exchange(section->lines, {})) addTitle(section->title, line);
    } else {
      section = &sections.emplace_back();
    }
    addTitle(section->title, lines[at]);
  }
  return sections;
}

}  // namespace

Drafts readPlain(Lines lines) {
  const std::vector<TypedLine> typed = typedLines(lines);
  const std::vector<Section> sections = sectionsOf(typed);
  const auto isBulleted = [](const Section& section) { return std::ranges::any_of(section.lines, &TypedLine::bullet); };
  // Beside lists, bare lines are prose unless their title names dice.
  const bool hasLists = std::ranges::any_of(sections, [&](const Section& section) {
    return isBulleted(section) || isNumbered(section.lines, section.title);
  });
  Drafts drafts;
  for (const Section& section : sections) {
    if (isNumbered(section.lines, section.title)) {
      NumberedRows(section.lines, section.title, drafts).read();
    } else if (isBulleted(section)) {
      readBullets(section.lines, section.title, drafts);
    } else if (!hasLists || section.title.dice) {
      readBareLines(section.lines, section.title, drafts);
    }
  }
  return drafts;
}

}  // namespace tenfoot::reading
