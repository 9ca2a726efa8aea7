#include "map/badge.h"

#include "dungeon/standing.h"
#include "support/text.h"

namespace tenfoot {

Colour tintOf(AreaId id) {
  constexpr std::array<std::uint32_t, 8> tints{0xd55e00, 0x0072b2, 0x009e73, 0xcc79a7,
                                               0x8c6bd0, 0x56b4e9, 0x8fa31e, 0xc2185b};
  return {tints[numberOf(id) % tints.size()]};
}

void drawBadge(Ui& ui, Vec centre, float size, const Dungeon& dungeon, AreaId id) {
  const Area* area = dungeon.find(id);
  const Rect rect = Rect::around(centre, size, size);
  ui.fill(rect, area == nullptr ? ui.look().rule : tintOf(id), size / 4);
  if (area == nullptr) return;
  if (standingOf(dungeon, id) == Standing::Cleared) {
    ui.icon(centre, "check", {0xffffff}, size - 2);
    return;
  }
  // Most names begin with "The".
  const std::string word = capitalised(std::string_view(area->name).substr(area->name.rfind(' ') + 1));
  std::size_t bytes = 1;
  while (bytes < word.size() && characterCount(word.substr(0, bytes + 1)) == 1) ++bytes;
  ui.line(rect.inset(-4, 0), word.substr(0, bytes), {Face::Bold, size}, {0xffffff}, Align::Centre);
}

}  // namespace tenfoot
