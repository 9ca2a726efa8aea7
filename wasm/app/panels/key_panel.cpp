#include "dungeon/wording.h"
#include "panels/panels.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// What a referee most needs to know at a glance.
std::string gistOf(const Space& space) {
  std::vector<std::string> parts;
  for (const Content& content : space.contents) {
    if (content.kind == ContentKind::Monster) parts.push_back(content.seen.substr(0, content.seen.find_first_of(",.")));
    if (content.kind > ContentKind::Monster) parts.emplace_back(nameOf(content.kind));
  }
  return parts.empty() ? keyEntry(space).seen : capitalised(joined(parts, " · "));
}

}  // namespace

bool KeyPanel::draw(Ui& ui, Workspace& workspace, const Rect& rect) {
  const Dungeon& dungeon = workspace.dungeon();
  const std::pair now(workspace.revision(), workspace.floor);
  if (now.second != revisionAndFloor_.second) ui.rewind("key");
  if (std::exchange(revisionAndFloor_, now) != now) spaces_ = keyedSpaces(dungeon, workspace.floor);

  bool chose = false;
  ui.list("key", rect, spaces_.size() + 1, [&](Column& column, std::size_t item) {
    if (item == 0) {
      ui.line(column.cutTop(32), phrase("Key to floor {}", workspace.floor), type::heading, ui.look().text);
      ui.paragraph(column, dungeon.header.history, type::small, ui.look().muted);
      column.cutTop(6);
      return;
    }
    const SpaceId id = spaces_[item - 1];
    const Space& space = dungeon[id];
    Rect line = column.cutTop(52);
    if (id == workspace.selected) ui.fill(line.inset(-8, 0), ui.look().raised, 10);
    if (ui.tappable(phrase("key:{}", numberOf(id)), line.inset(-8, 0))) {
      workspace.show(id);
      chose = true;
    }
    ui.line(line.cutLeft(space.number > 999 ? 56 : 36), space.isRoom() ? std::to_string(space.number) : "–",
            type::strong, ui.look().accent);
    drawRow(ui, line, {"", spaceName(space), gistOf(space)});
  });
  return chose;
}

}  // namespace tenfoot
