#pragma once

#include <cstdint>

namespace tenfoot {

// 0xRRGGBB, and how opaque.
struct Colour {
  std::uint32_t rgb = 0;
  float alpha = 1;

  constexpr Colour faded(float by) const { return {rgb, alpha * by}; }
};

struct Look {
  Colour panel;
  // For cards and buttons on a panel.
  Colour raised;
  Colour rule;
  Colour text;
  Colour muted;
  Colour accent;
  Colour onAccent;
};

constexpr Look lightLook{{0xfbf7ed}, {0xf0e8d6}, {0xd8cdb8}, {0x2a2420}, {0x6b6154}, {0xa63d22}, {0xfffdf7}};
constexpr Look darkLook{{0x211e1a}, {0x302b25}, {0x4a433a}, {0xece3d0}, {0xa99e8b}, {0xe8935c}, {0x1b1511}};

enum class Face : std::uint8_t { Text, Bold, Title, Icons };

// Dear ImGui sizes a font by its whole line, which for these is about 1.4 times the CSS size.
struct Type {
  Face face = Face::Text;
  float size = 0;
};

namespace type {
constexpr Type body{Face::Text, 23};
constexpr Type strong{Face::Bold, 23};
constexpr Type small{Face::Text, 19};
constexpr Type label{Face::Bold, 18};
constexpr Type heading{Face::Title, 26};
constexpr Type title{Face::Title, 31};
}  // namespace type

constexpr float touchSize = 44;
constexpr float margin = 16;

}  // namespace tenfoot
