#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

// Finding dice and other tables in rows that were written for people to read.
namespace tenfoot {

// Takes "2d4", "d6+1" or "1d6 × 100" from the start of the text; empty if there is none.
std::string_view takeDice(std::string_view& text);

// Puts braces round the dice that say how many there are, and leaves those for play: "{2d4} darts, 1d6 damage".
std::string withAmountsMarked(std::string_view text);

enum class Mention : bool { InBrackets, InWords };
// What to put in brackets for the table of that name, if there is one.
using TableNamer = std::function<std::optional<std::string>(std::string_view name, Mention)>;
// Turns "Roll on the Undead table." into "[Undead]", and "Roll twice on Undead" into "[2 x Undead]".
std::string withReferences(std::string_view text, const TableNamer& namer);

// "2" for a row such as "Roll twice, ignoring this result", in the table of this name. Empty for any other row.
std::string timesRolledAgain(std::string_view text, std::string_view table);

}  // namespace tenfoot
