#include "bars.h"

#include "dungeon/scans.h"
#include "host.h"
#include "support/text.h"

namespace tenfoot {
namespace {

struct Notice {
  std::string id;
  std::string text;
  std::string actionLabel;
  Colour ground;
  Colour ink;
  std::function<void()> action;
};

struct NoticeSize {
  float width = 0;
  float height = 0;
  float actionWidth = 0;
  float textHeight = 0;
  // The action has a line of its own, where it would leave the text less than half.
  bool isStacked = false;
};

NoticeSize sizeOf(Ui& ui, const Notice& notice, const Rect& area) {
  const float actionWidth = notice.actionLabel.empty() ? 0 : ui.widthOf(notice.actionLabel, type::strong) + 24;
  const float wanted = ui.widthOf(notice.text, ui.reading(type::small)) + 30 + actionWidth;
  const float width = std::min({wanted, area.width(), 480.0F});
  const bool isStacked = width < wanted && actionWidth > width / 2;
  const float textHeight = ui.measure({0, 0, width - 28 - (isStacked ? 0 : actionWidth), 0}, [&](Column& column) {
    ui.paragraph(column, notice.text, type::small, notice.ink);
  });
  const float height =
      isStacked ? textHeight + 10 + touchSize : std::max(actionWidth > 0 ? touchSize : 0, textHeight + 16);
  return {width, height, actionWidth, textHeight, isStacked};
}

std::optional<Notice> bannerOf(const Look& look, Workspace& workspace) {
  if (workspace.assigning != AreaId::None) {
    return Notice{
        "assigning",
        phrase("Tap rooms to give them to {}, or take them away.", workspace.dungeon()[workspace.assigning].name),
        "Done",
        look.text,
        look.panel,
        [&workspace] { workspace.assigning = AreaId::None; }};
  }
  if (workspace.mode == Mode::Revealing) {
    return Notice{"revealing", "Tap rooms to light them for the players.",   "Done", look.text,
                  look.panel,  [&workspace] { workspace.mode = Mode::Play; }};
  }
  if (!workspace.autosave.problem().empty())
    return Notice{"unsaved",     workspace.autosave.problem(),           "Save file", look.accent,
                  look.onAccent, [&workspace] { saveToFile(workspace); }};
  const bool unexplored = workspace.dungeon().actions.size() == 1 && workspace.shown().roomCount() == 1 &&
                          !hasPictures(workspace.dungeon());
  if (!unexplored || workspace.usage == Usage::Reading) return std::nullopt;
  return Notice{"help", "Tap a ? to roll what lies beyond.", "", look.text, look.panel};
}

// True if its action was tapped.
bool drawNotice(Ui& ui, const Notice& notice, const Rect& area, bool atTop) {
  const auto [width, height, actionWidth, textHeight, isStacked] = sizeOf(ui, notice, area);
  Rect rect = Rect::around({area.centre().x, atTop ? area.top + height / 2 : area.bottom - height / 2}, width, height);
  ui.fill(rect, notice.ground, 12);
  if (actionWidth > 0) ui.draggable(notice.id, rect);
  const Rect action = isStacked ? rect.cutBottom(touchSize).cutRight(actionWidth) : rect.cutRight(actionWidth);
  Column column = rect.inset(14, isStacked ? 10 : (height - textHeight) / 2);
  ui.paragraph(column, notice.text, type::small, notice.ink);
  ui.line(action, notice.actionLabel, type::strong, notice.ink, Align::Centre);
  return ui.tappable(notice.id + ":action", action);
}

void drawSaveState(Ui& ui, const Workspace& workspace, Rect rect) {
  const SaveState state = workspace.autosave.state();
  const Colour ink = state == SaveState::Unsaved ? ui.look().accent : ui.look().muted;
  const Type type{Face::Text, 17};
  ui.icon(rect.cutLeft(18).centre() - Vec{2, 0},
          state == SaveState::Saved    ? "check"
          : state == SaveState::Saving ? "loader"
                                       : "cloud-off",
          ink, 14);
  const char* saved = ui.widthOf("Saved on this device", type) > rect.width() ? "Saved" : "Saved on this device";
  ui.line(rect, state == SaveState::Saved ? saved : state == SaveState::Saving ? "Saving…" : "Not saved", type, ink);
}

}  // namespace

void drawTitleBar(Ui& ui, Workspace& workspace, Sheets& sheets, Rect rect) {
  const Look& look = ui.look();
  ui.surface("title-bar", rect, 14);
  rect = rect.inset(4, 4);
  if (workspace.usage == Usage::App && iconButton(ui, "menu", rect.cutLeft(touchSize), "menu"))
    sheets.open(menuSheet(workspace));
  if (workspace.usage == Usage::Generating &&
      button(ui, "roll-again", rect.cutLeft(88), "dices", "Roll", Emphasis::Primary))
    host::ask(host::PageRequest::RollAgain);

  const std::string floor = phrase("Floor {}", workspace.floor);
  Rect chooser = rect.cutRight(ui.widthOf(floor, type::label) + 42);
  ui.fill(chooser, look.raised, 10);
  if (ui.tappable("floors", chooser)) sheets.open(floorsSheet(workspace));
  ui.icon(chooser.cutRight(30).centre() - Vec{2, 0}, "chevron-down", look.text, 18);
  chooser.cutLeft(12);
  ui.line(chooser, floor, type::label, look.text);

  rect = rect.inset(6, 0);
  if (workspace.usage == Usage::App) drawSaveState(ui, workspace, rect.cutBottom(18));
  ui.line(rect, workspace.dungeon().header.name, type::heading, look.text);
}

float bannerHeight(Ui& ui, Workspace& workspace, const Rect& map) {
  const auto banner = bannerOf(ui.look(), workspace);
  return banner ? sizeOf(ui, *banner, map.inset(8, 0)).height : 0;
}

void drawBanner(Ui& ui, Workspace& workspace, const Rect& map) {
  const auto banner = bannerOf(ui.look(), workspace);
  if (banner && drawNotice(ui, *banner, map.inset(8, 0), true)) banner->action();
}

void drawToast(Ui& ui, Workspace& workspace, const Rect& area, bool atTop) {
  Toast& toast = workspace.toast;
  if (toast.text.empty()) return;
  // It stays until the next touch and not for a time, which would keep an idle page drawing.
  const bool acted = drawNotice(ui, {"toast", toast.text, toast.actionLabel, ui.look().text, ui.look().panel},
                                area.inset(12, atTop ? 8 : 62), atTop);
  const bool dismissed = std::exchange(toast.seen, true) && (ui.input().tapped || ui.input().released);
  if (!acted && !dismissed) return;
  const Toast old = std::exchange(toast, {});
  if (acted) old.action();
  ui.animate();
}

void drawProgress(Ui& ui, Workspace& workspace) {
  const Rect card = Rect::around(ui.screen().centre(), std::min(320.0F, ui.screen().width() - 32), 160);
  ui.surface("progress", card, 18);
  Rect rect = card.inset(20, 16);
  ui.line(rect.cutTop(36), "Rolling…", type::title, ui.look().text);
  Rect bar = rect.cutTop(36).inset(0, 14);
  ui.fill(bar, ui.look().raised, 4);
  ui.fill(bar.cutLeft(bar.width() * static_cast<float>(workspace.commands.progress().value_or(0))), ui.look().accent,
          4);
  if (button(ui, "cancel", rect.cutBottom(touchSize), "", "Cancel") || ui.input().shortcut == Shortcut::Close)
    workspace.cancel();
}

}  // namespace tenfoot
