#include "party_bar.h"

#include "play/clock.h"
#include "sheets/play.h"

namespace tenfoot {

void drawPartyBar(Ui& ui, Workspace& workspace, Sheets& sheets, Rect& map) {
  if (!workspace.inPlay() || workspace.usage == Usage::Reading) return;
  const Party& party = workspace.party();
  Rect bar = map.cutTop(touchSize + 4).inset(8, 0);
  bar = bar.cutTop(touchSize).cutLeft(std::min(bar.width(), 400.0F));
  ui.surface("party-bar", bar, 12);
  const auto action = [&](const char* id, const char* icon, std::string_view label, bool isUrged = false) {
    const bool roomy = map.width() >= 360;
    const Colour ink = isUrged ? ui.look().accent : ui.look().text;
    Rect rect = bar.cutRight(roomy ? ui.widthOf(label, type::label) + 44 : touchSize);
    const bool tapped = ui.tappable(id, rect, 12);
    ui.icon(rect.cutLeft(roomy ? 32 : touchSize).centre(), icon, ink, 18);
    ui.line(rect, label, type::label, ink);
    return tapped;
  };
  if (party.fight) {
    if (action("party:fight", "swords", "Back to the fight", true)) sheets.open(fightSheet(workspace));
  } else {
    const bool isTired = isRestDue(workspace.dungeon());
    if (action("party:wait", "hourglass", isTired ? "Rest" : "Wait", isTired)) workspace.play({command::Turn{}});
    if (action("party:search", "search", "Search")) workspace.play({command::Search{.heed = true}});
  }

  if (ui.tappable("party:clock", bar, 12)) sheets.open(playSheet(workspace));
  const bool isDark = party.light == Light::None;
  ui.icon(bar.cutLeft(36).centre() + Vec{2, 0}, isDark ? "moon" : "flame", ui.look().accent, 20);
  bar = bar.inset(0, 3);
  ui.line(bar.cutTop(20), phrase("Turn {}", party.turn), type::label, ui.look().text);
  const std::string light =
      isDark ? "In the dark" : phrase("{}: {}", capitalised(nameOf(party.light)), lightLeft(workspace.dungeon()));
  const std::string timer =
      party.timers.empty() ? "" : phrase("{}: {}", party.timers[0].name, party.timers[0].turnsLeft);
  ui.line(bar, timer.empty() ? light + (isDark ? "" : " to go") : phrase("{} · {}", light, timer), {Face::Text, 17},
          ui.look().muted);
}

}  // namespace tenfoot
