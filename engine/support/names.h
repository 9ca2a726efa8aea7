#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

namespace tenfoot {

// An enum that appears in files declares namesOf(Enum), listing its names in order.
using Names = std::span<const std::string_view>;

template <typename Enum>
std::string_view nameOf(Enum value) {
  return namesOf(value)[static_cast<std::size_t>(value)];
}

template <typename Enum>
std::optional<Enum> named(std::string_view name) {
  const Names names = namesOf(Enum{});
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

}  // namespace tenfoot
