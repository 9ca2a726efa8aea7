#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

// The markup of a row's text: {a|b} choices, {2d6} and {level} values, and [table] references.
namespace tenfoot {

// Given what stands between the brackets, what to put in their place; nothing leaves them as they are.
using Substitute = std::function<std::optional<std::string>(std::string_view inside)>;

// The same variant always takes the same choices.
std::string expandMarkup(std::string_view text, std::uint16_t variant, const Substitute& value,
                         const Substitute& reference);

// With its choices made, and its dice and tables named but not rolled.
std::string plainWording(std::string_view text, std::uint16_t variant);

// Refuses choices nested too deeply, and dice past the limits, whichever choices would be taken.
void checkMarkup(std::string_view text);

// The first of the markup's {*marked} words that the text made from it has; empty if there is none.
std::string subjectIn(std::string_view markup, std::string_view text);

// The table's name, if the text is one [reference] and nothing else.
std::optional<std::string_view> soleReference(std::string_view text);

// What stands in the brackets of [gems], [2 x gems] or [1d4 x gems].
struct Reference {
  std::string_view table;
  // Empty for once.
  std::string_view times;
};
Reference referenceIn(std::string_view inside);

}  // namespace tenfoot
