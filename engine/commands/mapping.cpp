#include "commands/mapping.h"

#include "drawing/symbols.h"
#include "dungeon/reach.h"
#include "dungeon/wording.h"
#include "editing/drafting.h"
#include "editing/erasing.h"
#include "editing/moving.h"
#include "editing/numbering.h"
#include "geometry/polygon.h"
#include "layout/furnishing.h"
#include "layout/shapes.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {
namespace {

Box readBox(const JsonValue& json) {
  const auto corners = json.items(2);
  const Point first = readPoint(corners[0]);
  const Box box = Box::between(first, readPoint(corners[1]));
  if (std::min(box.width(), box.height()) < halfSquare) refuse("a space must be at least 5 ft each way");
  if (std::max(box.width(), box.height()) > feet(limits::drawnSize))
    refuse("a drawn space is at most {} ft each way", withCommas(limits::drawnSize));
  return box;
}

int readFloor(const JsonValue& json) { return json.integerOr("floor", 1, limits::floors, 1); }

// Makes an edit, and reports the rooms that could be reached before it, or are new, and now cannot be.
Task reportingLosses(Work& work, const std::function<Task()>& edit) {
  constexpr std::size_t mostNamed = 12;
  const Dungeon& dungeon = work.dungeon;
  const std::vector<SpaceId> lostBefore = cutOffWithout(dungeon, ExitId::None);
  Task task = edit();
  std::vector<std::string> rooms;
  for (const SpaceId id : cutOffWithout(dungeon, ExitId::None)) {
    if (!dungeon[id].isRoom() || std::ranges::binary_search(lostBefore, id)) continue;
    const Space* focus = dungeon.find(task.focus);
    const bool elsewhere = dungeon.floors().size() > 1 && (focus == nullptr || focus->floor != dungeon[id].floor);
    rooms.push_back(spaceLabel(dungeon[id]) + (elsewhere ? phrase(" (floor {})", dungeon[id].floor) : ""));
  }
  if (rooms.empty()) return task;
  if (rooms.size() > mostNamed) {
    rooms[mostNamed - 1] = withCommas(static_cast<long long>(rooms.size() - mostNamed) + 1) + " more";
    rooms.resize(mostNamed);
  }
  const std::string loss =
      phrase("No way leads from the entrance to room{} {}.", rooms.size() > 1 ? "s" : "", listed(rooms));
  task.news = joined({task.news, loss}, " ");
  work.dice.rule(loss);
  return task;
}

std::string exitReference(const Dungeon& dungeon, ExitId id) {
  return phrase("the {} of {}", lowered(exitWording(dungeon, id, dungeon[id].from)),
                spaceReference(dungeon[dungeon[id].from]));
}

Exit changedExit(Exit exit, const JsonValue& json) {
  const bool wasInWall = exit.inWall();
  if (const auto kind = json.find("kind")) exit.kind = kind->choice<ExitKind>();
  if (exit.inWall() != wasInWall) refuse("an exit in a wall cannot become a way between floors, nor the other way");
  if (const auto secret = json.find("secret")) exit.secret = secret->boolean();
  if (const auto state = json.find("state")) exit.state = state->choice<ExitState>();
  if (const auto oneWay = json.find("oneWay")) exit.oneWay = oneWay->boolean();
  if (json.flag("reverse")) {
    if (!exit.joinsTwoSpaces()) refuse("only an exit between two spaces can be reversed");
    const Exit before = exit;
    exit = withoutSide(exit, exit.from);
    exit.to = before.from;
    exit.oneWay = before.oneWay;
  }
  if (exit.kind < ExitKind::Door && (exit.secret || exit.state == ExitState::Locked || exit.state == ExitState::Stuck))
    refuse("an opening or an archway cannot be secret, locked or stuck; make it a door");
  if (exit.oneWay && exit.to == SpaceId::Outside) refuse("an entrance cannot be one-way");
  exit.found = exit.found && exit.secret;
  return exit;
}

}  // namespace

Task drawRoomCommand(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "floor", "box", "shape"});
  const DrawnShape shape = json.find("shape") ? json["shape"].choice<DrawnShape>() : DrawnShape::Rectangle;
  return reportingLosses(work, [&]() -> Task {
    const SpaceId id = drawRoom(work, readFloor(json), shape, readBox(json["box"]));
    return {"Draw " + spaceReference(work.dungeon[id]), id};
  });
}

Task drawCorridorCommand(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "floor", "path"});
  std::vector<Cell> path;
  for (const JsonValue& place : json["path"].items()) {
    extendPath(path, cellAt(readPoint(place)));
    if (std::ssize(path) * square > feet(limits::drawnSize))
      refuse("a drawn corridor is at most {} ft long", withCommas(limits::drawnSize));
  }
  return {"Draw a corridor", drawCorridor(work, readFloor(json), path)};
}

Task placeCommand(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "space", "box"});
  const SpaceId id = readSpace(work.dungeon, json["space"]);
  const Box box = readBox(json["box"]);
  const Box before = boundsOf(work.dungeon[id].outline);
  const bool sameSize = box.width() == before.width() && box.height() == before.height();
  return reportingLosses(work, [&]() -> Task {
    const auto exitsBefore = std::ssize(work.dungeon.exitsOf(id));
    placeSpace(work.dungeon, id, box);
    Task task{phrase("{} {}", sameSize ? "Move" : "Resize", spaceReference(work.dungeon[id])), id};
    const auto left = exitsBefore - std::ssize(work.dungeon.exitsOf(id));
    if (left > 0) task.news = phrase("It left {} behind.", counted(left, "exit"));
    return task;
  });
}

Task eraseCommand(Work& work, const JsonValue& json) {
  Dungeon& dungeon = work.dungeon;
  return reportingLosses(work, [&]() -> Task {
    if (json.find("exit")) {
      json.allowOnly({"command", "exit"});
      const ExitId id = readExit(dungeon, json["exit"]);
      Task task{"Erase " + exitReference(dungeon, id), dungeon[id].from};
      eraseExit(dungeon, id);
      return task;
    }
    json.allowOnly({"command", "space", "at", "exit"});
    const SpaceId id = readSpace(dungeon, json["space"]);
    const std::string place = spaceReference(dungeon[id]);
    if (const auto at = json.find("at")) {
      eraseSymbol(dungeon, id, readPoint(*at));
      return {"Erase a symbol in " + place, id};
    }
    Task task{"Erase " + place};
    if (dungeon.header.party.space == id) task.news = "The party is back at the entrance.";
    eraseSpace(work, id);
    return task;
  });
}

Task changeExit(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "exit", "kind", "secret", "state", "oneWay", "reverse"});
  const ExitId id = readExit(work.dungeon, json["exit"]);
  return reportingLosses(work, [&]() -> Task {
    Task task{"Change " + exitReference(work.dungeon, id), work.dungeon[id].from};
    work.dungeon.replace(id, changedExit(work.dungeon[id], json));
    return task;
  });
}

std::vector<std::string> placeableSymbols() {
  std::vector<std::string> names = furnitureSymbols();
  names.emplace_back("water");
  std::ranges::sort(names);
  return names;
}

Task placeSymbol(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "space", "symbol", "at", "heading"});
  const SpaceId id = readSpace(work.dungeon, json["space"]);
  const std::string& symbol = json["symbol"].text();
  if (!std::ranges::contains(placeableSymbols(), symbol))
    refuse("there is no symbol {}; choose {}", excerpt(symbol), listed(placeableSymbols(), "or"));
  const Point at = readPoint(json["at"]);
  const Heading heading = json.find("heading") ? json["heading"].choice<Heading>() : Heading::North;
  Mark mark = symbolAt(symbol, at, symbolSize, heading);
  const Box core = boundsOf(mark.outline).grown(-foot);
  if (symbol == "water") mark.outline = ellipse(at, symbolSize / 2, symbolSize / 2);
  Space& space = work.dungeon.edit(id);
  if (!encloses(space.outline, core)) refuse("that is not on the floor of {}", spaceReference(space));
  if (isOccupied(work.dungeon, id, core)) refuse("something stands there already");
  const bool isTrap = symbol == "trap" || symbol == "pit";
  const std::string words = symbolWording(symbol);
  const auto same = std::ranges::find_if(space.contents, [&](const Content& content) {
    return content.own && !content.marks.empty() && content.seen + content.hidden == words;
  });
  Content& content =
      same != space.contents.end()
          ? *same
          : space.contents.emplace_back(Content{.kind = isTrap ? ContentKind::Trap : ContentKind::Feature,
                                                .seen = isTrap ? "" : words,
                                                .hidden = isTrap ? words : "",
                                                .own = true});
  content.marks.push_back(std::move(mark));
  return {"Place a symbol in " + spaceReference(space), id};
}

Task setLevel(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "space", "level"});
  const SpaceId id = readSpace(work.dungeon, json["space"]);
  Space& space = work.dungeon.edit(id);
  space.level = json["level"].integer(1, limits::level);
  return {phrase("Make {} level {}", spaceReference(space), space.level), id};
}

Task renumber(Work& work, const JsonValue& json) {
  if (!json.find("space")) {
    json.allowOnly({"command", "floor", "space"});
    const int floor = readFloor(json);
    expectFloor(work.dungeon, floor);
    renumberFloor(work.dungeon, floor);
    return {phrase("Renumber floor {}", floor)};
  }
  json.allowOnly({"command", "space", "number"});
  const SpaceId id = readSpace(work.dungeon, json["space"]);
  if (!work.dungeon[id].isRoom()) refuse("a passage has no number");
  Task task{"Renumber " + spaceReference(work.dungeon[id]), id};
  setNumber(work.dungeon, id, json["number"].integer(1, limits::rooms));
  return task;
}

}  // namespace tenfoot
