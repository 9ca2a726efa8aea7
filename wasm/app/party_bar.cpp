#include "party_bar.h"

#include "play/party.h"
#include "support/text.h"

namespace tenfoot {

void drawPartyBar(Ui& ui, Workspace& workspace, Sheets& sheets, Rect& map) {
  if (!workspace.inPlay() || workspace.usage == Usage::Reading) return;
  Rect bar = map.cutTop(touchSize + 4).inset(8, 0);
  bar = bar.cutTop(touchSize).cutLeft(std::min(bar.width(), 400.0F));
  ui.surface("party-bar", bar, 12);
  const auto action = [&](const char* id, const char* icon, std::string_view label) {
    const bool roomy = map.width() >= 360;
    Rect rect = bar.cutRight(roomy ? ui.widthOf(label, type::label) + 44 : touchSize);
    const bool tapped = ui.tappable(id, rect, 12);
    ui.icon(rect.cutLeft(roomy ? 32 : touchSize).centre(), icon, ui.look().text, 18);
    ui.line(rect, label, type::label, ui.look().text);
    return tapped;
  };
  if (action("party:wait", "hourglass", "Wait")) workspace.play({command::Turn{}});
  if (action("party:search", "search", "Search")) workspace.play({command::Search{}});

  if (ui.tappable("party:clock", bar, 12)) sheets.open(playSheet(workspace));
  const int turn = workspace.dungeon().header.party.turn;
  const int life = workspace.settings().number("play.torch-turns");
  bar.cutLeft(12);
  const std::string label = phrase("Turn {}", turn);
  ui.line(bar.cutLeft(ui.widthOf(label, type::strong) + 8), label, type::strong, ui.look().text);
  ui.icon(bar.cutLeft(22).centre(), "flame", ui.look().accent, 18);
  ui.line(bar, phrase("{} left", life - turn % life), type::small, ui.look().muted);
}

}  // namespace tenfoot
