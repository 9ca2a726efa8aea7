#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tenfoot {

// Dice as they are written: 2d6+1, d%, 1d4*100, d66, or a bare number.
struct Expression {
  std::uint16_t count = 1;
  std::uint16_t sides = 6;
  int modifier = 0;
  int multiplier : 31 = 1;
  // The faces are read as digits and not added, as in d66.
  bool digits : 1 = false;

  bool operator==(const Expression&) const = default;

  int totalOf(std::u16string_view faces) const;
  int least() const;
  int most() const;
  bool canTotal(int total) const;
  // Faces that give this total, which must be possible.
  std::u16string facesFor(int total) const;
  std::string text() const;
};

constexpr Expression d(int count, int sides) {
  return {.count = static_cast<std::uint16_t>(count), .sides = static_cast<std::uint16_t>(sides)};
}

constexpr Expression exactly(int number) { return {.count = 0, .sides = 1, .modifier = number}; }

// Whether dice so many and so sided are written as d66 is: two or three d4s, d6s or d8s.
constexpr bool isDigitDie(int sides, long long count) {
  return (sides == 4 || sides == 6 || sides == 8) && (count == 2 || count == 3);
}

// Empty if the text is not dice. Refuses dice past the limits.
std::optional<Expression> parseExpression(std::string_view text);
// Dice or a number, within the limits.
bool isDice(std::string_view text);

// In how many ways dice of these sides give each total. Refuses more outcomes than a die may have sides.
std::map<int, int> waysOf(const std::vector<int>& sides, bool digits);
// Of those, the ways to a total in this range.
int waysBetween(const std::map<int, int>& ways, int from, int to);
// "2-12" as 2d6, and "3-6" as 1d4+2.
Expression diceForRange(int least, int most);

}  // namespace tenfoot
