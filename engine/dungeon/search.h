#pragma once

#include "dungeon/dungeon.h"

// Searching the key and the log. Case and accents make no difference.
namespace tenfoot {

// Finds the entries that hold every word of a query.
class KeyQuery {
 public:
  struct Match {
    // The one that holds the first word.
    std::string sentence;
    // "rat" is a whole word of "a rat" and of "two rats", but not of "a grate".
    bool wholeWords = false;
  };

  explicit KeyQuery(std::string_view text);

  bool empty() const { return words_.empty(); }
  std::optional<Match> match(const Dungeon& dungeon, SpaceId id) const;

 private:
  std::vector<std::string> words_;
};

// Finds the rolls that hold every word of a query, where "room 52", "passage C" and "floor 2" name their place.
class LogQuery {
 public:
  explicit LogQuery(std::string_view text);

  bool matches(const Dungeon& dungeon, const Action& action, const Roll& roll) const;

 private:
  std::vector<std::string> words_;
  std::string label_;
  int floor_ = 0;
};

}  // namespace tenfoot
