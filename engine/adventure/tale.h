// Reading the tales of assets/tales/, and putting names into their words. docs/themes.md describes the files.
#pragma once

#include "stocking/draw.h"

namespace tenfoot {

std::vector<std::string> taleIds();
// Null if there is no such tale, or it has no such table.
const Table* taleTable(std::string_view tale, std::string_view name);
// A table of one row is not rolled.
Drawn drawFromTale(Work& work, const Situation& situation, std::string_view name, int level);

// Puts words and mentions in the place of {the boss} and the like.
class Teller {
 public:
  // It knows the situation's terms, roles and two factions.
  Teller(const Dungeon& dungeon, const Situation& situation);

  Teller& with(std::string term, Clause clause);
  Teller& with(std::string term, std::string words) { return with(std::move(term), Clause{std::move(words)}); }

  RuleText operator()(const RuleText& text) const;
  // An empty field stands for the row's text.
  RuleText told(const Drawn& drawn, std::string_view field = "") const { return (*this)(drawn.ruleText(field)); }
  std::string plain(const std::string& words) const;
  // Within a sentence.
  std::string name(const Drawn& drawn, std::string_view field = "") const;
  Content seenAs(const Drawn& drawn, std::string_view field, Body body) const;
  // One that can talk, of one hit die.
  Creature creature(const Drawn& drawn) const;

 private:
  std::map<std::string, Clause, std::less<>> terms_;
};

}  // namespace tenfoot
