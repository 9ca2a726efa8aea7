#pragma once

#include <map>

#include "commands/command.h"
#include "rules/stat_reader.h"

namespace tenfoot {

// A monster's statistics, one by one. An empty one is left to follow from the rest.
struct StatTexts {
  std::optional<std::string> name;
  std::map<Stat, std::string> figures;

  bool operator==(const StatTexts&) const = default;
  void declare(JsonFields& fields);
};

// What a form should start with. Those that only follow from the rest are empty.
StatTexts statTextsOf(Monster monster);

// What the referee writes of a thing. Whatever is not given stays as it was.
struct ThingText {
  std::optional<std::string> seen;
  // It replaces all the hidden words or, if it comes with statistics, only those that follow them.
  std::optional<std::string> hidden;
  std::optional<int> count;
  std::optional<std::string> hitDice;
  std::optional<int> value;
  std::optional<std::string> statLine;
  std::optional<StatTexts> stats;

  bool operator==(const ThingText&) const = default;
  void declare(JsonFields& fields);
  bool empty() const { return *this == ThingText{}; }
  // The content is in that space, or is about to be.
  void writeInto(Work& work, SpaceId space, Content& content) const;
};

// The words that follow a monster's statistics, or would if it were given some.
std::string wordsAfterStatistics(const Content& monster);

}  // namespace tenfoot
