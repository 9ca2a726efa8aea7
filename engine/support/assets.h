#pragma once

#include <span>
#include <string_view>

namespace tenfoot {

struct Asset {
  std::string_view path;  // Below assets/.
  std::string_view bytes;
};

// The build generates this from the data files in assets/.
std::span<const Asset> embeddedAssets();

inline std::string_view asset(std::string_view path) {
  for (const Asset& file : embeddedAssets()) {
    if (file.path == path) return file.bytes;
  }
  return {};
}

}  // namespace tenfoot
