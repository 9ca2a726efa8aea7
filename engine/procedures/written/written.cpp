#include "procedures/written/written.h"

#include "layout/entrance.h"
#include "layout/fit.h"
#include "layout/passages.h"
#include "layout/stairs.h"
#include "layout/walls.h"
#include "procedures/arrival.h"
#include "stocking/moldvay.h"
#include "stocking/stocking.h"
#include "support/text.h"

namespace tenfoot::written {
namespace {

const Step goalStep{.deed = Deed::Goal};

bool awaitsGoal(const Work& work, const Recipe& recipe) {
  return recipe.hasGoal && work.dungeon.find(work.dungeon.header.carried.goal) == nullptr;
}

// Why the goal must come now; empty if it need not.
std::string_view whyGoalIsDue(const Work& work, const Recipe& recipe, ExitId id) {
  const int floor = floorBeyond(work.dungeon, id);
  if (work.dungeon[id].beyond == Beyond::SpecialRoom) return "This is the last way on";
  if (recipe.goalFloor > 0 && floor >= recipe.goalFloor) return "This is the goal's level";
  if (recipe.goalRoom > 0 && work.dungeon.roomCount() + 1 >= recipe.goalRoom) return "There have been rooms enough";
  return work.atOnce && !work.chunk && work.roomsLeft == 1 && floor == work.deepestFloor ? "This is the last room" : "";
}

// The rule for the goal outranks the row that led to it.
void planGoal(Plan& plan) {
  const std::vector<const Step*> row = std::exchange(plan.steps, {&goalStep});
  plan.followRule("goal");
  std::ranges::copy(row, std::back_inserter(plan.steps));
}

void rollResult(Plan& plan, const Exit& exit) {
  Work& work = plan.work;
  const Recipe& recipe = plan.recipe;
  Carried& carried = work.dungeon.header.carried;
  const Leaving leaving = !exit.inWall()                     ? Leaving::Stairs
                          : work.dungeon[exit.from].isRoom() ? Leaving::Room
                                                             : Leaving::Corridor;
  const int chart = recipe.chartFor[static_cast<std::size_t>(leaving)];
  const int row = static_cast<int>(plan.roll(chart)) + 1;
  if (!plan.has(Deed::Repeat)) std::tie(carried.chart, carried.row) = std::pair(chart, row);
  plan.isNatural = carried.caves > 0;
  carried.caves = std::max(0, carried.caves - 1);
  if (const Step* caves = plan.find(Deed::Caves)) carried.caves = std::clamp(plan.amountOf(*caves), 0, limits::rooms);

  if (plan.has(Deed::Goal) && !awaitsGoal(work, recipe)) {
    work.dice.rule("There is a goal already, so this is not one.");
    std::erase_if(plan.steps, [](const Step* step) { return step->deed == Deed::Goal; });
  }
  if (plan.has(Deed::Goal)) planGoal(plan);
  if (!plan.has(Deed::Goal) || recipe.rule("goal") == nullptr) {
    if (plan.isRoom()) plan.followRule("every room");
    if (!plan.isRoom() && plan.hasAny(Deed::Corridor, Deed::Junction)) plan.followRule("every corridor");
  }
  if (recipe.period == 0) return;
  carried.rolls = (carried.rolls + 1) % recipe.period;
  if (carried.rolls == 0) plan.followRule("every nth");
}

// The door that was come by, if it has only now become one, can no longer be secret.
void rollDoors(const Plan& plan, const std::vector<ExitId>& doors, ExitId wayIn) {
  Work& work = plan.work;
  if (plan.recipe.rule("every door") == nullptr) return;
  for (const ExitId id : doors) {
    if (work.dungeon.find(id) == nullptr || !work.dungeon[id].isDoor()) continue;
    work.doorsRolled.insert(id);
    Exit door = work.dungeon[id];
    work.dice.concern(door.from);
    Plan own = plan.another();
    own.followRule("every door");
    for (const Step* step : own.steps) {
      if (step->deed != Deed::Door && step->deed != Deed::Exits) continue;
      door.state = std::max(door.state, step->way.state);
      door.trapped = door.trapped || step->way.trapped;
      door.secret = door.secret || (step->way.secret && id != wayIn);
      door.oneWay = door.oneWay || step->way.oneWay;
    }
    work.dungeon.replace(id, door);
  }
}

// Returns whether one was added.
bool addWayOn(Work& work, SpaceId first, Exit way) {
  for (std::uint32_t number = numberOf(first); number > 0; --number) {
    const SpaceId id{number};
    const auto site = work.dungeon.find(id) == nullptr
                          ? std::nullopt
                          : findSiteInAnyWall(work, id, {work.dungeon[id].heading, Facing::Rock, {}, feet(20)});
    if (site) return openSite(work.dungeon, *site, way), true;
  }
  return false;
}

void build(Plan& plan, ExitId id) {
  Work& work = plan.work;
  const Dice::Mark start = work.dice.mark();
  const bool isAtOnce = plan.isRoom() && !plan.hasAny(Deed::Corridor, Deed::Tunnel);
  if (!work.dungeon[id].inWall()) {
    if (isAtOnce && digRooms(plan, id)) return;
    id = arriveOnLanding(work, id);
  }
  if (id != ExitId::None && !isAtOnce) id = digCorridor(plan, id);
  if (id == ExitId::None || digRooms(plan, id)) return;
  work.dice.setAside(start, "No room fits there.");
  if (!digToMeet(work, id, feet(40))) wallUp(work, id);
}

}  // namespace

void begin(Work& work, const Recipe& recipe) {
  Plan plan(work, recipe, SpaceId::None, 1);
  static const Steps usual{{.deed = Deed::Sides, .amount = exactly(30), .second = exactly(30)},
                           {.deed = Deed::Exits, .amount = exactly(3), .isRelative = true}};
  static const Step empty{.deed = Deed::Empty};
  plan.follow(recipe.rule("start") != nullptr ? *recipe.rule("start") : usual);
  plan.steps.push_back(&empty);
  plan.isNatural = plan.has(Deed::Tunnel);
  const SpaceId room = placeFirstRoom(work, roomPlanOf(plan));
  finishRoom(plan, room);
  if (!work.dungeon.hasUnexploredExit() &&
      addWayOn(work, room, {.kind = plan.isNatural ? ExitKind::Open : ExitKind::Door}))
    work.dice.rule("The start has no way on, so one is added.");
  rollDoors(plan, work.dungeon.exits(), ExitId::None);
}

void explore(Work& work, const Recipe& recipe, ExitId id) {
  Dungeon& dungeon = work.dungeon;
  const Exit exit = dungeon[id];
  if (!exit.inWall() && arriveInMappedSpace(work, id)) return;
  const SpaceId firstSpace{dungeon.header.nextSpace};
  const ExitId firstExit{dungeon.header.nextExit};
  Plan plan(work, recipe, exit.from, floorBeyond(dungeon, id));
  if (const std::string_view why = awaitsGoal(work, recipe) ? whyGoalIsDue(work, recipe, id) : ""; why.empty()) {
    rollResult(plan, exit);
  } else {
    work.dice.rule(phrase("{}, so the goal is here.", why));
    planGoal(plan);
  }
  build(plan, id);

  std::vector<ExitId> doors = dungeon.idsFrom(firstExit);
  if (!exit.isDoor()) doors.push_back(id);
  rollDoors(plan, doors, id);
  for (const SpaceId made : plan.has(Deed::Goal) ? dungeon.idsFrom(firstSpace) : std::vector<SpaceId>()) {
    if (dungeon[made].isRoom()) dungeon.header.carried.goal = made;
  }
  if (dungeon.header.carried.goal >= firstSpace && !dungeon[dungeon.header.carried.goal].ownName) {
    Space& goal = dungeon.edit(dungeon.header.carried.goal);
    goal.name = goal.name.empty() ? "The goal" : goal.name + ", the goal";
    goal.ownName = true;
  }
  if (!work.atOnce && awaitsGoal(work, recipe) && !dungeon.hasUnexploredExit() &&
      addWayOn(work, SpaceId{dungeon.header.nextSpace - 1}, {.kind = ExitKind::Door, .beyond = Beyond::SpecialRoom}))
    work.dice.rule("Every way on has ended before the goal, so a door to it is added.");
}

void stock(Work& work, const Recipe& recipe, SpaceId room) {
  constexpr int tries = 20;
  for (int attempt = 0; attempt < tries; ++attempt) {
    const Dice::Mark start = work.dice.mark();
    Plan plan(work, recipe, room, work.dungeon[room].floor);
    plan.roll(recipe.chartFor[static_cast<std::size_t>(Leaving::Corridor)]);
    if (plan.isRoom()) {
      plan.followRule("every room");
      fill(plan, room);
      return;
    }
    work.dice.setAside(start, "That is no room; rolled again.");
  }
  addStocking(work, room, rollStocking(work));
  dress(work, room);
}

}  // namespace tenfoot::written
