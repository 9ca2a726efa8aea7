#include "formats/markup.h"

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

std::string htmlPage(std::string_view title, std::string_view style, std::string_view body) {
  return phrase(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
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
