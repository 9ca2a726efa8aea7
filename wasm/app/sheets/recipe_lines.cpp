#include "sheets/recipe_lines.h"

#include "support/text.h"

namespace tenfoot {

RecipeLines::RecipeLines(const written::Recipe& recipe) {
  for (written::ExplainedPart& part : written::explain(recipe)) {
    std::string heading = joined({part.dice, part.name}, "  ");
    for (written::ExplainedRow& row : part.rows) {
      std::string odds = row.ways == 0 ? "" : phrase("{} in {}", withCommas(row.ways), withCommas(part.outcomes));
      lines_.push_back({std::exchange(heading, ""), std::move(row), std::move(odds)});
    }
  }
}

void RecipeLines::draw(Ui& ui, Column& column, std::size_t line, bool isForAuthor) const {
  const auto& [heading, row, odds] = lines_[line];
  if (!heading.empty()) sectionTitle(ui, column, heading);
  const std::string reading = joined({row.understood.empty() ? "" : "Understood: " + row.understood,
                                      row.kept.empty() ? "" : phrase("Kept as text: “{}”", row.kept), odds},
                                     "\n");
  tableRow(ui, column, row.roll, row.text, isForAuthor ? reading : "");
}

}  // namespace tenfoot
