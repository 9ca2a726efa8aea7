#pragma once

#include <string>

#include "dungeon/work.h"
#include "stocking/deal.h"

namespace tenfoot {

// Narrows a table to the rows that suit: those with this value in a field, and those without the field.
struct Suiting {
  std::string_view field;
  std::string value;
  // If set, the table is dealt and not rolled.
  Fits fits;
};

// A row rolled on one of the theme's tables. Asking for its words rolls whatever dice and tables they name.
class Drawn {
 public:
  Drawn(Work& work, Tag table, int level, const Suiting& suiting = {});
  Drawn(Work& work, const Table& table, int level, const Suiting& suiting = {});
  // A row that was found without rolling.
  Drawn(Work& work, const Row& row, int level);

  const Row& row() const { return *row_; }
  Rules rules() const { return work_.dungeon.rules(); }
  // Itself or, for a row that only says to roll several times on a table, the rows that those rolls give.
  std::vector<Drawn> results() const;
  // Which of its choices were taken, for the log.
  std::uint16_t variant() const { return variant_; }
  std::string text() const { return worded(row_->text); }
  std::string field(std::string_view name) const { return worded(row_->field(name)); }
  // Which can be put into other rules later. An empty name stands for the row's text.
  RuleText ruleText(std::string_view name) const;
  // For players to hear: rolled numbers are in words, and it starts with a capital.
  std::string textAloud() const;
  std::string fieldAloud(std::string_view name) const;
  // A thing that looks as the field says, or with an empty name as the row's text does.
  Content seenAs(std::string_view name, Body body = Feature{}) const;
  // A field that holds dice or a number; the roll is logged under `purpose`.
  int amount(std::string_view name, Tag purpose, int fallback) const;

 private:
  std::string worded(std::string_view markup) const;

  Work& work_;
  int level_;
  const Row* row_ = nullptr;
  std::uint16_t variant_ = 0;
};

std::string word(Work& work, std::string_view markup, int level);
RuleText ruleText(Work& work, std::string_view markup, int level);
std::string wordAloud(Work& work, std::string_view markup, int level);

// A thing that looks as the markup says.
Content seenAs(Work& work, std::string_view markup, int level);

// The table that a [reference] names; null if there is none with rows.
const Table* tableNamed(const Theme& theme, std::string_view name);
// Refuses tables that roll on tables too deeply.
void limitDepth(int depth, const Table& table);

}  // namespace tenfoot
