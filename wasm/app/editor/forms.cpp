#include "editor/forms.h"

#include "commands/map_commands.h"
#include "drawing/legend.h"
#include "drawing/symbols.h"
#include "dungeon/wording.h"
#include "layout/furniture.h"
#include "map/brush.h"
#include "map/painter.h"
#include "sheets/forms.h"
#include "sheets/key_sheets.h"
#include "support/text.h"

namespace tenfoot {
namespace {

bool chooseSymbol(Ui& ui, Column& column, const Palette& palette, std::string& chosen) {
  const float width = column.width() / std::floor(column.width() / 84);
  Rect line;
  bool tapped = false;
  for (const std::string& symbol : placeableSymbols()) {
    if (line.width() < 1) line = column.cutTop(72);
    Rect cell = line.cutLeft(width).inset(2, 2);
    if (!ui.visible(cell)) continue;
    if (symbol == chosen) ui.fill(cell, ui.look().raised, 10);
    if (ui.tappable("symbol:" + symbol, cell)) {
      chosen = symbol;
      tapped = true;
    }
    ui.line(cell.cutBottom(22), inPlainWords(symbol), symbol == chosen ? type::label : type::small, ui.look().text,
            Align::Centre);
    const Shapes shapes = drawSample(symbol);
    Brush brush(ui, cell.centre(), 4.2F);
    for (const Shape& shape : shapes) brush.paint(shape, {palette[shape.ink]});
  }
  return tapped;
}

// True when any of them is tapped, the one that is chosen among them.
bool chooseOne(Ui& ui, Column& column, const std::vector<Option>& options, std::size_t& chosen) {
  std::string value = options[chosen].value;
  const bool again = ui.tapped("choice:" + value);
  const bool changed = chips(ui, column, "choice", options, value);
  chosen = static_cast<std::size_t>(std::ranges::find(options, value, &Option::value) - options.begin());
  return changed || again;
}

std::vector<Option> optionsNamed(Names names) { return optionsOf({names.begin(), names.end()}); }

void drawExitForm(Ui& ui, Column& column, Workspace& workspace, ExitId id) {
  Exit exit = workspace.dungeon()[id];
  using command::ChangeExit;
  const auto stairs = static_cast<std::size_t>(ExitKind::Stairs);
  std::string kind(nameOf(exit.kind));
  std::string state(nameOf(exit.state));
  if (chips(ui, column, "kind",
            optionsNamed(exit.inWall() ? namesOf(exit.kind).first(stairs) : namesOf(exit.kind).subspan(stairs)),
            kind)) {
    const auto wanted = named<ExitKind>(kind);
    workspace.run(wanted < ExitKind::Door ? ChangeExit{id, wanted, false, ExitState::Free} : ChangeExit{id, wanted});
  }
  sectionTitle(ui, column, "State");
  if (chips(ui, column, "state", optionsNamed(namesOf(exit.state)), state))
    workspace.run(ChangeExit{.exit = id, .state = named<ExitState>(state)});
  if (toggle(ui, column, "secret", "Secret", exit.secret)) workspace.run(ChangeExit{.exit = id, .secret = exit.secret});
  if (toggle(ui, column, "trapped", "Trapped", exit.trapped))
    workspace.run(ChangeExit{.exit = id, .trapped = exit.trapped});
  if (exit.to != SpaceId::Outside && toggle(ui, column, "one-way", "One-way", exit.oneWay))
    workspace.run(ChangeExit{.exit = id, .oneWay = exit.oneWay});
  if (exit.oneWay && exit.joinsTwoSpaces() &&
      row(ui, column, "reverse",
          {"refresh-cw", "Turn it round", "It opens from " + spaceReference(workspace.dungeon()[exit.from])}))
    workspace.run(ChangeExit{.exit = id, .reverse = true});
}

}  // namespace

Page toolSheet(Workspace& workspace, Kit& kit) {
  return {"tool",
          kit.tool == Tool::Room   ? "Shape"
          : kit.tool == Tool::Exit ? "Exit"
                                   : "Symbol",
          [&workspace, &kit](Ui& ui, Column& column, Sheets& sheets) {
            bool chose = false;
            if (kit.tool == Tool::Room) {
              auto shape = static_cast<std::size_t>(kit.shape);
              chose = chooseOne(ui, column, optionsNamed(namesOf(kit.shape)), shape);
              kit.shape = static_cast<DrawnShape>(shape);
            } else if (kit.tool == Tool::Exit) {
              std::vector<Option> options;
              options.reserve(exitChoices.size());
              for (const ExitChoice& choice : exitChoices)
                options.push_back({lowered(choice.label), std::string(choice.label)});
              chose = chooseOne(ui, column, options, kit.exit);
            } else {
              chose = chooseSymbol(ui, column, paletteFor(ui, workspace.dungeon()), kit.symbol);
            }
            if (chose) sheets.close();
          }};
}

Page changeExitSheet(Workspace& workspace, ExitId id) {
  return {"change-exit", "Change this exit", [&workspace, id](Ui& ui, Column& column, Sheets& sheets) {
            if (workspace.dungeon().find(id) == nullptr) {
              sheets.close();
              return;
            }
            drawExitForm(ui, column, workspace, id);
            if (row(ui, column, "erase-exit", {"eraser", "Erase it"}))
              workspace.runWithUndo(command::Erase{.exit = id});
          }};
}

Page spaceSheet(Workspace& workspace, SpaceId id) {
  const Space& opened = workspace.dungeon()[id];
  const auto form = std::make_shared<Form>(
      phrase("space {}", numberOf(id)),
      Form::Answers{{"level", std::to_string(opened.level)}, {"number", std::to_string(opened.number)}});
  const auto apply = [&workspace, id, form] {
    const Space* space = workspace.dungeon().find(id);
    if (space == nullptr) return true;
    // Both are read before either is applied.
    const int level = form->number("level", "Level", 1, limits::level);
    const int number = space->isRoom() ? form->number("number", "Number", 1, limits::rooms) : 0;
    return (level == space->level || workspace.run(command::SetLevel{id, level})) &&
           (number == space->number || workspace.run(command::Renumber{.space = id, .number = number}));
  };
  const auto body = [&workspace, id, form, apply](Ui& ui, Column& column, Sheets& sheets) {
    const Space* space = workspace.dungeon().find(id);
    if (space == nullptr) {
      sheets.close();
      return;
    }
    bool locked = space->locked;
    const bool isRoom = space->isRoom();
    stepper(ui, column, "level", "Level", (*form)["level"], 1, limits::level);
    if (isRoom) stepper(ui, column, "number", "Number", (*form)["number"], 1, limits::rooms);
    if (toggle(ui, column, "locked", "Locked against rerolls", locked)) setLocked(workspace, id, locked);
    if (row(ui, column, "edit-room", {"pencil", "Write or roll its contents"}))
      sheets.push(editRoomSheet(workspace, id));
    if (row(ui, column, "renumber", {"list-ordered", "Renumber this floor", "From the entrance, in walking order"})) {
      sheets.submit(
          [&workspace, apply] { return apply() && workspace.runWithUndo(command::Renumber{workspace.floor}); });
    }
    if (row(ui, column, "erase-space", {"eraser", "Erase it"}))
      sheets.submit([&workspace, id] { return workspace.runWithUndo(command::Erase{id}); });
  };
  return {"space", capitalised(spaceReference(opened)), body, "Apply", apply, form};
}

}  // namespace tenfoot
