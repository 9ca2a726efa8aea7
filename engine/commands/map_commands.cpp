#include "commands/map_commands.h"

#include "drawing/symbols.h"
#include "dungeon/reach.h"
#include "dungeon/wording.h"
#include "editing/eraser.h"
#include "editing/pen.h"
#include "editing/placement.h"
#include "editing/room_numbers.h"
#include "editing/tracing.h"
#include "geometry/polygon.h"
#include "layout/furniture.h"
#include "layout/shapes.h"
#include "support/sorting.h"
#include "support/text.h"

namespace tenfoot {
namespace {

void expectDrawable(const Box& box) {
  if (std::min(box.width(), box.height()) < halfSquare) refuse("a space must be at least 5 ft each way");
  if (std::max(box.width(), box.height()) > feet(limits::drawnSize))
    refuse("a drawn space is at most {} ft each way", withCommas(limits::drawnSize));
}

// Makes an edit, and reports the rooms that could be reached before it, or are new, and now cannot be.
Task reportingLosses(Work& work, const std::function<Task()>& edit) {
  constexpr std::size_t mostNamed = 12;
  const Dungeon& dungeon = work.dungeon;
  const std::vector<SpaceId> lostBefore = cutOff(dungeon);
  Task task = edit();
  std::vector<std::string> rooms;
  for (const SpaceId id : cutOff(dungeon)) {
    // A picture shows ways that the map need not have.
    if (!dungeon[id].isRoom() || dungeon[id].origin != Origin::None || std::ranges::binary_search(lostBefore, id))
      continue;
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

Exit changedExit(Exit exit, const command::ChangeExit& change) {
  const bool wasInWall = exit.inWall();
  exit.kind = change.kind.value_or(exit.kind);
  if (exit.inWall() != wasInWall) refuse("an exit in a wall cannot become a way between floors, nor the other way");
  exit.secret = change.secret.value_or(exit.secret);
  exit.state = change.state.value_or(exit.state);
  exit.oneWay = change.oneWay.value_or(exit.oneWay);
  exit.trapped = change.trapped.value_or(exit.trapped);
  if (change.reverse) {
    if (!exit.joinsTwoSpaces()) refuse("only an exit between two spaces can be reversed");
    const Exit before = exit;
    exit = withoutSide(exit, exit.from);
    exit.to = before.from;
    exit.depth = before.depth;
    exit.oneWay = before.oneWay;
  }
  if (exit.kind < ExitKind::Door && (exit.secret || exit.state == ExitState::Locked || exit.state == ExitState::Stuck))
    refuse("an opening or an archway cannot be secret, locked or stuck; make it a door");
  if (exit.oneWay && exit.to == SpaceId::Outside) refuse("an entrance cannot be one-way");
  exit.found = exit.found && exit.secret;
  return exit;
}

}  // namespace

void command::DrawRoom::declare(JsonFields& fields) {
  fields.unless(1, "floor", floor, anyFloor);
  fields.required("box", box, FeetCodec());
  fields.unless(DrawnShape::Rectangle, "shape", shape);
}

Task command::DrawRoom::start(Work& work) const {
  expectDrawable(box);
  return reportingLosses(work, [&]() -> Task {
    const SpaceId id = drawOnFloor(work, floor, [&] { return drawRoom(work, floor, shape, box); });
    return {"Draw " + spaceReference(work.dungeon[id]), id};
  });
}

void command::DrawCorridor::declare(JsonFields& fields) {
  fields.unless(1, "floor", floor, anyFloor);
  fields.required("path", path, FeetCodec());
}

Task command::DrawCorridor::start(Work& work) const {
  std::vector<Cell> cells;
  for (const Point place : path) {
    extendPath(cells, cellAt(place));
    if (std::ssize(cells) * square > feet(limits::drawnSize))
      refuse("a drawn corridor is at most {} ft long", withCommas(limits::drawnSize));
  }
  return {"Draw a corridor", drawOnFloor(work, floor, [&] { return drawCorridor(work, floor, cells); })};
}

void command::Place::declare(JsonFields& fields) {
  fields.required("space", space);
  fields.required("box", box, FeetCodec());
  fields.optional("inner", inner);
}

Task command::Place::start(Work& work) const {
  const SpaceId id = existing(work.dungeon, space);
  expectDrawable(box);
  const Box before = boundsOf(work.dungeon[id].outline);
  const Box exported = boundsOf(outlineWithThresholds(work.dungeon, id));
  Box wanted = box;
  if (!inner && box.width() == exported.width() && box.height() == exported.height())
    wanted = boundsOf(translated(polygonOf(before), {box.left - exported.left, box.top - exported.top}));
  const bool sameSize = wanted.width() == before.width() && wanted.height() == before.height();
  return reportingLosses(work, [&]() -> Task {
    const auto exitsBefore = std::ssize(work.dungeon.exitsOf(id));
    placeSpace(work.dungeon, id, wanted);
    Task task{phrase("{} {}", sameSize ? "Move" : "Resize", spaceReference(work.dungeon[id])), id};
    const auto left = exitsBefore - std::ssize(work.dungeon.exitsOf(id));
    if (left > 0) task.news = phrase("It left {} behind.", counted(left, "exit"));
    return task;
  });
}

void command::Erase::declare(JsonFields& fields) {
  fields.optional("space", space);
  fields.optional("at", at, FeetCodec());
  fields.optional("exit", exit);
}

Task command::Erase::start(Work& work) const {
  Dungeon& dungeon = work.dungeon;
  return reportingLosses(work, [&]() -> Task {
    if (exit != ExitId::None) {
      if (space != SpaceId::None || at) refuse(R"(give either the "space" or the "exit" to erase)");
      Task task{"Erase " + exitReference(dungeon, existing(dungeon, exit)), dungeon[exit].from};
      eraseExit(dungeon, exit);
      return task;
    }
    const std::string place = spaceReference(dungeon[existing(dungeon, space)]);
    if (at) {
      eraseSymbol(dungeon, space, *at);
      return {"Erase a symbol in " + place, space};
    }
    Task task{"Erase " + place};
    if (dungeon.header.party.space == space) task.news = "The party is back at the entrance.";
    relieve(work, space);
    eraseSpace(work, space);
    return task;
  });
}

void command::ChangeExit::declare(JsonFields& fields) {
  fields.required("exit", exit);
  fields.optional("kind", kind);
  fields.optional("secret", secret);
  fields.optional("state", state);
  fields.optional("oneWay", oneWay);
  fields.optional("reverse", reverse);
  fields.optional("trapped", trapped);
}

Task command::ChangeExit::start(Work& work) const {
  const ExitId id = existing(work.dungeon, exit);
  return reportingLosses(work, [&]() -> Task {
    Task task{"Change " + exitReference(work.dungeon, id), work.dungeon[id].from};
    work.dungeon.replace(id, changedExit(work.dungeon[id], *this));
    return task;
  });
}

std::vector<std::string> placeableSymbols() {
  std::vector<std::string> names = furnitureSymbols();
  names.emplace_back("water");
  sortBy(names, std::identity());
  return names;
}

void command::PlaceSymbol::declare(JsonFields& fields) {
  fields.required("space", space);
  fields.required("symbol", symbol);
  fields.required("at", at, FeetCodec());
  fields.unless(Heading::North, "heading", heading);
}

Task command::PlaceSymbol::start(Work& work) const {
  const SpaceId id = existing(work.dungeon, space);
  if (!std::ranges::contains(placeableSymbols(), symbol))
    refuse("there is no symbol {}; choose {}", excerpt(symbol), listed(placeableSymbols(), "or"));

  Mark mark = symbolAt(symbol, at, symbolSize, heading);
  const Box core = boundsOf(mark.outline).grown(-foot);
  if (symbol == "water") mark.outline = ellipse(at, symbolSize / 2, symbolSize / 2);
  Space& room = work.dungeon.edit(id);
  if (!encloses(room.outline, core)) refuse("that is not on the floor of {}", spaceReference(room));
  if (isOccupied(work.dungeon, id, core)) refuse("something stands there already");
  auto same = std::ranges::find_if(room.contents, [&](const Content& content) {
    return content.source == WordsFrom::Symbol && std::ranges::contains(content.marks, symbol, &Mark::symbol);
  });
  if (same == room.contents.end()) {
    const bool isTrap = symbol == "trap" || symbol == "pit";
    same = room.contents.insert(same, {.body = isTrap ? Body(Trap{}) : Feature{},
                                       .look = isTrap ? "" : symbolWording(symbol),
                                       .rewording = isTrap ? symbolWording(symbol) : "",
                                       .own = true,
                                       .source = WordsFrom::Symbol});
  }
  same->marks.push_back(std::move(mark));
  return {"Place a symbol in " + spaceReference(room), id};
}

void command::SetLevel::declare(JsonFields& fields) {
  fields.required("space", space);
  fields.required("level", level, {1, limits::level});
}

Task command::SetLevel::start(Work& work) const {
  work.dungeon.edit(existing(work.dungeon, space)).level = level;
  return {phrase("Make {} level {}", spaceReference(work.dungeon[space]), level), space};
}

void command::Renumber::declare(JsonFields& fields) {
  fields.optional("floor", floor, anyFloor);
  fields.optional("space", space);
  fields.optional("number", number, {1, limits::rooms});
}

Task command::Renumber::start(Work& work) const {
  if (space == SpaceId::None && number == 0) {
    const int which = std::max(floor, 1);
    expectFloor(work.dungeon, which);
    renumberFloor(work.dungeon, which);
    return {phrase("Renumber floor {}", which)};
  }
  if (!work.dungeon[existing(work.dungeon, space)].isRoom()) refuse("a passage has no number");
  if (floor != 0 || number == 0) refuse(R"(give either a "floor", or a "space" and its "number")");
  Task task{"Renumber " + spaceReference(work.dungeon[space]), space};
  setNumber(work.dungeon, space, number);
  return task;
}

}  // namespace tenfoot
