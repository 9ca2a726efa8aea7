#pragma once

#include <array>

#include "drawing/shape.h"

namespace tenfoot {

// 0xRRGGBB for each ink, in order.
struct Palette {
  std::array<std::uint32_t, 11> colours;

  constexpr std::uint32_t operator[](Ink ink) const { return colours[static_cast<std::size_t>(ink)]; }
};

constexpr Palette paperPalette{
    {0xf1e9d8, 0xe0d5bd, 0xfffdf7, 0xe4ddce, 0xcfc6b3, 0x2a2420, 0x7d7365, 0xc5dde0, 0x5d8c96, 0x4a423b, 0xa63d22}};
constexpr Palette nightPalette{
    {0x151311, 0x1f1c18, 0x37322b, 0x2b2722, 0x524b41, 0xd9cdb4, 0x8c8271, 0x2c474e, 0x6d9ea8, 0x0b0a09, 0xe8935c}};

}  // namespace tenfoot
