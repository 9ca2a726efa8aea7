#pragma once

#include "dungeon/dungeon.h"

namespace tenfoot {

// From a PNG, JPEG or WebP file in Base64, or a data URL of one. Only its head is read: the host decodes the pixels.
Scan readScan(std::string base64);

// A floor's picture, and where it lies.
struct Underlay {
  const Scan* scan = nullptr;
  Box box;
  // It may be seen only within the spaces that were traced or pinned on it.
  bool isMasked = false;
};
std::optional<Underlay> underlayOf(const Dungeon& dungeon, int floor);
bool hasPictures(const Dungeon& dungeon);

}  // namespace tenfoot
