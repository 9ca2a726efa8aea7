#pragma once

#include <fmt/base.h>

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace tenfoot {

// Only text.cpp sees the whole of fmt, which keeps builds quick.
std::string formatArguments(fmt::string_view pattern, fmt::format_args arguments);

template <typename... Args>
std::string phrase(fmt::format_string<Args...> pattern, Args&&... args) {
  return formatArguments(pattern.get(), fmt::make_format_args(args...));
}

// Bad input, worded for the person who gave it. A command that throws one leaves the dungeon as it was.
struct Refusal : std::runtime_error {
  explicit Refusal(const std::string& message) : Refusal(message, message) {}
  Refusal(const std::string& message, std::string plainly) : std::runtime_error(message), plain(std::move(plainly)) {}

  // Without the names that only commands and files use, for someone who filled in a form.
  std::string plain;
};

template <typename... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> pattern, Args&&... args) {
  throw Refusal(formatArguments(pattern.get(), fmt::make_format_args(args...)));
}

// What the step refused with, if it did.
std::optional<Refusal> refusalOf(const std::function<void()>& step);

std::string_view trimmed(std::string_view text);
// With a full stop, unless it ends as a sentence already.
std::string stopped(std::string_view text);
// On one line, with single spaces.
std::string singleSpaced(std::string_view text);
std::string lowered(std::string_view text);
std::string capitalised(std::string_view text);
// "heavy-door" as "Heavy door".
std::string inPlainWords(std::string_view value);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);
// "a, b and c"
std::string listed(const std::vector<std::string>& parts, std::string_view conjunction = "and");
// "1 room", "1,200 rooms"
std::string counted(long long count, std::string_view noun);
std::string withCommas(long long number);
std::string withArticle(std::string_view noun);
// Its first so many bytes, or fewer, with an ellipsis if there was more.
std::string shortened(std::string_view text, std::size_t most);
// The start of somebody's text, in quotes, for a message.
std::string excerpt(std::string_view text);
std::optional<int> parseInteger(std::string_view text);
// The code point that UTF-8 text starts with, which is taken off it.
char32_t takeCharacter(std::string_view& text);
// In code points of UTF-8.
std::size_t characterCount(std::string_view text);

}  // namespace tenfoot
