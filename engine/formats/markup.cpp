#include "formats/markup.h"

#include <algorithm>

#include "support/text.h"

namespace tenfoot {

std::string escaped(std::string_view text) {
  std::string out;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    // XML has no way to write control characters, U+FFFE or U+FFFF.
    if (text.substr(at).starts_with("\uFFFE") || text.substr(at).starts_with("\uFFFF")) {
      at += 2;
    } else if (std::string_view("<>&\"").contains(letter)) {
      out += phrase("&#{};", static_cast<int>(letter));
    } else {
      out += static_cast<unsigned char>(letter) < ' ' && letter != '\n' ? ' ' : letter;
    }
  }
  return out;
}

// CommonMark lets a backslash escape any ASCII punctuation.
std::string literal(std::string written) {
  std::ranges::replace_if(written, [](unsigned char letter) { return letter < ' '; }, ' ');
  const std::string_view line = trimmed(written);
  const std::size_t afterDigits = line.find_first_not_of("0123456789");
  std::string text;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char letter = line[at];
    const bool opensList = at == afterDigits && std::string_view(at == 0 ? "-+" : ".)").contains(letter);
    const bool opensLink = line.substr(at).starts_with("://") || (at >= 3 && lowered(line.substr(at - 3, 4)) == "www.");
    if (opensList || opensLink || std::string_view("\\`*_[]<>#&|~=$%^!@").contains(letter)) text += '\\';
    text += letter;
  }
  return text;
}

std::string htmlPage(std::string_view title, std::string_view style, std::string_view body) {
  return phrase(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>{}</style>
</head>
<body>
{}</body>
</html>
)",
                escaped(title), style, body);
}

}  // namespace tenfoot
