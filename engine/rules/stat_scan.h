#pragma once

#include <string_view>
#include <utility>
#include <vector>

// Picking figures and dice out of statistics as people write them.
namespace tenfoot::stat_scan {

constexpr std::string_view digits = "0123456789";
constexpr std::size_t nowhere = std::string_view::npos;
constexpr int greatestFigure = 1'000'000;

// "1,100" is one number, and "-2" another.
std::vector<int> numbersIn(std::string_view text);
std::string_view beforeBracket(std::string_view text);

// Each of these gives where it starts and how long it is; or the text's end, and 0.
std::pair<std::size_t, std::size_t> findOutsideBrackets(std::string_view text,
                                                        std::initializer_list<std::string_view> separators);
std::pair<std::size_t, std::size_t> findDice(std::string_view text);

}  // namespace tenfoot::stat_scan
