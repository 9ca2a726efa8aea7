#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>

// Taking text apart by hand. The standard's regular expressions recurse, and a long row would overflow the stack.
namespace tenfoot::scan {

using Words = std::initializer_list<std::string_view>;

constexpr bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
constexpr bool isCapital(char letter) { return letter >= 'A' && letter <= 'Z'; }
constexpr bool isSmall(char letter) { return letter >= 'a' && letter <= 'z'; }
constexpr bool isLetter(char letter) { return isCapital(letter) || isSmall(letter); }
constexpr bool isInWord(char letter) { return isLetter(letter) || isDigit(letter); }

// 0 past the end.
constexpr char letterAt(std::string_view text, std::size_t at = 0) { return at < text.size() ? text[at] : '\0'; }

inline bool isOneOf(std::string_view word, Words words) { return std::ranges::find(words, word) != words.end(); }

inline bool take(std::string_view& text, std::string_view token) {
  if (!text.starts_with(token)) return false;
  text.remove_prefix(token.size());
  return true;
}

inline bool takeAny(std::string_view& text, Words tokens) {
  return std::ranges::any_of(tokens, [&](std::string_view token) { return take(text, token); });
}

inline std::string_view takeWhile(std::string_view& text, bool (*wanted)(char)) {
  const std::string_view taken = text.substr(0, std::ranges::find_if_not(text, wanted) - text.begin());
  text.remove_prefix(taken.size());
  return taken;
}

// "1,250" as "1250".
inline std::string takeDigits(std::string_view& text) {
  std::string digits(takeWhile(text, isDigit));
  for (std::string_view rest = text; !digits.empty() && take(rest, ","); text = rest) {
    const std::string_view group = takeWhile(rest, isDigit);
    if (group.size() != 3) break;
    digits += group;
  }
  return digits;
}

// Where the first word is that starts with these letters or, if `whole`, has no others.
inline std::size_t findWord(std::string_view text, std::string_view word, bool whole) {
  std::size_t at = text.find(word);
  while (at != std::string_view::npos &&
         ((at > 0 && isInWord(text[at - 1])) || (whole && isInWord(letterAt(text, at + word.size())))))
    at = text.find(word, at + 1);
  return at;
}

inline bool takeSpaces(std::string_view& text) {
  return !takeWhile(text, [](char letter) { return letter == ' '; }).empty();
}

inline bool takeDash(std::string_view& text) { return takeAny(text, {"--", "-", "–", "—", "‒", "‑", "‐", "−"}); }

// Without any of these characters at either end.
inline std::string_view stripped(std::string_view text, std::string_view unwanted) {
  const std::size_t first = text.find_first_not_of(unwanted);
  return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(unwanted) - first + 1);
}

}  // namespace tenfoot::scan
