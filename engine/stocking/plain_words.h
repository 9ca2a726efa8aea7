#pragma once

#include "dungeon/work.h"

// Monsters and treasure as a referee writes them, in a key or in a procedure: "3 orcs", "a jade frog worth 25 gp".
namespace tenfoot {

// Takes "3", "three", "an", "2d4", "2-8" or "(d6+4) x 10" from the start of a text in lower case.
std::optional<Expression> takeQuantity(std::string_view& text);

struct NamedGroup {
  // Of one of them, with any adjectives: "hungry orc".
  std::string name;
  // The theme's name for it; empty if it has none.
  std::string kind;
  // Empty if their number is not given.
  std::optional<Expression> count;
  // A stat line that stood after them in brackets.
  std::string statistics;
  // How much of the text they take.
  std::size_t length = 0;
};

// The group that the text starts with, if it plainly is one: a creature that the theme has, or one with a stat line.
// If it `must` be one, any words will do.
std::optional<NamedGroup> groupAtStart(const Theme& theme, std::string_view text, bool must = false);
// They are as many as is said, whatever the room or the party.
Monster groupAsWritten(Work& work, SpaceId id, const NamedGroup& group, int count);

// The coins, and the things with prices, in some prose. Each is fit for readHoard(), once its dice are rolled.
std::vector<std::string> valuablesIn(std::string_view text);
// Rolls any dice in their amounts.
std::vector<Item> hoardAsWritten(Work& work, std::string_view text, int level);

}  // namespace tenfoot
