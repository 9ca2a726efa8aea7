#include "sheets/sheets.h"

#include "host.h"
#include "sheets/addresses.h"

namespace tenfoot {

namespace {

constexpr const char* unfinishedAddress = "open";

// A form is finished with only once its command has been carried out, which may be later or never.
bool tryAction(const std::function<bool()>& action, const std::shared_ptr<Form>& form, Workspace& workspace) {
  bool done = false;
  workspace.attempt([&] { done = action(); });
  if (done && form) workspace.commands.afterwards([form] { form->discard(); });
  return done;
}

bool isUnfinished(const Page& page) { return page.action && page.form && page.form->changed(); }

}  // namespace

void Sheets::changeDungeon(Workspace& workspace) {
  if (!std::ranges::all_of(pages_, &Page::outlivesDungeon)) pages_.clear();
  turn_.reset();
  unfinished_ = host::recallForm(unfinishedAddress);
  if (isOpen() || unfinished_.empty()) return;
  if (auto page = sheetAt(workspace, unfinished_); page && isUnfinished(*page)) {
    open(std::move(*page));
    workspace.sheetDue.clear();
  }
}

void Sheets::leave(const Page& page, Workspace& workspace) {
  if (!isUnfinished(page)) return;
  workspace.toast = {};
  auto reopen = [this, &workspace, address = page.form->address()] {
    if (auto again = sheetAt(workspace, address)) push(std::move(*again));
  };
  const auto offerDraft = [&workspace, reopen] {
    workspace.toast = {joined({workspace.toast.text, "What you entered is kept as a draft."}, " "), "Open", reopen};
  };
  if (page.keptOnLeaving && tryAction(page.action, page.form, workspace)) {
    workspace.commands.later({}, offerDraft);
  } else {
    offerDraft();
  }
}

void Sheets::storeForms() {
  std::string address;
  for (const Page& page : pages_) {
    if (page.form) page.form->store();
    if (isUnfinished(page)) address = page.form->address();
  }
  if (std::exchange(unfinished_, address) != address) host::keepForm(unfinishedAddress, address);
}

void Sheets::drawFoot(Ui& ui, Rect rect) {
  const Page& page = pages_.back();
  if (isUnfinished(page)) {
    if (button(ui, "discard", rect.cutLeft(104), "", "Discard")) {
      page.form->discard();
      back();
    }
    rect.cutLeft(8);
  }
  if (button(ui, page.id + ":done", rect, "", page.actionLabel, Emphasis::Primary)) submit();
}

void Sheets::takeTurn(Ui& ui, Workspace& workspace) {
  if (!turn_) return;
  Turn turn = std::move(*turn_);
  turn_.reset();
  for (; turn.leaving > 0 && isOpen(); --turn.leaving, pages_.pop_back()) leave(pages_.back(), workspace);
  if (!turn.coming) return;
  pages_.push_back(std::move(*turn.coming));
  ui.rewind(listId());
}

void Sheets::drawHeading(Ui& ui, Rect rect) {
  if (iconButton(ui, "close", rect.cutRight(touchSize), "x")) close();
  if (pages_.size() > 1 && iconButton(ui, "back", rect.cutLeft(touchSize), "arrow-left")) back();
  ui.line(rect.inset(pages_.size() > 1 ? 0 : 8, 0), pages_.back().title, type::title, ui.look().text);
}

void Sheets::draw(Ui& ui, Workspace& workspace) {
  takeTurn(ui, workspace);
  if (!isOpen()) {
    storeForms();
    return;
  }
  const Page& page = pages_.back();
  const Rect screen = ui.screen();
  const Rect safe = ui.safe();
  const bool narrow = safe.width() < 560;
  // On a phone held sideways, a pad would leave no room above it.
  const bool padsBeside = page.pad && !narrow && safe.height() < 480 && page.padHeight > 100;
  const bool hasAsideBeside = page.aside && safe.width() >= 760;
  const float width = hasAsideBeside         ? std::min(safe.width() - 16, 1100.0F)
                      : narrow || padsBeside ? std::min(safe.width(), 820.0F)
                                             : 460;
  // Above a keyboard on a phone held sideways, there is room for the field and no more.
  const bool cramped = safe.height() < 240;
  const float header = cramped ? 0 : 60;
  const float footer = page.pad ? page.padHeight : page.action && !cramped ? 72 : 8;
  const auto body = [&](Column& column) {
    if (page.body) page.body(ui, column, *this);
    column.cutTop(8);
  };
  const float tallest = safe.height() - (safe.height() < 480 ? 8.0F : 32.0F);
  const float height = page.count || page.pad
                           ? tallest
                           : std::min(header + ui.measure({0, 0, width - 2 * margin, 0}, body) + footer, tallest);
  const Rect whole =
      Rect::around({safe.centre().x, narrow ? safe.bottom - height / 2 : safe.centre().y}, width, height);

  ui.coverFields();
  ui.fill(screen, {0x100c08, 0.5F});
  ui.draggable("outside", screen);
  ui.surface("sheet-frame", {whole.left, whole.top, whole.right, narrow ? screen.bottom + 24 : whole.bottom}, 18);
  Rect rect = whole;
  if (!cramped) drawHeading(ui, rect.cutTop(header).inset(8, 8));
  if (page.aside) {
    const float above = rect.height() < 520 ? 0 : std::round(rect.height() * 0.26F);
    page.aside(ui,
               (hasAsideBeside ? rect.cutRight(width / 2) : rect.cutTop(above)).inset(margin, hasAsideBeside ? 12 : 4));
  }
  Rect foot = padsBeside ? rect.cutRight(width / 2).cutBottom(footer) : rect.cutBottom(footer);
  ui.list(listId(), rect, 1 + (page.count ? page.count() : 0),
          [&](Column& column, std::size_t item) { item == 0 ? body(column) : page.item(ui, column, *this, item - 1); });
  if (page.action && !cramped) drawFoot(ui, foot.cutTop(72).inset(margin, 12));
  if (page.pad) page.pad(ui, foot, *this);
  storeForms();
  const std::function<bool()> action = otherAction_ ? std::exchange(otherAction_, {}) : page.action;
  if (std::exchange(submitted_, false) && action && tryAction(action, page.form, workspace)) {
    workspace.commands.later([this] {
      // Its command may still be waiting, but the page has been left by its own door.
      if (isOpen()) pages_.back().action = {};
      if (!turn_) back();
    });
  }
  if (ui.tapped("outside")) close();
  if (ui.input().shortcut == Shortcut::Close && !workspace.commands.dieWanted()) back();
  if (turn_) ui.animate();
}

}  // namespace tenfoot
