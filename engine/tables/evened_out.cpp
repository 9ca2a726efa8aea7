#include "tables/evened_out.h"

#include "support/scan.h"

namespace tenfoot {

std::string evenedOut(std::string_view text) {
  std::string even;
  even.reserve(text.size());

  while (!text.empty()) {
    if (text[0] >= ' ' && text[0] <= '~') {
      even += scan::takeWhile(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
    } else if (scan::takeAny(text, {"\n", "\r\r\n", "\r\n", "\r", "\f", "\v", "\u0085", "\u2028", "\u2029"})) {
      even += '\n';
    } else if (scan::takeAny(text, {"\u00a0", "\u2002", "\u2003", "\u2007", "\u2009", "\u202f", "\u3000"})) {
      even += ' ';
    } else if (!scan::takeAny(text, {"\ufeff", "\u200b", "\u00ad", "\x1a"})) {
      even += text[0];
      text.remove_prefix(1);
    }
  }
  return even;
}

}  // namespace tenfoot
