#pragma once

#include <string>
#include <string_view>

namespace tenfoot::reading {

enum class Dialect : std::uint8_t {
  // Typed or pasted: only what cannot be meant as it stands is taken for markup.
  Plain,
  Markdown,
  // Foundry's HTML, with its inline rolls and links.
  Html
};

// The words of a row, on one line. An inline roll becomes {2d4}, and a link to a table [its name].
std::string wordsOf(std::string_view text, Dialect dialect);

}  // namespace tenfoot::reading
