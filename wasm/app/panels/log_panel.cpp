#include <ranges>

#include "dungeon/search.h"
#include "panels/panels.h"
#include "support/text.h"

namespace tenfoot {
namespace {

bool isOfKind(const Dungeon& dungeon, const Roll& roll, std::string_view kind, int floor) {
  if (kind == "rulings") return !roll.ruling.empty();
  if (kind == "own") return roll.source != RollSource::Rolled;
  return kind != "floor" || (dungeon.find(roll.space) != nullptr && dungeon[roll.space].floor == floor);
}

void drawHeading(Ui& ui, Column& column, const Action& action, float indent) {
  Rect line = column.cutTop(32);
  line.cutRight(indent);
  ui.line(line, action.label, type::heading, ui.look().text);
  ui.paragraph(column, action.news, type::body, ui.look().text);
}

}  // namespace

LogPanel::Line LogPanel::lineAt(const Dungeon& dungeon, std::size_t item) const {
  if (filtering_) return matches_[item];
  const std::size_t total = dungeon.actions.size() + dungeon.log.size();
  // How many lines, headings among them, the actions before this one have.
  const auto linesBefore = [&](std::size_t action) {
    return action < dungeon.actions.size() ? dungeon.actions[action].firstRoll + action : total;
  };
  const auto actions = std::views::iota(std::size_t{0}, dungeon.actions.size() + 1);
  const std::size_t action = *std::ranges::lower_bound(actions, total - item, {}, linesBefore) - 1;
  const std::size_t line = item - (total - linesBefore(action + 1));
  return {action, line == 0 ? std::nullopt : std::optional(dungeon.actions[action].firstRoll + line - 1)};
}

void LogPanel::findMatches(const Dungeon& dungeon, int floor) {
  const LogQuery query(search_);
  matches_.clear();
  for (std::size_t action = dungeon.actions.size(); filtering_ && action-- > 0;) {
    std::size_t index = dungeon.actions[action].firstRoll;
    for (const Roll& roll : dungeon.rollsOf(action)) {
      if (isOfKind(dungeon, roll, kind_, floor) && query.matches(dungeon, dungeon.actions[action], roll)) {
        if (matches_.empty() || matches_.back().action != action) matches_.push_back({action});
        matches_.push_back({action, index});
      }
      ++index;
    }
  }
}

void LogPanel::drawTools(Ui& ui, Workspace& workspace, Sheets& sheets, Rect line) {
  if (iconButton(ui, "log:filter", line.cutRight(touchSize), filtering_ ? "x" : "search")) toggling_ = true;
  if (!filtering_ && iconButton(ui, "roller", line.cutRight(touchSize), "dice-5")) sheets.open(rollerSheet(workspace));
  if (filtering_) ui.field("log-search", line, "line", "Search the log", search_, "A word, or “room 7”");
}

void LogPanel::draw(Ui& ui, Workspace& workspace, Sheets& sheets, const Rect& rect) {
  const Dungeon& dungeon = workspace.shown();
  if (std::exchange(toggling_, false)) filtering_ = !filtering_;
  const auto now = std::tuple(workspace.revision(), filtering_ ? workspace.floor : 0, kind_, search_);
  if (std::exchange(matched_, now) != now) {
    ui.rewind("log");
    findMatches(dungeon, workspace.floor);
  }

  const std::size_t lines = filtering_ ? matches_.size() : dungeon.actions.size() + dungeon.log.size();
  ui.list("log", rect, lines + 1, [&](Column& column, std::size_t item) {
    if (item == 0) {
      drawTools(ui, workspace, sheets, {column.left, column.top, column.right + 8, column.top + touchSize});
      column.cutTop(filtering_ ? touchSize + 2 : 6);
      if (filtering_)
        chips(ui, column, "log-kind", {{"all", "All"}, {"floor", "Floor"}, {"rulings", "Rulings"}, {"own", "Yours"}},
              kind_);
      if (lines == 0) hint(ui, column, "No roll matches.");
      return;
    }
    const Line line = lineAt(dungeon, item - 1);
    if (line.roll) {
      drawRoll(ui, workspace, sheets, column, "roll", *line.roll, filtering_);
      return;
    }
    if (item > 1) ui.fill(column.cutTop(17).inset(0, 8), ui.look().rule);
    drawHeading(ui, column, dungeon.actions[line.action], item == 1 && !filtering_ ? 2 * touchSize : 0);
    if (item == 1) column.cutTop(6);
    if (item == 1 && workspace.solo())
      hint(ui, column, "In solo play, a place's rolls show here once a search of it has succeeded.");
  });
}

}  // namespace tenfoot
