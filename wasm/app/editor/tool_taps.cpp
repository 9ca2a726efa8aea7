#include "editor/tool_taps.h"

#include "commands/picture_commands.h"
#include "editing/eraser.h"
#include "editor/forms.h"
#include "editor/picture_sheets.h"
#include "editor/stroke.h"
#include "geometry/polygon.h"
#include "sheets/key_sheets.h"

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
      if (unseen || !dungeon[space].hasWalls() || distance(place, exit.position()) > reach) continue;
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
  workspace.run(command::AddExit{.space = space,
                                 .at = place,
                                 .kind = choice.kind,
                                 .secret = choice.secret,
                                 .direction = named<command::Direction>(choice.direction)});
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
  workspace.run(command::PlaceSymbol{id, symbol, place,
                                     back != cardinalHeadings.end() && symbol != "trap" ? *back : Heading::North});
}

void markScale(Kit& kit, Point place, Length reach, Workspace& workspace, Sheets& sheets) {
  // A second tap beside the first only corrects it.
  if (kit.marks.size() != 1 || distance(kit.marks[0], place) <= reach) kit.marks.clear();
  kit.marks.push_back(place);
  if (kit.marks.size() == 2) sheets.open(scaleSheet(workspace, kit.marks[0], place));
}

void eraseAt(ExitId exit, SpaceId space, Point place, Workspace& workspace) {
  if (exit != ExitId::None) {
    workspace.runWithUndo(command::Erase{.exit = exit});
  } else {
    workspace.runWithUndo(
        command::Erase{space, thingDrawnAt(workspace.dungeon(), space, place) ? std::optional(place) : std::nullopt});
  }
}

}  // namespace

void tapWithTool(Kit& kit, Point place, Length reach, Workspace& workspace, Sheets& sheets) {
  SpaceId space = workspace.dungeon().spaceAt(workspace.floor, place);
  if (space != SpaceId::None && workspace.dungeon()[space].origin == Origin::Blank) space = SpaceId::None;
  const ExitId exit = exitNear(workspace.dungeon(), workspace.floor, place, reach);
  if (kit.tool == Tool::Scale) {
    markScale(kit, place, reach, workspace, sheets);
  } else if (kit.tool == Tool::Pin) {
    workspace.run(command::Pin{workspace.floor, place});
  } else if (exit != ExitId::None && (kit.tool == Tool::Move || kit.tool == Tool::Exit)) {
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
