#pragma once

#include "procedures/written/recipe.h"

// What an author is told of a recipe.
namespace tenfoot::written {

struct ExplainedRow {
  // "4-5", or a rule's label.
  std::string roll;
  std::string text;
  std::string understood;
  // What became a name or the key's words.
  std::string kept;
  // Out of its part's outcomes; 0 for a rule that is no card's.
  int ways = 0;
};

struct ExplainedPart {
  std::string name;
  // "1d12", "3d6 - depth"; empty for the rules.
  std::string dice;
  int outcomes = 0;
  std::vector<ExplainedRow> rows;
};

// Its tables, and then its rules.
std::vector<ExplainedPart> explain(const Recipe& recipe);
// The table reader's notes, and what Tenfoot supplies where the recipe is silent.
std::vector<std::string> notesOn(const Recipe& recipe);
// Short ones of our own, for an author to start from.
std::vector<std::string> starterTexts();

// All of that as JSON and, if asked for, what its trials came to.
std::string describeRecipe(std::string_view text, bool withTrials);

}  // namespace tenfoot::written
