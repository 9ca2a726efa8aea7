#define FMT_HEADER_ONLY
#include "support/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include "support/scan.h"

namespace tenfoot {
namespace {

bool continuesCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

}  // namespace

std::string formatArguments(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

std::optional<Refusal> refusalOf(const std::function<void()>& step) {
  try {
    step();
  } catch (const Refusal& refusal) {
    return refusal;
  }
  return std::nullopt;
}

std::string_view trimmed(std::string_view text) { return scan::stripped(text, " \t\r\n"); }

std::string stopped(std::string_view text) {
  text = trimmed(text);
  const std::size_t last = text.find_last_not_of("\"')");
  const bool ended = last == std::string_view::npos || std::string_view(".!?:").contains(text[last]) ||
                     text.ends_with("…") || text.ends_with("”");
  return phrase("{}{}", text, ended ? "" : ".");
}

std::string lowered(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return result;
}

std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') result[0] = static_cast<char>(result[0] - 'a' + 'A');
  return result;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string result;
  for (const auto& part : parts) {
    if (part.empty()) continue;
    if (!result.empty()) result += separator;
    result += part;
  }
  return result;
}

std::string listed(const std::vector<std::string>& parts, std::string_view conjunction) {
  if (parts.size() < 2) return joined(parts, "");
  return phrase("{} {} {}", joined({parts.begin(), parts.end() - 1}, ", "), conjunction, parts.back());
}

std::string counted(long long count, std::string_view noun) {
  return phrase("{} {}{}", withCommas(count), noun, count == 1 ? "" : "s");
}

std::string withCommas(long long number) {
  std::string digits = std::to_string(number);
  for (int at = static_cast<int>(digits.size()) - 3; at > (number < 0 ? 1 : 0); at -= 3) digits.insert(at, ",");
  return digits;
}

std::string withArticle(std::string_view noun) {
  const std::string start = lowered(noun.substr(0, 6));
  const auto startsWithAny = [&](std::string_view starts) {
    return std::ranges::any_of(split(starts, ' '), [&](std::string_view known) { return start.starts_with(known); });
  };
  // It goes by the sound.
  const bool vowel = startsWithAny("a e i o u hour hono hones heir") &&
                     !startsWithAny("unic unif unio uniq unit univ use usu ute eu ewe one- once");
  return phrase("{} {}", vowel ? "an" : "a", noun);
}

std::string singleSpaced(std::string_view text) {
  std::string line;
  for (const char letter : trimmed(text)) {
    const bool blank = static_cast<unsigned char>(letter) <= ' ';
    if (!blank || !line.ends_with(' ')) line += blank ? ' ' : letter;
  }
  return line;
}

std::string shortened(std::string_view text, std::size_t most) {
  if (text.size() <= most) return std::string(text);
  while (most > 0 && continuesCharacter(text[most])) --most;
  return phrase("{}…", text.substr(0, most));
}

std::string excerpt(std::string_view text) { return phrase("\"{}\"", shortened(text, 40)); }

std::optional<int> parseInteger(std::string_view text) {
  text = trimmed(text);
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::size_t characterCount(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, continuesCharacter));
}

std::string inPlainWords(std::string_view value) {
  std::string words = capitalised(value);
  std::ranges::replace(words, '-', ' ');
  return words;
}

char32_t takeCharacter(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const std::size_t length = std::min<std::size_t>(lead < 0xC0 ? 1 : std::countl_one(lead), text.size());
  char32_t character = length == 1 ? lead : lead & (0x7FU >> length);
  for (const char next : text.substr(1, length - 1))
    character = character << 6U | (static_cast<unsigned char>(next) & 0x3FU);
  text.remove_prefix(length);
  return character;
}

}  // namespace tenfoot
