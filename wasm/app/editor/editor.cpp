#include "editor/editor.h"

#include "dungeon/scans.h"
#include "dungeon/wording.h"
#include "editing/tracing.h"
#include "editor/forms.h"
#include "editor/picture_sheets.h"
#include "editor/tool_taps.h"
#include "map/brush.h"
#include "map/overlays.h"
#include "sheets/key_sheets.h"
#include "support/text.h"

namespace tenfoot {
namespace {

struct ToolLook {
  const char* id;
  const char* icon;
  const char* label;
  const char* help;
};

constexpr auto toolLooks = std::to_array<ToolLook>({
    {"tool:move", "move", "Move", "Tap a room to move or resize it."},
    {"tool:room", "square", "Room", "Drag out a room."},
    {"tool:corridor", "route", "Corridor", "Trace its way, from room to room."},
    {"tool:exit", "door-open", "Exit", "Tap a wall or an exit."},
    {"tool:symbol", "shapes", "Symbol", "Tap a floor."},
    {"tool:erase", "eraser", "Erase", "Tap a room, an exit or a symbol."},
    {"tool:pin", "locate-fixed", "Pin", ""},
});

struct EditorLayout {
  Rect clear;
  Rect heading;
  Rect help;
  Rect tools;
  // What the help and the tools stand on.
  std::vector<Rect> panels;
};

EditorLayout layOutUpright(Rect clear) {
  const float aside = std::max(8.0F, (clear.width() - 480) / 2);
  const Rect heading = clear.cutTop(68).inset(aside, 8);
  const Rect panel = clear.cutBottom(116).inset(aside, 4);
  Rect help = panel.inset(2, 4);
  const Rect tools = help.cutBottom(54);
  return {clear, heading, help.inset(2, 1), tools, {panel}};
}

// A phone held sideways has no height to spare, so the tools stand in a column.
EditorLayout layOutSideways(Rect clear) {
  const Rect tools = clear.cutRight(76).inset(4, 4);
  Rect top = clear.cutTop(60).inset(4, 4);
  const Rect heading = top.cutLeft(std::clamp(top.width() / 2, 280.0F, 320.0F));
  top.cutLeft(8);
  return {clear, heading, top.inset(4, 4), tools.inset(2, 2), {top, tools}};
}

// The squares that the pen keeps to.
void drawGraphPaper(Ui& ui, const Camera& camera) {
  const float pitch = 10 * camera.scale();
  const Rect screen = ui.screen();
  const Vec origin = camera.toScreen({});
  const Colour ink = ui.look().muted.faded(0.3F);
  for (int line = 0; pitch >= 8 && static_cast<float>(line - 1) * pitch < std::max(screen.right, screen.bottom);
       ++line) {
    const Vec at =
        Vec{std::fmod(origin.x, pitch), std::fmod(origin.y, pitch)} + Vec{pitch, pitch} * static_cast<float>(line);
    ui.fill({at.x, 0, at.x + 1, screen.bottom}, ink);
    ui.fill({0, at.y, screen.right, at.y + 1}, ink);
  }
}

void drawEditorHeading(Ui& ui, Workspace& workspace, Sheets& sheets, Rect rect) {
  ui.surface("title-bar", rect, 14);
  rect = rect.inset(4, 4);
  if (button(ui, "edit:done", rect.cutLeft(72), "", "Done", Emphasis::Primary)) workspace.mode = Mode::Play;
  if (iconButton(ui, "fit", rect.cutRight(touchSize), "maximize")) workspace.cameraTarget.emplace();
  if (iconButton(ui, "redo", rect.cutRight(touchSize), "redo-2", workspace.session().redoable() != nullptr))
    workspace.redo();
  if (iconButton(ui, "undo", rect.cutRight(touchSize), "undo-2", workspace.session().undoable() != nullptr))
    workspace.undo();
  if (iconButton(ui, "picture", rect.cutRight(touchSize), "image")) sheets.open(pictureSheet(workspace));
  ui.line(rect, phrase("{}{}", rect.width() < 70 ? "F" : "Floor ", workspace.floor), type::heading, ui.look().text,
          Align::Centre);
  if (ui.tappable("floors", rect.inset(4, 0))) sheets.open(floorsSheet(workspace));
}

}  // namespace

void Editor::takeGesture(Ui& ui, Workspace& workspace, Sheets& sheets, const Camera& camera) {
  constexpr float tapReach = 16;
  const Input& input = ui.input();
  if (input.pressed || workspace.toast.text.empty()) refused_.reset();
  if (input.pressed)
    stroke_ = ui.draggable("map", {}) ? Stroke::beginAt(*input.pressed, kit_, camera, workspace) : std::nullopt;
  if (input.abandoned || input.tapped) stroke_.reset();
  if (stroke_ && (input.dragging || input.released)) stroke_->moveTo(toPoint(camera.toMap(input.position)), camera);
  if (stroke_ && input.released) {
    stroke_->finish(workspace);
    workspace.commands.later({}, [this, stroke = stroke_] { refused_ = stroke; });
    stroke_.reset();
    ui.animate();
  }
  if (input.tapped && ui.tapped("map")) {
    const auto reach = static_cast<Length>(std::min(tapReach / camera.scale(), 6.0F) * foot);
    tapWithTool(kit_, toPoint(camera.toMap(*input.tapped)), reach, workspace, sheets);
  }
  if (input.shortcut == Shortcut::Erase && !sheets.isOpen() && workspace.selected != SpaceId::None)
    workspace.runWithUndo(command::Erase{workspace.selected});
}

void Editor::drawHandles(Ui& ui, const Workspace& workspace, const Camera& camera) const {
  const Space* space = workspace.dungeon().find(workspace.selected);
  if (kit_.tool != Tool::Move || space == nullptr) return;
  for (int corner = 0; const Vec at : handlesOf(*space, camera)) {
    ui.fill(Rect::around(at, 22, 22), ui.look().panel, 11);
    ui.fill(Rect::around(at, 17, 17), ui.look().accent, 9);
    ui.landmark(phrase("handle:{}", corner++), at);
  }
}

// A new picture wants its scale, and then its pins.
void Editor::followPicture(Workspace& workspace) {
  const auto underlay = underlayOf(workspace.dungeon(), workspace.floor);
  const std::pair now(underlay ? underlay->scan->checksum + workspace.floor : 0, underlay ? underlay->box : Box());
  const auto before = std::exchange(picture_, now);
  const bool isNew = before.first != now.first && blankOn(workspace.dungeon(), workspace.floor) != SpaceId::None;
  if (underlay && (std::exchange(workspace.scaleDue, false) || isNew)) {
    kit_.tool = Tool::Scale;
    kit_.marks.clear();
  } else if (before != now && kit_.tool >= Tool::Pin) {
    kit_.tool = underlay ? Tool::Pin : Tool::Room;
  }
}

void Editor::drawPictureMarks(Ui& ui, const Workspace& workspace, const Camera& camera) const {
  for (const Point mark : kit_.tool == Tool::Scale ? kit_.marks : std::vector<Point>()) {
    const Vec at = camera.toScreen(inFeet(mark));
    for (const Rect& arm : {Rect::around(at, 30, 3), Rect::around(at, 3, 30)}) ui.fill(arm, ui.look().accent);
  }
  // What players will see of each pinned room.
  Brush brush(ui, camera.toScreen({}), camera.scale());
  for (const SpaceId id : workspace.dungeon().touching(workspace.floor, camera.boxOf(ui.screen()))) {
    if (const Space& space = workspace.dungeon()[id]; space.origin == Origin::Pinned)
      brush.paint({Layer::Symbols, ShapeForm::Loop, Ink::Accent, 1 / camera.scale(), inFeet(space.outline)},
                  ui.look().accent);
  }
}

void Editor::drawPictureHelp(Ui& ui, Workspace& workspace, Sheets& sheets, Rect rect) {
  const bool scales = kit_.tool == Tool::Scale;
  if (scales && button(ui, "skip-scale", rect.cutRight(64), "", "Skip")) kit_.tool = Tool::Pin;
  if (!scales && workspace.dungeon().roomsOn(workspace.floor) > 0 &&
      button(ui, "paste-key", rect.cutRight(std::min(136.0F, rect.width())), "", "Paste the key"))
    sheets.open(pasteKeySheet(workspace, workspace.floor));
  const std::string help = !scales ? phrase("Tap room {}.", firstFreeNumber(workspace.dungeon(), workspace.floor))
                           : kit_.marks.size() == 1 ? "Now one far along the same line."
                                                    : "For its scale, tap a corner of its grid.";
  ui.line(rect.inset(8, 0), help, type::small, ui.look().text);
}

void Editor::drawToolHelp(Ui& ui, Workspace& workspace, Sheets& sheets, Rect rect) {
  const Space* space = kit_.tool == Tool::Move ? workspace.dungeon().find(workspace.selected) : nullptr;
  const std::string choice = space != nullptr            ? capitalised(spaceReference(*space))
                             : kit_.tool == Tool::Room   ? inPlainWords(nameOf(kit_.shape))
                             : kit_.tool == Tool::Exit   ? std::string(exitChoices[kit_.exit].label)
                             : kit_.tool == Tool::Symbol ? inPlainWords(kit_.symbol)
                                                         : "";
  // On the narrowest screens, held sideways, the choice leaves no room for words.
  const float choiceWidth = rect.width() < 240 ? rect.width() : ui.widthOf(choice, type::strong) + 46;
  if (!choice.empty() && button(ui, "tool-choice", rect.cutRight(choiceWidth), "chevron-up", choice))
    sheets.open(space != nullptr ? spaceSheet(workspace, workspace.selected) : toolSheet(workspace, kit_));
  const bool placesStairs = kit_.tool == Tool::Exit && !exitChoices[kit_.exit].direction.empty();
  const char* help = placesStairs ? "Tap a floor or an exit." : toolLooks[static_cast<std::size_t>(kit_.tool)].help;
  ui.line(rect.inset(8, 0), space != nullptr ? "Drag it, or a corner." : help, type::small, ui.look().muted);
}

void Editor::drawTools(Ui& ui, Rect bar, bool hasPicture) {
  const std::size_t tools = toolLooks.size() - (hasPicture ? 0 : 1);
  const bool upright = bar.height() > bar.width();
  const float step = std::max(bar.width(), bar.height()) / static_cast<float>(tools);
  for (std::size_t index = 0; index < tools; ++index) {
    const ToolLook& look = toolLooks[index];
    const Rect place = upright ? bar.cutTop(step) : bar.cutLeft(step);
    const bool inHand = static_cast<std::size_t>(kit_.tool) == index;
    if (inHand) ui.fill(place.inset(1, 2), ui.look().raised, 10);
    if (barButton(ui, look.id, place, look.icon, look.label, inHand ? ui.look().accent : ui.look().muted))
      kit_.tool = static_cast<Tool>(index);
  }
}

Rect Editor::draw(Ui& ui, Workspace& workspace, Sheets& sheets, MapView& map) {
  const bool sideways = ui.screen().height() < 480 && ui.safe().width() >= 560;
  const auto [clear, heading, help, tools, panels] = (sideways ? layOutSideways : layOutUpright)(ui.safe());
  followPicture(workspace);
  const bool drawing = stroke_.has_value();
  takeGesture(ui, workspace, sheets, map.camera());
  // A stroke that began and ended between two frames must not move the map either.
  const bool drew = drawing || stroke_ || (ui.input().pressed && ui.input().released && kit_.tool <= Tool::Corridor);
  map.drawStill(ui, workspace, clear, !drew);
  const bool hasNoGrid = picture_.second != Box() || blankOn(workspace.dungeon(), workspace.floor) != SpaceId::None;
  if (hasNoGrid && (kit_.tool == Tool::Room || kit_.tool == Tool::Corridor)) drawGraphPaper(ui, map.camera());
  drawPictureMarks(ui, workspace, map.camera());
  if (stroke_ && ui.input().dragging) {
    stroke_->draw(ui, map.camera(), workspace);
  } else if (refused_) {
    refused_->draw(ui, map.camera(), workspace);
  } else {
    drawHandles(ui, workspace, map.camera());
  }
  drawScale(ui, map.camera(), {clear.left + 18, clear.bottom - 14});
  drawEditorHeading(ui, workspace, sheets, heading);
  for (const Rect& panel : panels) ui.surface("tools", panel, 14);
  kit_.tool >= Tool::Pin ? drawPictureHelp(ui, workspace, sheets, help) : drawToolHelp(ui, workspace, sheets, help);
  drawTools(ui, tools, picture_.second != Box());
  return clear;
}

}  // namespace tenfoot
