#pragma once

#include <string>
#include <string_view>

struct ImFont;

// Text that our fonts lack is drawn by the browser. The page cuts it into pieces that must be shaped whole, such as an
// emoji or an Arabic phrase, and gives each a character to stand in for it, whose glyph is the whole piece.
namespace tenfoot {

// Merges the browser's glyphs into the font that was added last.
void addStandIns(bool bold);
// The text itself if the font has all of it. The result is good until the next call.
std::string_view drawable(ImFont& font, std::string_view text);

}  // namespace tenfoot
