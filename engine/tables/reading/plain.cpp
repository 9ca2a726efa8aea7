#include "support/scan.h"
#include "support/sorting.h"
#include "support/text.h"
#include "tables/columns.h"
#include "tables/reading/run_in.h"
#include "tables/reading/typed_line.h"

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

void takeTitle(Grid& grid, const TypedLine& line) {
  const std::string name = grid.title.name;
  const bool hadDice = grid.title.dice.has_value();
  // Dice in a sentence are those of the rules, and not of the rows.
  if (!line.key || grid.title.name.empty()) addTitle(grid.title, line);
  if (grid.title.name == name && grid.title.dice.has_value() == hadDice && !isHeaderWord(line.whole))
    addNote(grid.notes, phrase("Line {}, {}, is no row, and is left out.", line.number, excerpt(line.whole)));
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
  if (first->bullet)
    return all && std::ranges::none_of(Block(lines.begin(), first), &TypedLine::bullet) &&
           (marked == keyed || (following > 0 && first->key->from() <= least));
  if (marked > 1 || (all && (keyed > 1 || first == lines.begin()) && marked + ranges > 0)) return true;
  if (all && keyed > 1 && (rising == keyed || first->key->from() == least) && first->key->from() <= std::max(least, 2))
    return true;
  return following > 3 ||
         (first->key->from() <= least && (following > 0 || ranges > 1 || (title.dice && first == lines.begin())));
}

Grid numberedGrid(Title title = {}) { return {.title = std::move(title), .header = {"Roll", "Result"}}; }
Grid listOfWords(Title title = {}) { return {.title = std::move(title), .header = {"Result"}}; }

// A line without a roll is a record too, so that the referee can say whether it belongs to the row above.
class NumberedRows {
 public:
  NumberedRows(Block lines, Title title, Grids& grids)
      : lines_(lines), grids_(grids), grid_(numberedGrid(std::move(title))) {}

  void read() {
    for (std::size_t at = 0; at < lines_.size(); ++at) {
      const TypedLine& line = lines_[at];
      if (!startsRow(at)) {
        if (awaitsText()) {
          grid_.records.back().cells.push_back(line.whole);
        } else {
          loose_.push_back(&line);
        }
        continue;
      }
      if (startsAgain(line)) endTable(titleStart());
      if (first_ == nullptr) {
        for (const TypedLine* above : std::exchange(loose_, {})) takeTitle(grid_, *above);
        first_ = &line;
      }
      addLoose(loose_.size(), false);
      grid_.add({line.number, {keyText(*line.key), line.text}});
      last_ = &line;
    }
    endTable(loose_.size());
  }

 private:
  bool awaitsText() const { return last_ != nullptr && loose_.empty() && grid_.records.back().cells.size() < 2; }

  // A wrapped line may happen to start with a number: "10 feet across".
  bool startsRow(std::size_t at) const {
    const TypedLine& line = lines_[at];
    if (!line.key) return false;
    if (last_ == nullptr) return line.marked || !isTitleWithNumber(at);
    const TypedLine& last = *last_;
    if (line.marked) return true;
    if (awaitsText() && first_->marked) return false;
    if (line.afterBlank || !isSmall(letterAt(line.text))) return true;
    const bool unlike = first_->marked || !isSmall(letterAt(last.text));
    const int expected = last.key->to() + 1;
    const TypedLine* next = nextKeyed(at);
    const bool expectedLater = next != nullptr && next->key->from() == expected;
    if (line.key->from() == expected) return !(expectedLater && unlike);
    if (expectedLater) return !unlike && line.key->from() <= expected + 1 && line.key->from() >= last.key->from();
    return !unlike || line.hasRange();
  }

  // "20 things in a well", or "1 check each hour" above rows that are set off otherwise.
  bool isTitleWithNumber(std::size_t at) const {
    const TypedLine* next = nextKeyed(at);
    if (next == nullptr || next->key->from() != 1 || lines_[at].hasRange()) return false;
    return lines_[at].key->from() > 2 || next->marked || next->afterBlank;
  }

  const TypedLine* nextKeyed(std::size_t at) const {
    const auto next =
        std::ranges::find_if(lines_.subspan(at + 1), [](const TypedLine& line) { return line.key.has_value(); });
    return next == lines_.end() ? nullptr : &*next;
  }

  bool startsAgain(const TypedLine& line) const {
    if (last_ == first_ || (!line.afterBlank && loose_.empty())) return false;
    const int first = first_->key->from();
    return line.key->from() <= first && last_->key->from() > first && line.key->to() != 0;
  }

  // Which of the loose lines is the first to belong to the next table.
  std::size_t titleStart() const {
    for (std::size_t at = 0; at < loose_.size(); ++at) {
      if (loose_[at]->afterBlank) return at;
    }
    return !loose_.empty() && isCapital(letterAt(loose_.back()->whole)) ? loose_.size() - 1 : loose_.size();
  }

  void addLoose(std::size_t count, bool isLast) {
    bool isApart = false;
    for (const TypedLine* line : std::span(loose_).first(count)) {
      isApart = isApart || (isLast && line->afterBlank);
      grid_.add({line->number, {isApart ? "-" : "", line->whole}});
    }
    loose_.erase(loose_.begin(), loose_.begin() + static_cast<std::ptrdiff_t>(count));
  }

  // The first `own` loose lines are this table's.
  void endTable(std::size_t own) {
    if (last_ == nullptr) return;
    addLoose(own, true);
    first_ = last_ = nullptr;
    addGrid(grids_, std::exchange(grid_, numberedGrid()));
  }

  Block lines_;
  Grids& grids_;
  Grid grid_;
  // Of the rows so far.
  const TypedLine* first_ = nullptr;
  const TypedLine* last_ = nullptr;
  // The lines since the last row began.
  std::vector<const TypedLine*> loose_;
};

void readBullets(Block lines, Title title, Grids& grids) {
  Grid grid = listOfWords(std::move(title));
  for (const TypedLine& line : lines) {
    if (line.bullet) {
      grid.add({line.number, {line.whole}});
    } else if (!grid.records.empty() && !line.afterBlank && !line.whole.ends_with(':')) {
      grid.records.back().cells[0] += ' ' + line.whole;
      addNote(grid.notes, phrase("Line {} is read as part of the row above.", line.number));
    } else {
      if (!grid.records.empty()) addGrid(grids, std::exchange(grid, listOfWords()));
      takeTitle(grid, line);
    }
  }
  if (grid.records.empty() && !grids.empty()) {
    for (std::string& note : grid.notes) addNote(grids.back().notes, std::move(note));
  }
  addGrid(grids, std::move(grid));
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

// "Rats ..... 01-60"
bool moveRollsFromEnds(Grid& grid) {
  std::vector<Record> moved;
  int next = 1;
  for (const auto& [line, cells, isHeading] : grid.records) {
    const std::size_t gap = cells[0].find_last_of(" .,");
    const auto key = gap == std::string::npos ? std::nullopt : wholeKey(stripped(cells[0].substr(gap + 1), ")"));
    if (!key || key->from() != next) return false;
    next = key->to() + 1;
    moved.push_back({line, {keyText(*key), std::string(stripped(cells[0].substr(0, gap), " .,:"))}});
  }
  if (moved.size() < 2 || next == std::ssize(moved) + 1) return false;
  grid.records = std::move(moved);
  grid.header = numberedGrid().header;
  return true;
}

void readBareLines(Block lines, const Title& title, Grids& grids) {
  std::vector<Block> lists;
  for (auto start = lines.begin(); start != lines.end();) {
    const auto end = std::find_if(start + 1, lines.end(), [](const TypedLine& line) { return line.afterBlank; });
    lists.emplace_back(start, end);
    start = end;
  }
  // Lists that stand apart are tables of their own if each has a first line that is unlike the rest.
  const auto isTitled = [](Block list) {
    const std::string& first = list[0].whole;
    const auto isPlainer = [&](const TypedLine& line) { return !isCapital(letterAt(line.whole)); };
    return list.size() > 2 && first.size() <= longestTitle &&
           (first.ends_with(':') || first.ends_with('s') || std::ranges::all_of(list.subspan(1), isPlainer)) &&
           (first.ends_with(':') || isCapital(letterAt(first)));
  };
  const bool several = lists.size() > 1 && !title.dice && std::ranges::all_of(lists, isTitled);
  if (!several) lists = {lines};
  for (Block list : lists) {
    Grid grid = listOfWords(several ? Title() : title);
    if (several || (!title.dice && startsWithTitle(list))) {
      addTitle(grid.title, list[0]);
      if (several) grid.notes.push_back(phrase("Line {} is read as its title.", list[0].number));
      list = list.subspan(1);
    }
    for (const TypedLine& line : list) grid.add({line.number, {line.whole}});
    if (moveRollsFromEnds(grid)) grid.notes.emplace_back("The numbers at the ends of its lines are read as rolls.");
    addGrid(grids, std::move(grid));
  }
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

// Takes them out of the lines. Within a numbered list, such a line is part of a row.
std::vector<std::pair<int, Grid>> takeRunInTables(std::vector<TypedLine>& lines) {
  std::vector<std::pair<int, Grid>> tables;
  bool inRow = false;
  const bool isAlone = lines.size() == 1;
  std::erase_if(lines, [&](const TypedLine& line) {
    inRow = line.key || line.bullet || (inRow && !line.afterBlank && !line.heading);
    Grid grid = inRow && !isAlone ? Grid() : runInTable(line.number, line.whole);
    if (grid.records.empty()) return false;
    tables.emplace_back(line.number, std::move(grid));
    return true;
  });
  return tables;
}

}  // namespace

Grids readPlain(Lines lines) {
  std::vector<TypedLine> typed = typedLines(lines);
  std::vector<std::pair<int, Grid>> placed = takeRunInTables(typed);
  const std::vector<Section> sections = sectionsOf(typed);
  const auto isBulleted = [](const Section& section) { return std::ranges::any_of(section.lines, &TypedLine::bullet); };
  // Beside lists, bare lines are prose unless their title names dice that they might fill.
  const bool hasLists = !placed.empty() || std::ranges::any_of(sections, [&](const Section& section) {
    return isBulleted(section) || isNumbered(section.lines, section.title);
  });
  std::string above;
  for (const Section& section : sections) {
    if (section.lines.empty()) above = section.title.name;
    Grids grids;
    if (isNumbered(section.lines, section.title)) {
      NumberedRows(section.lines, section.title, grids).read();
    } else if (isBulleted(section)) {
      readBullets(section.lines, section.title, grids);
    } else {
      readBareLines(section.lines, section.title, grids);
      for (Grid& grid : grids) {
        const Expression dice = section.title.dice.value_or(StatedDice()).dice;
        grid.isAside = hasLists && (!section.title.dice || 2 * std::ssize(grid.records) < dice.most() - dice.least());
      }
    }
    for (Grid& grid : grids) {
      grid.section = above;
      placed.emplace_back(grid.records.front().line, std::move(grid));
    }
  }
  sortBy(placed, [](const auto& table) { return table.first; });
  Grids grids;
  for (auto& [line, grid] : placed) addGrid(grids, std::move(grid));
  return grids;
}

}  // namespace tenfoot::reading
