#pragma once

#include "procedures/written/recipe.h"

namespace tenfoot::written {

// Where a result stands, which says what its bare words are.
struct Context {
  // The name of its table or column, or its rule's label.
  std::string heading;
  // What "roll again" rolls.
  int chart = 0;
  // It says what lies beyond an exit, so its first words may be a name.
  bool leads = false;
};

// Reads the words of rows and rules. Rolls within them become charts of the recipe.
class ResultReader {
 public:
  explicit ResultReader(Recipe& recipe) : recipe_(recipe) {}

  // So that results may roll on it.
  void name(std::string_view name, int chart);
  Steps read(std::string_view text, const Context& context);

 private:
  void readSentences(std::string_view text, Steps& steps);
  // Each says whether the sentence had one.
  bool readCondition(std::string_view text, std::string_view& later, Steps& steps);
  bool readInlineRoll(std::string_view text, std::string_view& later, Steps& steps);
  void readClauses(std::string_view text, Steps& steps);
  // False, having added nothing, if it is only words.
  bool readClause(std::string_view clause, Steps& steps);
  bool readRolls(std::string_view clause, Steps& steps);
  bool readChoice(std::string_view clause, Steps& steps);
  bool readContents(std::string_view clause, Steps& steps) const;
  Step inlineChart(Expression dice, std::vector<Row> rows);

  Recipe& recipe_;
  std::map<std::string, int> charts_;
  Context context_;
  // What the heading, or a label such as "Trap:", makes of words that are not in the vocabulary.
  Deed subject_ = Deed::Text;
  bool isFirst_ = true;
  bool isLabelled_ = false;
  int depth_ = 0;
};

// With its odds counted, and its id made.
Chart& addChart(Recipe& recipe, Table table);

}  // namespace tenfoot::written
