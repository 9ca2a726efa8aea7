#pragma once

#include <array>

#include "drawing/shape.h"
#include "dungeon/dungeon.h"

namespace tenfoot {

// 0xRRGGBB for each ink, in order.
struct Palette {
  std::array<std::uint32_t, 11> colours;

  constexpr std::uint32_t operator[](Ink ink) const { return colours[static_cast<std::size_t>(ink)]; }
};

// Every style paints the same shapes. It chooses their colours, and which layers to leave out.
struct Style {
  std::string_view id;
  Palette day;
  Palette night;
  // Hatching, shadows and rubble, and a grid of dots in place of lines.
  bool ornate = false;
  // For what is written on the rock, by day.
  std::uint32_t lettering = 0;

  constexpr bool shows(Layer layer) const {
    return ornate ||
           (layer != Layer::Halo && layer != Layer::Hatching && layer != Layer::Shadow && layer != Layer::Rubble);
  }
};

const Style& styleNamed(std::string_view id);
const Style& styleOf(const Dungeon& dungeon);

// In feet.
constexpr float gridDotPitch = 10.0F / 6;
constexpr float gridDotSize = 0.5F;

}  // namespace tenfoot
