#include "commands/keying.h"
#include "dungeon/key.h"
#include "dungeon/wording.h"
#include "procedures/procedure.h"
#include "sheets/keying.h"
#include "support/text.h"

namespace tenfoot {
namespace {

void chooseMethod(Ui& ui, Column& column, std::string& method) {
  std::vector<Option> options;
  for (const StockingMethod& known : stockingMethods())
    options.push_back({std::string(known.id), std::string(known.name)});
  chips(ui, column, "method", options, method);
}

void drawThingRow(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets, SpaceId id, std::size_t thing) {
  const Content& content = workspace.dungeon()[id].contents[thing];
  const auto text = [&](Column& inner) {
    inner.cutTop(5);
    ui.paragraph(inner, thingLabel(content) + (content.own ? " · yours" : ""), type::label, ui.look().accent);
    ui.paragraph(inner, content.seen.empty() ? content.hidden : content.seen, type::small, ui.look().text);
    inner.cutTop(7);
  };
  Column words = column;
  words.right -= 2 * touchSize;
  Rect rect = column.cutTop(std::max(touchSize, ui.measure(words, text)));
  ui.fill(column.cutTop(1), ui.look().rule);
  text(words);
  const Rect dice = Rect::around(rect.cutRight(touchSize).centre(), touchSize, touchSize);
  ui.icon({rect.right - touchSize / 2, rect.centre().y}, "pencil", ui.look().muted, 20);
  if (ui.tappable(phrase("thing:{}", thing), rect)) sheets.push(thingSheet(workspace, id, thing));
  if (iconButton(ui, phrase("reroll-thing:{}", thing), dice, "dices",
                 whyNoReroll(workspace.dungeon(), id, thing).empty()))
    runWithUndo(workspace, command("reroll").field("space", numberOf(id)).field("thing", thing));
}

void drawAdding(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets, SpaceId id) {
  sectionTitle(ui, column, "Add");
  std::vector<Option> options = addableKinds();
  options.push_back({"own", "Write your own…"});
  std::string kind;
  if (!chips(ui, column, "add", options, kind)) return;
  if (kind == "own") {
    sheets.push(newThingSheet(workspace, id));
  } else {
    runWithUndo(workspace, command("add").field("space", numberOf(id)).field("kind", kind));
  }
}

void drawRerolling(Ui& ui, Column& column, Workspace& workspace, SpaceId id, std::string& method) {
  if (workspace.dungeon()[id].locked) {
    column.cutTop(8);
    if (row(ui, column, "unlock", {"lock", "Locked against rerolls", "Tap to unlock."}))
      setLocked(workspace, id, false);
    return;
  }
  if (!workspace.dungeon()[id].isRoom()) return;
  sectionTitle(ui, column, "Reroll all but your own writing");
  chooseMethod(ui, column, method);
  if (button(ui, "reroll-room", column.cutTop(touchSize + 12).inset(0, 6), "dices", "Reroll the room"))
    runWithUndo(workspace, command("reroll").field("space", numberOf(id)).field("method", method));
}

}  // namespace

const std::vector<Option>& addableKinds() {
  static const std::vector<Option> kinds{{"monster", "Monster"},
                                         {"trap", "Trap"},
                                         {"special", "Special"},
                                         {"treasure", "Treasure"},
                                         {"feature", "Feature"}};
  return kinds;
}

bool runWithUndo(Workspace& workspace, JsonWriter& command) {
  return workspace.run(command, [&workspace] {
    const auto undo = [&workspace, revision = workspace.revision()] {
      if (workspace.revision() == revision) workspace.undo();
    };
    workspace.toast = {workspace.outcome(), "Undo", undo};
  });
}

void setLocked(Workspace& workspace, SpaceId id, bool locked) {
  if (workspace.run(command("lock").field("space", numberOf(id)).field("locked", locked)))
    workspace.notify(locked ? "Locked: no reroll will touch it." : "Unlocked.");
}

Page editRoomSheet(Workspace& workspace, SpaceId id) {
  const Dungeon& opened = workspace.dungeon();
  const auto method = std::make_shared<std::string>(procedureOn(opened, opened[id].floor).id);
  const auto body = [&workspace, id, method](Ui& ui, Column& column, Sheets& sheets) {
    const Space* space = workspace.dungeon().find(id);
    if (space == nullptr) {
      sheets.close();
      return;
    }
    if (row(ui, column, "room-name", {"pencil", spaceName(*space)})) sheets.push(roomNameSheet(workspace, id));
    ui.fill(column.cutTop(1), ui.look().rule);
    // A reroll in one row may leave fewer things for the rows after it.
    for (const std::size_t thing : keyOrder(*space)) {
      if (thing < workspace.dungeon()[id].contents.size()) drawThingRow(ui, column, workspace, sheets, id, thing);
    }
    drawAdding(ui, column, workspace, sheets, id);
    drawRerolling(ui, column, workspace, id, *method);
  };
  return {"edit-room", "Edit " + spaceReference(opened[id]), body};
}

Page rerollFloorSheet(Workspace& workspace) {
  const int floor = workspace.floor;
  const auto form = std::make_shared<Form>(
      "reroll-floor", Form::Answers{{"method", std::string(procedureOn(workspace.dungeon(), floor).id)}});
  return {"reroll-floor",
          phrase("Reroll floor {}", floor),
          [form](Ui& ui, Column& column, Sheets&) {
            hint(ui, column,
                 "Every room gets new contents. The map, locked rooms and whatever you wrote stay as they are.");
            sectionTitle(ui, column, "Stock by");
            chooseMethod(ui, column, (*form)["method"]);
          },
          "Reroll the contents",
          [&workspace, floor, form] {
            return workspace.run(command("reroll").field("floor", floor).field("method", (*form)["method"]));
          },
          form};
}

}  // namespace tenfoot
