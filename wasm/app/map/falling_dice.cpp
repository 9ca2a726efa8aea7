#include "map/falling_dice.h"

#include "ui/die.h"

namespace tenfoot {
namespace {

constexpr float secondsTumbling = 0.7F;
constexpr float secondsStill = 0.4F;
constexpr float secondsFading = 0.5F;

}  // namespace

void Landing::draw(Ui& ui, Workspace& workspace, const Camera& camera, Colour paper) {
  if (ui.input().pressed || ui.input().tapped || ui.input().shortcut != Shortcut::None) dice_.clear();
  if (!workspace.fallen.empty()) {
    dice_ = std::exchange(workspace.fallen, {});
    std::erase_if(dice_, [&](const FallenDie& die) { return die.floor != workspace.floor; });
    began_ = ui.now();
  }
  const auto age = static_cast<float>(ui.now() - began_);
  const float opacity = std::min(1.0F, 1 - (age - secondsTumbling - secondsStill) / secondsFading);
  if (opacity <= 0 || ui.stillness) dice_.clear();
  if (dice_.empty()) return;

  ui.animate();
  ui.fill(ui.screen(), paper.faded(opacity * 0.92F));
  const float rest = std::pow(std::max(0.0F, 1 - age / secondsTumbling), 2.0F);
  const float size = std::clamp(camera.scale() * 18, 20.0F, 40.0F) * (1 + rest);
  const Vec hand{ui.screen().centre().x, ui.screen().top};
  for (int index = 0; const FallenDie& die : dice_) {
    const Vec place = camera.toScreen(inFeet(die.at));
    const int face = 1 + (die.face - 1 + static_cast<int>(rest * 9)) % 6;
    const float turn = static_cast<float>(index * 7 % 11) * 0.14F + rest * (index % 2 == 0 ? 7.0F : -7.0F);
    drawDie(ui, place + (hand - place) * rest, size, face, turn, opacity);
    ++index;
  }
  ui.landmark("landing", ui.screen().centre());
}

}  // namespace tenfoot
