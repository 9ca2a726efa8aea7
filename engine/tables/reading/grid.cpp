#include "tables/reading/grid.h"

#include "support/limits.h"
#include "support/text.h"
#include "tables/columns.h"
#include "tables/scan.h"

namespace tenfoot::reading {
namespace {

using scan::isOneOf;

enum class Role : std::uint8_t { Roll, From, To, Weight, Text, Field, Other, Unnamed };

bool namesOnlyTheText(std::string_view name) {
  return isOneOf(name, {"text", "result", "results", "name", "entry", "outcome", "item"});
}

Role roleOf(std::string_view header) {
  const Title title = readTitle(header);
  const std::string name = lowered(title.name);
  if (isOneOf(name, {"from", "min", "low"})) return Role::From;
  if (isOneOf(name, {"to", "max", "high"})) return Role::To;
  if (isOneOf(name, {"weight", "weighting", "frequency"})) return Role::Weight;
  if (header.empty()) return Role::Unnamed;
  if (isOneOf(name, {"", "range", "rolls", "d"}) || (title.dice && name == "result")) return Role::Roll;
  if (namesOnlyTheText(name)) return Role::Text;
  return fieldFor(header).empty() ? Role::Other : Role::Field;
}

// The columns from `first` up to `end`. A wide table may be printed as several such parts, side by side.
class Part {
 public:
  Part(const Grid& grid, std::size_t first, std::size_t end) : grid_(grid), first_(first), end_(end) {
    for (std::size_t column = 0; column < end; ++column) roles_.push_back(roleOf(grid.header.cell(column)));
    if (with(Role::From) && with(Role::To)) {
      roll_ = with(Role::From);
      last_ = with(Role::To);
    } else {
      roll_ = with(Role::Roll) ? with(Role::Roll) : columnOfKeys();
    }
    if (!roll_) weight_ = with(Role::Weight);
    text_ = with(Role::Text);
    for (std::size_t column = first; column < end && !text_; ++column) {
      if (holdsWords(column) && !mostly(column, [](std::string_view cell) { return wholeKey(cell).has_value(); }))
        text_ = column;
    }
    for (std::size_t column = first; column < end && !text_; ++column) {
      if (holdsWords(column)) text_ = column;
    }
  }

  void readInto(Draft& draft) const {
    if (!text_) return;
    if (const auto dice = roll_ ? readTitle(grid_.header.cell(*roll_)).dice : std::nullopt) draft.title.dice = dice;
    if (draft.title.name.empty() && roles_[*text_] != Role::Text) draft.title.name = grid_.header.cell(*text_);
    for (const Record& record : grid_.records) {
      Entry entry = entryOf(record);
      if (entry.key || !entry.text.empty()) {
        draft.add(std::move(entry));
      } else if (!entry.fields.empty()) {
        refuse("line {}: the row has no text", record.line);
      }
    }
  }

 private:
  std::optional<std::size_t> with(Role role) const {
    for (std::size_t column = first_; column < end_; ++column) {
      if (roles_[column] == role) return column;
    }
    return std::nullopt;
  }

  bool isUsed(std::size_t column) const {
    return std::ranges::any_of(grid_.records, [&](const Record& record) { return !record.cell(column).empty(); });
  }
  bool holdsWords(std::size_t column) const {
    return column != roll_ && column != last_ && column != weight_ && isUsed(column);
  }

  bool mostly(std::size_t column, bool (*test)(std::string_view)) const {
    int balance = 0;
    for (const Record& record : grid_.records) {
      if (!record.cell(column).empty()) balance += test(record.cell(column)) ? 1 : -1;
    }
    return balance >= 0;
  }

  std::optional<std::size_t> columnOfKeys() const {
    std::size_t column = first_;
    while (column < end_ && !isUsed(column)) ++column;
    if (column == end_ || roles_[column] == Role::Weight) return std::nullopt;
    if (roles_[column] == Role::Field && fieldFor(grid_.header.cell(column)) != "number") return std::nullopt;
    return mostly(column, [](std::string_view cell) { return wholeKey(cell) || isDate(cell); }) ? std::optional(column)
                                                                                                : std::nullopt;
  }

  std::optional<Key> keyOf(const Record& record) const {
    const std::string_view first = record.cell(*roll_);
    const std::string_view last = last_ ? record.cell(*last_) : "";
    if (first.empty()) return std::nullopt;
    if (isDate(first)) refuseDate(record.line, first);
    auto key = wholeKey(last.empty() ? std::string(first) : phrase("{} to {}", first, last));
    if (!key) refuse("line {}: {} is not a roll such as 3 or 3-5", record.line, excerpt(first));
    return key;
  }

  Entry entryOf(const Record& record) const {
    Entry entry{
        .line = record.line, .key = roll_ ? keyOf(record) : std::nullopt, .text = std::string(record.cell(*text_))};
    if (weight_ && !record.cell(*weight_).empty()) {
      entry.weight = parseInteger(record.cell(*weight_)).value_or(0);
      if (entry.weight < 1 || entry.weight > limits::sides) {
        refuse("line {}: {} is not a weight from 1 to {}", record.line, excerpt(record.cell(*weight_)),
               withCommas(limits::sides));
      }
    }
    for (std::size_t column = first_; column < std::min(end_, record.cells.size()); ++column) {
      const std::string& cell = record.cells[column];
      if (cell.empty() || column == text_ || column == roll_ || column == last_ || column == weight_) continue;
      if (roles_[column] == Role::Unnamed) {
        entry.text = joined({entry.text, cell}, grid_.joiner);
        continue;
      }
      const std::string name = columnName(grid_.header.cell(column));
      if ((name == "hd" || name == "number") && isDate(cell)) refuseDate(record.line, cell);
      setField(entry.fields, name, cell);
    }
    return entry;
  }

  const Grid& grid_;
  std::size_t first_;
  std::size_t end_;
  std::vector<Role> roles_;
  std::optional<std::size_t> roll_, last_, weight_, text_;
};

}  // namespace

std::size_t Record::filled() const {
  return static_cast<std::size_t>(std::ranges::count_if(cells, [](const std::string& text) { return !text.empty(); }));
}

std::optional<std::size_t> rollColumnOf(const Record& record) {
  const auto first = std::ranges::find_if(record.cells, [](const std::string& text) { return !text.empty(); });
  if (first == record.cells.end() || !(wholeKey(*first) || isDate(*first))) return std::nullopt;
  return first - record.cells.begin();
}

bool isHeaderWord(std::string_view cell) { return roleOf(cell) < Role::Other; }

Draft readGrid(const Grid& grid) {
  std::size_t width = grid.header.cells.size();
  for (const Record& record : grid.records) {
    if (record.cells.size() > limits::columns)
      refuse("line {}: more than the limit of {} columns", record.line, limits::columns);
    width = std::max(width, record.cells.size());
  }
  Draft draft{.title = grid.title};
  std::size_t first = 0;
  for (std::size_t end = 1; end <= width; ++end) {
    const bool repeats = end > first + 1 && grid.header.cell(end) == grid.header.cell(first) &&
                         roleOf(grid.header.cell(end)) == Role::Roll;
    if (end < width && !repeats) continue;
    Part(grid, first, end).readInto(draft);
    first = end;
  }
  return draft;
}

}  // namespace tenfoot::reading
