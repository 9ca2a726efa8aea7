#pragma once

#include <cstdint>
#include <string_view>

namespace tenfoot {

// A name from a data file as a number, so that code can switch on it: case "left"_tag.
enum class Tag : std::uint64_t {};

// FNV-1a.
constexpr Tag tagOf(std::string_view name) {
  std::uint64_t hash = 0xcbf29ce484222325ULL;
  for (const char letter : name) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3ULL;
  return Tag{hash};
}

// It is a hash already.
struct TagHash {
  std::size_t operator()(Tag tag) const { return static_cast<std::size_t>(tag); }
};

consteval Tag operator""_tag(const char* name, std::size_t size) { return tagOf({name, size}); }

}  // namespace tenfoot
