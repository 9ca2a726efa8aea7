#include "rules/stat_scan.h"

#include <algorithm>

#include "support/scan.h"
#include "support/text.h"

namespace tenfoot::stat_scan {

std::vector<int> numbersIn(std::string_view text) {
  std::vector<int> numbers;
  for (std::size_t at = text.find_first_of(digits); at != nowhere; at = text.find_first_of(digits, at)) {
    const bool negative = text.substr(0, at).ends_with('-') && (at < 2 || !scan::isDigit(text[at - 2]));
    std::string figures;
    for (; at < text.size(); ++at) {
      const std::string_view rest = text.substr(at + 1);
      const bool groups = text[at] == ',' && std::min(rest.find_first_not_of(digits), rest.size()) == 3;
      if (!scan::isDigit(text[at]) && !groups) break;
      if (!groups) figures += text[at];
    }
    numbers.push_back(std::min(parseInteger(figures).value_or(greatestFigure), greatestFigure) * (negative ? -1 : 1));
  }
  return numbers;
}

std::string_view beforeBracket(std::string_view text) { return trimmed(text.substr(0, text.find_first_of("(["))); }

std::pair<std::size_t, std::size_t> findOutsideBrackets(std::string_view text,
                                                        std::initializer_list<std::string_view> separators) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '(' || text[at] == '[') ++depth;
    if (text[at] == ')' || text[at] == ']') --depth;
    for (const std::string_view separator : separators) {
      if (depth <= 0 && text.substr(at).starts_with(separator)) return {at, separator.size()};
    }
  }
  return {text.size(), 0};
}

std::pair<std::size_t, std::size_t> findDice(std::string_view text) {
  for (std::size_t at = text.find_first_of("dD"); at != nowhere; at = text.find_first_of("dD", at + 1)) {
    const std::size_t start = at == 0 ? 0 : text.find_last_not_of(digits, at - 1) + 1;
    std::size_t end = std::min(text.find_first_not_of(digits, at + 1), text.size());
    if (end == at + 1 || (start > 0 && !std::string_view(" ([/").contains(text[start - 1]))) continue;
    const std::size_t sign = text.find_first_not_of(' ', end);
    const std::size_t bonus = sign == nowhere ? nowhere : text.find_first_not_of(' ', sign + 1);
    if (bonus != nowhere && (text[sign] == '+' || text[sign] == '-') && scan::isDigit(text[bonus])) {
      const std::size_t after = std::min(text.find_first_not_of(digits, bonus), text.size());
      if (!text.substr(after).starts_with('d')) end = after;
    }
    return {start, end - start};
  }
  return {text.size(), 0};
}

}  // namespace tenfoot::stat_scan
