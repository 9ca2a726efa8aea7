#include "sheets/table_preview.h"

#include "sheets/tables.h"
#include "tables/reading/keys.h"
#include "tables/table_writer.h"

namespace tenfoot {
namespace {

constexpr std::array<const char*, 10> columnLabels{"Roll",    "End of roll", "Odds",   "Result", "Level",
                                                   "Terrain", "Second roll", "Amount", "Detail", "Left out"};
constexpr std::array<const char*, 5> rowLabels{"Result", "Header", "Title", "Part of the row above", "Left out"};

std::vector<Option> labelled(Names names, std::span<const char* const> labels) {
  std::vector<Option> options;
  options.reserve(names.size());
  for (std::size_t at = 0; at < names.size(); ++at) options.push_back({std::string(names[at]), labels[at]});
  return options;
}

// A field with a button beside it. Says whether either was used.
bool enter(Ui& ui, Column& column, const std::string& id, std::string_view label, std::string& value,
           std::string_view example, bool isSound) {
  Rect line = column.cutTop(touchSize + 8).inset(0, 4);
  const bool pressed = button(ui, id + ":set", line.cutRight(64), "", "Set");
  line.cutRight(8);
  const bool entered = ui.field(id, line, "line", label, value, phrase("{}, such as {}", label, example));
  if (!isSound && !value.empty()) hint(ui, column, phrase("That is not like {} yet.", example));
  return entered || pressed;
}

}  // namespace

std::vector<Correction> TablePreview::corrections() const {
  std::vector<Correction> all;
  if (!form_["corrections"].empty())
    readJson(form_["corrections"], [&](const JsonValue& list) { Range().read(list, all); });
  return all;
}

void TablePreview::keep(const std::vector<Correction>& corrections) {
  JsonWriter json;
  Range().write(json, corrections);
  form_["corrections"] = corrections.empty() ? "" : json.take();
  open_.clear();
}

void TablePreview::forgetCorrections(bool ofColumnsToo) {
  std::vector<Correction> kept = ofColumnsToo ? std::vector<Correction>() : corrections();
  std::erase_if(kept, [](const Correction& correction) { return correction.line != 0; });
  keep(kept);
}

void TablePreview::correct(const Correction& correction) {
  // Another separator makes other columns.
  std::vector<Correction> all = correction.separator.empty() ? corrections() : std::vector<Correction>();
  all.push_back(correction);
  keep(all);
}

void TablePreview::show(const Pasted* pasted) {
  pasted_ = pasted;
  items_.clear();
  if (pasted == nullptr) return;
  const auto addTable = [&](std::size_t table) {
    items_.push_back({Item::Kind::Table, table});
    for (std::size_t row = 0; row < pasted->own.find(pasted->keys[table])->table().rows.size(); ++row)
      items_.push_back({Item::Kind::Row, table, row});
  };
  for (std::size_t table = 0; pasted->isTheme && table < pasted->keys.size(); ++table) addTable(table);
  const auto& [grids, tables] = pasted->reading;
  // What needs correcting comes first, and what was taken for prose last.
  const auto rank = [](const ReadGrid& read) { return read.decision.isIgnored ? 2 : read.problem.empty() ? 1 : 0; };
  for (const int wanted : {0, 1, 2}) {
    for (std::size_t grid = 0; grid < grids.size(); ++grid) {
      if (rank(grids[grid]) != wanted) continue;
      items_.push_back({Item::Kind::Grid, grid});
      const std::vector<RowUse>& rows = grids[grid].decision.rows;
      for (std::size_t record = 0; record < rows.size() && wanted < 2; ++record) {
        if (wanted == 0 || rows[record] != RowUse::Result) items_.push_back({Item::Kind::Record, grid, record});
      }
      for (std::size_t table = 0; table < tables.size(); ++table) {
        if (tables[table].grid == grid) addTable(table);
      }
    }
  }
}

bool TablePreview::isOpen(const std::string& id, bool tapped) {
  if (tapped) {
    open_ = open_ == id ? "" : id;
    typed_.clear();
  }
  return open_ == id;
}

void TablePreview::draw(Ui& ui, Column& column, std::size_t item, const std::function<void(std::size_t)>& drawUse) {
  if (item >= items_.size()) return;
  const auto [kind, whole, part] = items_[item];
  if (kind == Item::Kind::Grid) return drawGrid(ui, column, whole);
  if (kind == Item::Kind::Record) return drawRecord(ui, column, whole, part);
  const Table& table = pasted_->own.find(pasted_->keys[whole])->table();
  const ReadTable* read = pasted_->isTheme ? nullptr : &pasted_->reading.tables[whole];
  if (kind == Item::Kind::Row) {
    const float top = column.top;
    drawTableRow(ui, column, table.rows[part]);
    if (read != nullptr && read->gathers == 0)
      offerLine(ui, column, top, phrase("row:{}.{}", whole + 1, part + 1), read->grid, read->lines[part]);
    return;
  }
  if (pasted_->keys.size() > 1) {
    column.cutTop(6);
    ui.paragraph(column, phrase("{}: {}, {}", table.name, table.dice.text(), counted(std::ssize(table.rows), "row")),
                 type::strong, ui.look().text);
  }
  for (const std::string& note : read == nullptr ? std::span<const std::string>() : read->notes) hint(ui, column, note);
  drawUse(whole);
}

void TablePreview::drawGrid(Ui& ui, Column& column, std::size_t grid) {
  const ReadGrid& read = pasted_->reading.grids[grid];
  const int table = static_cast<int>(grid) + 1;
  if (read.decision.isIgnored) {
    const std::string detail =
        phrase("{} {}. Tap to read it as a table", capitalised(read.grid.unit), read.grid.records[0].line);
    if (row(ui, column, phrase("include:{}", table), {"plus", "Left out: " + read.name, detail}))
      correct({.table = table, .as = "table"});
    return;
  }
  const bool isOneOfSeveral = pasted_->reading.grids.size() > 1;
  sectionTitle(ui, column, isOneOfSeveral ? read.name : "How it is read: tap to correct");
  if (!read.problem.empty()) ui.paragraph(column, capitalised(read.problem) + '.', type::strong, ui.look().accent);
  if (read.mayBeMended || (read.decision.mend != Mend::None && !read.grid.isFoundrys)) {
    std::string mend(nameOf(read.decision.mend));
    if (chips(ui, column, phrase("mend:{}", table),
              {{"stretch", "Stretch the rows"}, {"renumber", "Renumber"}, {"both", "Give both"}}, mend))
      correct({.table = table, .mend = named<Mend>(mend)});
  }
  drawColumns(ui, column, grid);
  for (const std::string& note : read.decision.notes) hint(ui, column, note);
}

void TablePreview::drawColumns(Ui& ui, Column& column, std::size_t grid) {
  const ReadGrid& read = pasted_->reading.grids[grid];
  const int table = static_cast<int>(grid) + 1;
  const auto firstRow = std::ranges::find(read.decision.rows, RowUse::Result) - read.decision.rows.begin();
  const reading::Record& sample = read.grid.records[std::min(firstRow, std::ssize(read.grid.records) - 1)];
  std::optional<std::size_t> chosen;
  ButtonFlow flow(ui, column);
  for (std::size_t at = 0; at < read.decision.columns.size(); ++at) {
    const std::string id = phrase("column:{}.{}", table, at + 1);
    const bool isUnheaded = read.decision.headers[at].empty() || (!read.grid.header.empty() && at < 2);
    const std::string label =
        phrase("{}: {}", columnLabels[static_cast<std::size_t>(read.decision.columns[at])],
               shortened(isUnheaded ? withBareDice(sample.cell(at)) : read.decision.headers[at], 14));
    if (isOpen(id, flow.add(id, label, open_ == id ? Emphasis::Primary : Emphasis::Plain, 20))) chosen = at;
  }
  const std::string more = phrase("grid:{}", table);
  const bool showsMore = isOpen(more, flow.add(more, "Dice…", open_ == more ? Emphasis::Primary : Emphasis::Plain, 20));
  if (chosen) {
    hint(ui, column, "This column holds:");
    std::string use(nameOf(read.decision.columns[*chosen]));
    if (chips(ui, column, "column-as", labelled(namesOf(ColumnUse{}), columnLabels), use))
      correct({.table = table, .column = static_cast<int>(*chosen) + 1, .as = use});
  }
  if (!showsMore) return;
  const auto dice = isDice(typed_) ? reading::readTitle(typed_).dice : std::nullopt;
  if (enter(ui, column, "table-dice", "Its dice", typed_, "2d6", dice.has_value()) && dice)
    correct({.table = table, .dice = dice->written});
  hint(ui, column, "The text's columns are split at:");
  if (std::string separator;
      chips(ui, column, "separator", optionsOf({"comma", "semicolon", "tab", "bar", "none"}), separator))
    correct({.separator = separator});
  if (pasted_->reading.grids.size() > 1 && row(ui, column, "leave-out", {"x", "Leave this table out"}))
    correct({.table = table, .as = "ignored"});
}

void TablePreview::drawRecord(Ui& ui, Column& column, std::size_t grid, std::size_t record) {
  const ReadGrid& read = pasted_->reading.grids[grid];
  const RowUse use = read.decision.rows[record];
  const reading::Record& cells = read.grid.records[record];
  std::string roll;
  std::vector<std::string> words;
  for (std::size_t at = 0; at < cells.cells.size(); ++at) {
    const bool isRoll = use == RowUse::Result && roll.empty() && read.decision.columns[at] == ColumnUse::Roll;
    if (isRoll) roll = shortened(cells.cells[at], 12);
    if (!isRoll && !reading::isBlank(cells.cells[at])) words.push_back(withBareDice(cells.cells[at]));
  }
  const float top = column.top;
  const std::string place = phrase("{} {}", capitalised(read.grid.unit), cells.line);
  tableRow(ui, column, roll, joined(words, " · "),
           use == RowUse::Result ? place : phrase("{}: {}", place, lowered(rowLabels[static_cast<std::size_t>(use)])));
  offerLine(ui, column, top, phrase("line:{}.{}", grid + 1, cells.line), grid, cells.line);
}

void TablePreview::offerLine(Ui& ui, Column& column, float top, const std::string& id, std::size_t grid, int line) {
  column.top = std::max(column.top, top + touchSize);
  if (!isOpen(id, ui.tappable(id, {column.left, top, column.right, column.top}))) return;
  const ReadGrid& read = pasted_->reading.grids[grid];
  const int table = static_cast<int>(grid) + 1;
  const auto record = std::ranges::find(read.grid.records, line, &reading::Record::line) - read.grid.records.begin();
  std::string use(nameOf(read.decision.rows[record]));
  if (chips(ui, column, "line-as", labelled(namesOf(RowUse{}), rowLabels), use))
    correct({.table = table, .line = line, .as = use});
  if (!std::ranges::contains(read.decision.columns, ColumnUse::Roll)) return;
  const auto key = reading::wholeKey(shortened(typed_, 60));
  if (enter(ui, column, "line-roll", "Its roll", typed_, "3-5", key.has_value()) && key)
    correct({.table = table, .line = line, .as = keyText(*key)});
}

}  // namespace tenfoot
