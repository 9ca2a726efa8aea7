#include "editor/tapping.h"

#include "editing/erasing.h"
#include "editor/forms.h"
#include "editor/stroke.h"
#include "geometry/polygon.h"
#include "sheets/keying.h"

namespace tenfoot {
namespace {

// An opening between two stretches of passage is not drawn, so a tap cannot mean it.
ExitId exitNear(const Dungeon& dungeon, int floor, Point place, Length reach) {
  ExitId nearest = ExitId::None;
  for (const SpaceId space : dungeon.touching(floor, Box::around(place, reach))) {
    for (const ExitId id : dungeon.exitsOf(space)) {
      const Exit& exit = dungeon[id];
      const bool unseen = exit.kind == ExitKind::Open && exit.joinsTwoSpaces() && !dungeon[exit.from].isRoom() &&
                          !dungeon[exit.to].isRoom();
      if (unseen || distance(place, exit.position()) > reach) continue;
      nearest = id;
      reach = distance(place, exit.position());
    }
  }
  return nearest;
}

// A tap on a wall may land just outside it.
SpaceId spaceBy(const Dungeon& dungeon, int floor, Point place) {
  const SpaceId under = dungeon.spaceAt(floor, place);
  const std::vector<SpaceId> near = dungeon.touching(floor, Box::around(place, square));
  if (under != SpaceId::None || near.empty()) return under;
  return std::ranges::min(near, {}, [&](SpaceId id) { return squaredClearance(dungeon[id].outline, place); });
}

void addExitAt(const ExitChoice& choice, Point place, Workspace& workspace) {
  const SpaceId space = spaceBy(workspace.dungeon(), workspace.floor, place);
  if (space == SpaceId::None) {
    workspace.notify(choice.direction.empty() ? "Tap a wall." : "Tap a floor.");
    return;
  }
  JsonWriter json = command("add-exit");
  json.field("space", numberOf(space)).field("kind", nameOf(choice.kind)).field("secret", choice.secret);
  workspace.run(writePlace(json.fieldIfSet("direction", choice.direction).key("at"), place));
}

// In the middle of its square if there is room, and with its back to the nearest wall.
void addSymbolAt(const std::string& symbol, SpaceId id, Point place, Workspace& workspace) {
  const Polygon& outline = workspace.dungeon()[id].outline;
  const Box cell = boxOf(cellAt(place));
  const Point corner{roundTo(place.x, square), roundTo(place.y, square)};
  const Point snapped = symbol == "column" ? corner : cell.centre();
  if (encloses(outline, Box::around(snapped, feet(3)))) place = snapped;
  const auto back = std::ranges::find_if(
      cardinalHeadings, [&](Heading way) { return sideOf(outline, place + stepOf(way) * square) == Side::Outside; });
  JsonWriter json = command("symbol");
  json.field("space", numberOf(id)).field("symbol", symbol);
  if (back != cardinalHeadings.end() && symbol != "trap") json.field("heading", nameOf(*back));
  workspace.run(writePlace(json.key("at"), place));
}

void eraseAt(ExitId exit, SpaceId space, Point place, Workspace& workspace) {
  JsonWriter json = command("erase");
  if (exit != ExitId::None) {
    json.field("exit", numberOf(exit));
  } else if (thingDrawnAt(workspace.dungeon()[space], place)) {
    writePlace(json.field("space", numberOf(space)).key("at"), place);
  } else {
    json.field("space", numberOf(space));
  }
  runWithUndo(workspace, json);
}

}  // namespace

void tapWithTool(const Kit& kit, Point place, Length reach, Workspace& workspace, Sheets& sheets) {
  const SpaceId space = workspace.dungeon().spaceAt(workspace.floor, place);
  const ExitId exit = exitNear(workspace.dungeon(), workspace.floor, place, reach);
  if (exit != ExitId::None && (kit.tool == Tool::Move || kit.tool == Tool::Exit)) {
    sheets.open(changeExitSheet(workspace, exit));
  } else if (kit.tool == Tool::Move) {
    workspace.selected = space;
  } else if (kit.tool == Tool::Exit) {
    addExitAt(exitChoices[kit.exit], place, workspace);
  } else if (kit.tool == Tool::Symbol && space != SpaceId::None) {
    addSymbolAt(kit.symbol, space, place, workspace);
  } else if (kit.tool == Tool::Erase && (space != SpaceId::None || exit != ExitId::None)) {
    eraseAt(exit, space, place, workspace);
  } else if (kit.tool == Tool::Room || kit.tool == Tool::Corridor) {
    workspace.notify("Drag to draw. To move the map, use two fingers or the Move tool.");
  }
}

}  // namespace tenfoot
