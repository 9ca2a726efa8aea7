#include "ui/die.h"

namespace tenfoot {

void drawDie(const Ui& ui, Vec centre, float size, int face, float turn, float opacity) {
  if (!ui.visible(Rect::around(centre, size, size))) return;
  const Vec across = Vec{std::cos(turn), std::sin(turn)} * (size / 2);
  const auto at = [&](float x, float y) { return toImGui(centre + across * x + across.turnedRight() * y); };
  const ImU32 ink = toImGui(lightLook.text.faded(opacity));
  constexpr float cut = 0.78F;
  const std::array outline{at(-cut, -1), at(cut, -1), at(1, -cut), at(1, cut),
                           at(cut, 1),   at(-cut, 1), at(-1, cut), at(-1, -cut)};
  Ui::canvas().AddConvexPolyFilled(outline.data(), static_cast<int>(outline.size()),
                                   toImGui(Colour{0xffffff, opacity}));
  Ui::canvas().AddPolyline(outline.data(), static_cast<int>(outline.size()), ink, ImDrawFlags_Closed, 1.5F);
  const auto pips = [&](float x, float y) {
    Ui::canvas().AddCircleFilled(at(x, y), size * 0.09F, ink);
    Ui::canvas().AddCircleFilled(at(-x, -y), size * 0.09F, ink);
  };
  if (face % 2 == 1) pips(0, 0);
  if (face >= 2) pips(0.5F, -0.5F);
  if (face >= 4) pips(0.5F, 0.5F);
  if (face == 6) pips(0.5F, 0);
}

}  // namespace tenfoot
