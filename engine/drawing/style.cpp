#include "drawing/style.h"

#include "support/text.h"

namespace tenfoot {
namespace {

// Rock, halo, floor, shadow, grid, line, faint, water, ripple, depths, accent.
constexpr Palette lamplight{
    {0x151311, 0x221e1a, 0x37322b, 0x29251f, 0x7d7362, 0xd9cdb4, 0x968b78, 0x2c474e, 0x6d9ea8, 0x0b0a09, 0xe8935c}};

constexpr std::array styles{
    Style{"inked",
          {{0xf1e9d8, 0xd3c6aa, 0xfffdf7, 0xdcd3c0, 0x877d6b, 0x211c18, 0x332c26, 0xc5dde0, 0x54838d, 0x3a332d,
            0xa63d22}},
          lamplight,
          true,
          0x211c18},
    Style{"blue",
          {{0x2b74b8, 0x2b74b8, 0xffffff, 0xdcebf8, 0x8dbbe6, 0x1d5fa0, 0x4d8fcc, 0xcfe4f7, 0x2b74b8, 0x1d5fa0,
            0xffd76b}},
          {{0x0b1a2b, 0x0b1a2b, 0x1d3652, 0x172c44, 0x38597e, 0xa9c9e9, 0x7299c2, 0x27527d, 0x7fb0de, 0x050c14,
            0xe8b45c}},
          false,
          0xffffff},
    Style{"print",
          {{0xffffff, 0xffffff, 0xffffff, 0xf0f0f0, 0xbdbdbd, 0x000000, 0x6b6b6b, 0xffffff, 0x555555, 0xb5b5b5,
            0x000000}},
          {{0x151311, 0x151311, 0x211e1a, 0x29251f, 0x4d463c, 0xd9cdb4, 0x968b78, 0x211e1a, 0x968b78, 0x000000,
            0xe8935c}},
          false,
          0x000000},
};

}  // namespace

const Style& styleNamed(std::string_view id) {
  std::vector<std::string> ids;
  for (const Style& style : styles) {
    if (style.id == id) return style;
    ids.emplace_back(style.id);
  }
  refuse("there is no style {}; choose {}", excerpt(id), listed(ids, "or"));
}

const Style& styleOf(const Dungeon& dungeon) { return styleNamed(dungeon.settings().text("map.style")); }

}  // namespace tenfoot
