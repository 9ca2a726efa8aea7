#include "tables/meaning/assembly.h"

#include <numeric>

#include "support/scan.h"
#include "support/text.h"
#include "tables/columns.h"

namespace tenfoot::reading {
namespace {

using Place = std::optional<std::size_t>;

// Hundredths become the smallest whole numbers that keep the odds, or nearly so if no die is large enough.
void reduceWeights(Draft& draft) {
  long long total = 0;
  int common = 100;
  for (const Entry& entry : draft.entries) {
    total += entry.weight;
    common = std::gcd(common, entry.weight);
  }
  const long long room = limits::sides - std::ssize(draft.entries);
  const bool rounds = total / common > limits::sides && room > 0 && common < 100;
  if (rounds) draft.notes.emplace_back("Its weights are rounded, to fit one die.");
  for (Entry& entry : draft.entries)
    entry.weight = rounds ? static_cast<int>(std::max(1LL, entry.weight * room / total)) : entry.weight / common;
}

// One table: those of a part's columns that go with one column of rolls and one of results.
class Assembler {
 public:
  Assembler(const Grid& grid, const Decision& decision, GridPart part, Place roll, Place result)
      : grid_(grid), decision_(decision), part_(part), roll_(roll), result_(result) {
    if (!result_ && !used(ColumnUse::Level).empty()) result_ = used(ColumnUse::Level).front();
  }

  void addTo(std::vector<Draft>& drafts, const std::string& name) const {
    const std::size_t first = drafts.size();
    std::string terrain;
    Draft* draft = nullptr;
    for (std::size_t at = 0; at < grid_.records.size(); ++at) {
      const Record& record = grid_.records[at];
      if (decision_.rows[at] == RowUse::Continued && draft != nullptr && !draft->entries.empty())
        extend(draft->entries.back(), record, *draft);
      if (decision_.rows[at] != RowUse::Result) continue;
      for (const std::size_t column : used(ColumnUse::Terrain)) {
        if (!record.cell(column).empty()) terrain = record.cell(column);
      }
      const std::string full = joined({name, terrain}, ", ");
      const auto known = std::find_if(drafts.begin() + static_cast<std::ptrdiff_t>(first), drafts.end(),
                                      [&](const Draft& other) { return other.title.name == full; });
      draft = known != drafts.end() ? &*known : &drafts.emplace_back(Title{full, dice()});
      if (drafts.size() > limits::tables)
        refuse("it holds more than the limit of {} tables", withCommas(limits::tables));
      addRow(record, *draft);
    }
    for (Draft& made : std::span(drafts).subspan(first)) {
      // Markdown lets every item of a list be numbered 1.
      const auto isOne = [](const Entry& entry) { return entry.key && entry.key->from() == 1 && entry.key->to() == 1; };
      if (made.entries.size() > 1 && !grid_.isFoundrys && std::ranges::all_of(made.entries, isOne)) {
        for (Entry& entry : made.entries) entry.key.reset();
      }
      if (!used(ColumnUse::SecondRoll).empty() && !made.entries.empty()) crossWithSecondRoll(made);
      reduceWeights(made);
    }
  }

 private:
  std::vector<std::size_t> used(ColumnUse use) const { return decision_.columnsUsedAs(use, part_); }
  const std::string& header(std::size_t column) const { return decision_.headers[column]; }

  std::optional<StatedDice> dice() const {
    for (const Place column : {roll_, result_}) {
      if (auto own = column ? readTitle(header(*column)).dice : std::nullopt) return own;
    }
    return roll_ || used(ColumnUse::Weight).empty() || grid_.isFoundrys ? decision_.title.dice : std::nullopt;
  }

  Key keyOf(const Record& record) const {
    const std::string_view first = record.cell(*roll_);
    const bool hasEnd = *roll_ + 1 < part_.end && decision_.columns[*roll_ + 1] == ColumnUse::To;
    const std::string_view last = hasEnd ? record.cell(*roll_ + 1) : "";
    if (isDate(first)) refuseDate(record.line, first);
    // A star or a dagger points to a footnote.
    auto key = wholeKey(last.empty() ? std::string(scan::stripped(first, "*†")) : phrase("{} to {}", first, last));
    if (!key) refuse("{} {}: {} is not a roll such as 3 or 3-5", grid_.unit, record.line, excerpt(first));
    return *key;
  }

  int weightOf(const Record& record) const {
    const std::vector<std::size_t> columns = used(ColumnUse::Weight);
    const std::string_view cell = roll_ || columns.empty() ? "" : record.cell(columns.front());
    const auto weight = cell.empty() ? 100 : weightIn(cell);
    if (!weight || *weight > 100 * limits::sides)
      refuse("{} {}: {} is not a weight from 1 to {}", grid_.unit, record.line, excerpt(cell),
             withCommas(limits::sides));
    return *weight;
  }

  void addRow(const Record& record, Draft& draft) const {
    // It belongs to another column's table.
    if (roll_ && isBlank(record.cell(*roll_)) && std::ranges::count(decision_.columns, ColumnUse::Roll) > 1) return;
    Entry entry{.line = record.line, .weight = weightOf(record)};
    if (roll_) entry.key = keyOf(record);
    extend(entry, record, draft);
    if (entry.text.empty() && !used(ColumnUse::Amount).empty()) entry.text = "nothing";
    const bool isEmpty = entry.text.empty() && used(ColumnUse::SecondRoll).empty();
    if (isEmpty && !entry.key && !entry.fields.empty() && used(ColumnUse::Result).size() < 2)
      refuse("{} {}: the row has no text", grid_.unit, record.line);
    // A column of results may be shorter than its neighbours.
    if (isEmpty && (!entry.key || used(ColumnUse::Result).size() > 1)) return;
    if (entry.weight == 0) {
      addNote(draft.notes, phrase("{} {} has no chance, and is left out.", capitalised(grid_.unit), record.line));
    } else if (draft.entries.size() >= limits::tableRows) {
      refuse("{} {}: more than the limit of {} rows", grid_.unit, record.line, withCommas(limits::tableRows));
    } else {
      draft.entries.push_back(std::move(entry));
    }
  }

  void extend(Entry& entry, const Record& record, Draft& draft) const {
    if (result_) {
      const bool isHyphenated =
          entry.text.size() > 1 && entry.text.ends_with('-') && scan::isLetter(entry.text.end()[-2]);
      entry.text = joined({entry.text, std::string(record.cell(*result_))}, isHyphenated ? "" : " ");
    }
    for (std::size_t column = part_.first; column < std::min(part_.end, record.cells.size()); ++column) {
      const std::string& cell = record.cells[column];
      if (isBlank(cell) || column == result_) continue;
      switch (decision_.columns[column]) {
        case ColumnUse::Amount:
          entry.text = joined({entry.text, joined({cell, lowered(header(column))}, " ")}, ", ");
          break;
        case ColumnUse::Level: setField(entry.fields, levelField(column), cell); break;
        case ColumnUse::SecondRoll: setField(entry.fields, std::to_string(column), cell); break;
        case ColumnUse::Field: addField(entry, column, cell, draft); break;
        default: break;
      }
    }
  }

  // Where the header names none, the levels count from 1.
  std::string levelField(std::size_t column) const {
    if (const auto named =
            levelNamedIn(header(column)).or_else([&] { return levelNamedIn("level " + header(column)); }))
      return named->field;
    const std::vector<std::size_t> levels = used(ColumnUse::Level);
    return phrase("level {}", std::ranges::find(levels, column) - levels.begin() + (result_ == levels.front() ? 1 : 2));
  }

  void addField(Entry& entry, std::size_t column, std::string cell, Draft& draft) const {
    std::string_view name = header(column);
    if (name.empty()) {
      entry.text = joined({entry.text, cell}, grid_.joiner);
      return;
    }
    const std::size_t bracket = std::min(name.rfind(" ("), name.size());
    const std::string unit = lowered(scan::stripped(name.substr(bracket), " ()"));
    if (isCoin(unit)) name = name.substr(0, bracket);
    const std::string field = columnName(name);
    if ((field == "hd" || field == "number") && isDate(cell)) refuseDate(entry.line, cell);
    if (const std::size_t point = cell.find('.'); field == "value" && point + 4 == cell.size() && cell[0] != '0' &&
                                                  parseInteger(cell.substr(0, point)) &&
                                                  parseInteger(cell.substr(point + 1))) {
      const std::string written = std::exchange(cell, cell.substr(0, point) + cell.substr(point + 1));
      addNote(draft.notes, phrase("{} {}: {} is read as {}, with its point marking thousands.", capitalised(grid_.unit),
                                  entry.line, written, withCommas(parseInteger(cell).value_or(0))));
    }
    setField(entry.fields, field, isCoin(unit) && unit != "gp" ? phrase("{} {}", cell, unit) : cell);
  }

  // Each cell becomes a row. Like dice that can be are read as digits, as d66 is.
  void crossWithSecondRoll(Draft& draft) const {
    const auto spanOf = [](const std::optional<Key>& key, int before) {
      return key && key->from() >= 1 && key->to() >= key->from() && key->to() <= limits::sides
                 ? Range{key->from(), key->to()}
                 : Range{before + 1, before + 1};
    };
    const std::vector<std::size_t> columns = used(ColumnUse::SecondRoll);
    std::vector<Range> across;
    across.reserve(columns.size());
    for (const std::size_t column : columns)
      across.push_back(spanOf(wholeKey(header(column)), across.empty() ? 0 : across.back().to));
    const int sides = across.back().to;
    int highest = 0;
    for (const Entry& entry : draft.entries) highest = spanOf(entry.key, highest).to;
    const bool asDigits = highest == sides && isDigitDie(sides, 2);
    if (1LL * highest * sides > limits::sides)
      refuse("its two dice can fall in more than the limit of {} ways", withCommas(limits::sides));
    std::vector<Entry> crossed;
    Range down{0, 0};
    for (const Entry& entry : draft.entries) {
      down = spanOf(entry.key, down.to);
      for (std::size_t at = 0; at < columns.size(); ++at) {
        const std::string cell(Row{.fields = entry.fields}.field(std::to_string(columns[at])));
        Key key;
        for (int face = down.from; face <= down.to; ++face) {
          const int before = asDigits ? 10 * face : sides * (face - 1);
          key.ranges.push_back({before + across[at].from, before + across[at].to});
        }
        if (!cell.empty()) crossed.push_back({entry.line, key, 100, joined({entry.text, cell}, " ")});
      }
    }
    draft.entries = std::move(crossed);
    draft.title.dice = readTitle(asDigits ? phrase("d{0};d{0}", sides) : phrase("d{}", highest * sides)).dice;
  }

  const Grid& grid_;
  const Decision& decision_;
  GridPart part_;
  Place roll_;
  Place result_;
};

std::vector<Place> placesOf(const std::vector<std::size_t>& columns) {
  return columns.empty() ? std::vector<Place>(1) : std::vector<Place>(columns.begin(), columns.end());
}

// One that must tell its table from another goes by its number, if its header will not do.
std::string nameOfColumn(const Decision& decision, Place column, bool mustDiffer) {
  std::string name = column ? readTitle(decision.headers[*column]).name : "";
  if (!name.empty() && !namesOnlyTheText(name) && (mustDiffer || lowered(name) != "value")) return name;
  return mustDiffer && column ? phrase("column {}", *column + 1) : "";
}

// A long table may be printed in halves, side by side.
bool goesOn(const Draft& before, const Draft& next) {
  const std::optional<Key>& last = before.entries.back().key;
  const std::optional<Key>& first = next.entries.front().key;
  return last && first && first->from() > before.entries.front().key->from();
}

}  // namespace

std::vector<Draft> assembled(const Grid& grid, const Decision& decision) {
  std::vector<Draft> drafts;
  for (const GridPart part : decision.parts()) {
    const std::vector<Place> rolls = placesOf(decision.columnsUsedAs(ColumnUse::Roll, part));
    const std::vector<Place> results = placesOf(decision.columnsUsedAs(ColumnUse::Result, part));
    std::vector<Draft> made;
    for (const Place roll : rolls) {
      for (const Place result : results) {
        const bool isApart = results.size() > 1;
        const bool isOwnName = decision.title.name.empty() || part.first > 0;
        const std::string name =
            joined({decision.title.name, rolls.size() > 1 ? nameOfColumn(decision, roll, true) : "",
                    isApart || isOwnName ? nameOfColumn(decision, result, isApart) : ""},
                   ", ");
        Assembler(grid, decision, part, roll, result)
            .addTo(made, name.starts_with("column ") ? capitalised(name) : name);
      }
    }
    std::erase_if(made, [](const Draft& draft) { return draft.entries.empty(); });
    if (made.size() == 1 && !drafts.empty() && goesOn(drafts.back(), made.front())) {
      std::ranges::move(made.front().entries, std::back_inserter(drafts.back().entries));
    } else {
      std::ranges::move(made, std::back_inserter(drafts));
    }
  }
  return drafts;
}

}  // namespace tenfoot::reading
