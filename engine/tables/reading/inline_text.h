#pragma once

#include <string>
#include <string_view>

// Other programs' markup within a row. An inline roll becomes {2d4}, and a link to a table [its name] or [^its-id].
namespace tenfoot::reading {

enum class Dialect : bool {
  // Typed or pasted: only what cannot be meant as it stands is taken for markup.
  Plain,
  // With Foundry's inline rolls and links.
  Html
};

// The words of a row, on one line.
std::string wordsOf(std::string_view text, Dialect dialect);

// What stands in Foundry's [[2d4]], [[/r 2d4 # why]] and [[/save dex dc=15]], or a note's [[Page|label]].
std::string inlineRoll(std::string_view inside);
// What stands between backticks, which may be a roll for Obsidian's Dice Roller.
std::string wordsOfCode(std::string_view code);
// An entity or a tag, in Markdown. What HTML does not know is the writer's own, such as <name>.
std::string wordsOfMarkup(std::string_view markup);
bool isInlineTag(std::string_view name);

}  // namespace tenfoot::reading
