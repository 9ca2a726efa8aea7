#include "panels/panels.h"
#include "support/text.h"

namespace tenfoot {

void TablesPanel::draw(Ui& ui, const OwnProcedure& procedure, const Rect& rect) {
  if (std::exchange(read_, procedure.key) != read_)
    refusalOf([&] { lines_ = RecipeLines(written::readRecipe(procedure.text)); });
  ui.list("tables", rect, lines_.count() + 1, [&](Column& column, std::size_t item) {
    if (item > 0) {
      lines_.draw(ui, column, item - 1, false);
      return;
    }
    ui.paragraph(column, procedure.name, type::heading, ui.look().text);
    hint(ui, column, procedure.author.empty() ? "" : "By " + procedure.author);
  });
}

}  // namespace tenfoot
