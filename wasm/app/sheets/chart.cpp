#include "procedures/kilodungeon/chart.h"

#include "formats/exports.h"
#include "host.h"
#include "sheets/key_sheets.h"
#include "support/text.h"

namespace tenfoot {

Page chartSheet(Workspace& workspace) {
  Page page{"chart", "The d1000 chart"};
  const auto typed = std::make_shared<std::string>();
  const auto first = [typed] {
    return std::clamp(parseInteger(trimmed(*typed)).value_or(1), 1, kilodungeon::chartRows);
  };
  page.body = [&workspace, typed](Ui& ui, Column& column, Sheets&) {
    const std::string seed = kilodungeon::chartSeed(workspace.dungeon());
    hint(ui, column,
         phrase("Kilodungeon rolls each room once, on this chart. Its seed is {}. Rows are read against floor {}.",
                seed, workspace.floor));
    Rect buttons = column.cutTop(touchSize + 12).inset(0, 6);
    if (button(ui, "chart:new", buttons.cutLeft(buttons.width() / 2 - 4), "refresh-cw", "New chart"))
      workspace.runWithUndo(command::NewChart{host::newSeed()});
    buttons.cutLeft(8);
    if (button(ui, "chart:export", buttons, "download", "Save as CSV"))
      host::saveFile(phrase("Kilodungeon chart {}.csv", seed), "text/csv", kilodungeon::chartCsv(seed));
    if (row(ui, column, "chart:print", {"book-open", "Save it to print", "HTML, on two pages"}))
      host::saveFile(phrase("Kilodungeon chart {}.html", seed), "text/html", writeChartPage(seed));
    Rect line = column.cutTop(touchSize + 8).inset(0, 4);
    ui.field("chart-row", line.cutRight(120), "number", "Go to row", *typed, "1 to 1000");
    ui.line(line, "Go to row", type::body, ui.look().text);
  };
  page.count = [first] { return static_cast<std::size_t>(kilodungeon::chartRows - first()) + 1; };
  page.item = [&workspace, first](Ui& ui, Column& column, Sheets&, std::size_t item) {
    const Dungeon& dungeon = workspace.dungeon();
    const int number = static_cast<int>(item) + first();
    if (number > kilodungeon::chartRows) return;
    tableRow(ui, column, std::to_string(number),
             kilodungeon::rowWording(dungeon, number, dungeon.levelOf(workspace.floor)),
             kilodungeon::cellsWording(kilodungeon::chartRow(kilodungeon::chartSeed(dungeon), number)));
  };
  return page;
}

}  // namespace tenfoot
