// What the latest restocking did.
#include "commands/revision.h"
#include "dungeon/wording.h"
#include "factions/restocking.h"
#include "sheets/factions.h"
#include "support/text.h"

namespace tenfoot {
namespace {

const Event* latestRestocking(const Dungeon& dungeon, AreaId id) {
  const Area* area = dungeon.find(id);
  if (area == nullptr) return nullptr;
  const auto found = std::ranges::find_if(
      area->history, [&](const Event& event) { return event.roll > 0 && event.visit == dungeon.header.visit; });
  return found == area->history.end() ? nullptr : &*found;
}

std::vector<AreaId> areasRolled(const Dungeon& dungeon) {
  std::vector<AreaId> areas = dungeon.areas();
  std::erase_if(areas, [&](AreaId id) { return latestRestocking(dungeon, id) == nullptr; });
  return areas;
}

void drawResult(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets, AreaId id) {
  const Dungeon& dungeon = workspace.dungeon();
  const Event* event = latestRestocking(dungeon, id);
  if (event == nullptr || dungeon.roomsOf(id).empty()) return;
  ui.fill(column.cutTop(1), ui.look().rule);
  const SpaceId seat = dungeon.roomsOf(id).front();
  if (areaRow(ui, column, phrase("result:{}", numberOf(id)), workspace.dungeon(), id,
              {"", dungeon[id].name, phrase("Floor {}, {}", dungeon[seat].floor, roomsWording(dungeon, id))})) {
    workspace.show(seat);
    sheets.close();
  }
  for (const std::string_view line : split(event->text, '\n')) {
    ui.paragraph(column, line, type::small, ui.look().text);
    column.cutTop(3);
  }
  if (canRevise(dungeon, event->roll - 1) &&
      button(ui, phrase("reroll-area:{}", numberOf(id)), column.cutTop(touchSize + 8).inset(0, 4).cutLeft(170), "dices",
             "Reroll this"))
    workspace.run(command::Revise{event->roll});
  column.cutTop(8);
}

Page areaResultsSheet(Workspace& workspace) {
  std::vector<AreaId> areas = areasRolled(workspace.dungeon());
  return {.id = "area-results",
          .title = "Area by area",
          .count = [count = areas.size()] { return count; },
          .item = [&workspace, areas](Ui& ui, Column& column, Sheets& sheets,
                                      std::size_t item) { drawResult(ui, column, workspace, sheets, areas[item]); }};
}

void drawChange(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets, const RoomChange& change) {
  const Dungeon& dungeon = workspace.dungeon();
  if (dungeon.find(change.room) == nullptr) return;
  const Space& room = dungeon[change.room];
  const std::string floor = dungeon.roomsOn(room.floor) == dungeon.roomCount() ? "" : phrase(", floor {}", room.floor);
  if (!row(ui, column, phrase("change:{}", numberOf(change.room)),
           {"", phrase("{}. {}{}", spaceLabel(room), spaceName(room), floor), change.text}))
    return;
  workspace.show(change.room);
  sheets.close();
}

Page allChangesSheet(Workspace& workspace, const std::vector<RoomChange>& changes) {
  return {.id = "all-changes",
          .title = "Every room that changed",
          .count = [count = changes.size()] { return count; },
          .item = [&workspace, changes = changes](
                      Ui& ui, Column& column, Sheets& sheets,
                      std::size_t item) { drawChange(ui, column, workspace, sheets, changes[item]); }};
}

class Changes {
 public:
  explicit Changes(Workspace& workspace) : workspace_(workspace) {}

  // It keeps to one screen, and leaves what does not fit for the pages behind it.
  void draw(Ui& ui, Column& column, Sheets& sheets) {
    constexpr float takenByTheRest = 290;
    constexpr float rowPitch = 54;
    const Dungeon& dungeon = workspace_.dungeon();
    if (std::exchange(revision_, workspace_.revision()) != revision_) {
      changes_ = changesBeforeVisit(dungeon);
      areas_ = std::ssize(areasRolled(dungeon));
    }
    const float top = column.top;
    hint(ui, column,
         phrase("Before visit {}. {}", dungeon.header.visit,
                changes_.empty() ? "No room has changed." : "These rooms are outlined on the map."));
    for (const std::string& tidings : dungeon.orBlank(visitOf(dungeon.header.visit)).tidings) {
      column.cutTop(4);
      ui.paragraph(column, tidings, type::body, ui.look().text);
    }
    const auto fitting =
        static_cast<std::size_t>(std::max(1.0F, (ui.safe().height() - takenByTheRest - (column.top - top)) / rowPitch));
    for (const RoomChange& change : std::span(changes_).first(std::min(fitting, changes_.size())))
      drawChange(ui, column, workspace_, sheets, change);
    if (changes_.size() > fitting &&
        row(ui, column, "all-changes",
            {"list", "And " + counted(static_cast<long long>(changes_.size() - fitting), "more room")}))
      sheets.push(allChangesSheet(workspace_, changes_));
    if (areas_ > 0 && row(ui, column, "area-results", {"dices", "The dice and stories of " + counted(areas_, "area")}))
      sheets.push(areaResultsSheet(workspace_));
  }

 private:
  Workspace& workspace_;
  int revision_ = -1;
  std::vector<RoomChange> changes_;
  long long areas_ = 0;
};

}  // namespace

Page changesSheet(Workspace& workspace) {
  const auto changes = std::make_shared<Changes>(workspace);
  return {"report", "What has changed",
          [changes](Ui& ui, Column& column, Sheets& sheets) { changes->draw(ui, column, sheets); }, "Done",
          [] { return true; }};
}

}  // namespace tenfoot
