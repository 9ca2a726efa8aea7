#pragma once

#include <string>
#include <string_view>

namespace tenfoot {

// Text as it must be written in SVG or HTML, between tags or in an attribute's double quotes.
std::string escaped(std::string_view text);

// One line of Markdown in which nothing is markup.
std::string literal(std::string written);

// A whole page, which loads nothing and runs nothing.
std::string htmlPage(std::string_view title, std::string_view style, std::string_view body);

}  // namespace tenfoot
