#include "sheets/key_sheets.h"
#include "commands/key_commands.h"
#include "dungeon/key.h"
#include "dungeon/wording.h"
#include "procedures/procedure.h"
#include "support/text.h"

namespace tenfoot {
namespace {

void chooseMethod(Ui& ui, Column& column, const Dungeon& dungeon, std::string& method) {
  std::vector<Option> options;
  for (const StockingMethod& known : stockingMethods(dungeon))
    options.push_back({std::string(known.id), std::string(known.name)});
  chips(ui, column, "method", options, method);
}

void drawThingRow(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets, SpaceId id, std::size_t thing) {
  const Content& content = workspace.dungeon()[id].contents[thing];
  const auto text = [&](Column& inner) {
    inner.cutTop(5);
    ui.paragraph(inner, thingLabel(workspace.dungeon(), content) + (content.own ? " · yours" : ""), type::label,
                 ui.look().accent);
    ui.paragraph(inner, content.shows() ? seenWording(content) : secretWording(content), type::small, ui.look().text);
    inner.cutTop(7);
  };
  Column words = column;
  words.right -= 2 * touchSize;
  Rect rect = column.cutTop(std::max(touchSize, ui.measure(words, text)));
  ui.fill(column.cutTop(1), ui.look().rule);
  text(words);
  const Rect dice = Rect::around(rect.cutRight(touchSize).centre(), touchSize, touchSize);
  ui.icon({rect.right - touchSize / 2, rect.centre().y}, "pencil", ui.look().muted, 20);
  if (ui.tappable(phrase("thing:{}", thing), rect)) sheets.push(thingSheet(workspace, id, content));
  if (iconButton(ui, phrase("reroll-thing:{}", thing), dice, "dices",
                 whyNoReroll(workspace.dungeon(), id, thing).empty()))
    workspace.runWithUndo(command::Reroll{.thing = {.space = id, .id = content.id}});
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
    workspace.runWithUndo(command::Add{id, named<ContentKind>(kind).value_or(ContentKind::Feature)});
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
  chooseMethod(ui, column, workspace.dungeon(), method);
  if (button(ui, "reroll-room", column.cutTop(touchSize + 12).inset(0, 6), "dices", "Reroll the room"))
    workspace.runWithUndo(command::Reroll{.thing = {id}, .method = method});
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

void setLocked(Workspace& workspace, SpaceId id, bool locked) {
  workspace.run(command::Lock{id, locked},
                [&workspace, locked] { workspace.notify(locked ? "Locked: no reroll will touch it." : "Unlocked."); });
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
    for (const std::size_t thing : keyOrder(*space)) drawThingRow(ui, column, workspace, sheets, id, thing);
    drawAdding(ui, column, workspace, sheets, id);
    drawRerolling(ui, column, workspace, id, *method);
  };
  return {"edit-room", "Edit " + spaceReference(opened[id]), body};
}

Page rerollFloorSheet(Workspace& workspace) {
  const int floor = workspace.floor;
  const auto form = std::make_shared<Form>(
      "reroll-floor", Form::Answers{{"method", std::string(procedureOn(workspace.dungeon(), floor).id)}});
  return {
      "reroll-floor",
      phrase("Reroll floor {}", floor),
      [form, &workspace](Ui& ui, Column& column, Sheets&) {
        hint(ui, column,
             "Every room gets new contents. The map, locked rooms and whatever you wrote stay as they are.");
        sectionTitle(ui, column, "Stock by");
        chooseMethod(ui, column, workspace.dungeon(), (*form)["method"]);
      },
      "Reroll the contents",
      [&workspace, floor, form] { return workspace.run(command::Reroll{.floor = floor, .method = (*form)["method"]}); },
      form};
}

}  // namespace tenfoot
