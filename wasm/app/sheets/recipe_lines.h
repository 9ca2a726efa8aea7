#pragma once

#include "procedures/written/explanation.h"
#include "ui/widgets.h"

namespace tenfoot {

// A procedure's tables and rules, as the lines of a list.
class RecipeLines {
 public:
  RecipeLines() = default;
  explicit RecipeLines(const written::Recipe& recipe);

  std::size_t count() const { return lines_.size(); }
  // An author also sees what was made of each row.
  void draw(Ui& ui, Column& column, std::size_t line, bool isForAuthor) const;

 private:
  struct Line {
    // Of the table that it is the first row of.
    std::string heading;
    written::ExplainedRow row;
    std::string odds;
  };
  std::vector<Line> lines_;
};

}  // namespace tenfoot
