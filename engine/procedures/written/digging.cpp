// A plan's rooms, corridors and exits, by the actions that every procedure uses.
#include "layout/fit.h"
#include "layout/furniture.h"
#include "layout/junction.h"
#include "layout/passages.h"
#include "layout/rooms.h"
#include "layout/stairs.h"
#include "layout/walls.h"
#include "procedures/written/phrases.h"
#include "procedures/written/vocabulary.h"
#include "procedures/written/written.h"
#include "stocking/stocking.h"
#include "support/text.h"

namespace tenfoot::written {
namespace {

// In feet.
constexpr int longestSide = 300;
constexpr int longestCorridor = 500;
constexpr int widestCorridor = 40;
constexpr int mostExits = 12;
constexpr int mostRoomsInRow = 12;

int within(Work& work, int amount, int least, int most, std::string_view unit) {
  const int kept = std::clamp(amount, least, most);
  if (kept != amount) work.dice.ruleOnLatest(phrase("{}{} is drawn as {}{}.", withCommas(amount), unit, kept, unit));
  return kept;
}

// Its measures in feet: across, and along. Either is 0 where nothing gives it.
std::pair<int, int> measuresOf(const Plan& plan, bool isCorridor) {
  const bool isAlone = !plan.isRoom() || !plan.hasAny(Deed::Corridor, Deed::Tunnel);
  std::pair<int, int> measures;
  const auto take = [&](const Step& step, bool isMeant) {
    auto& [across, along] = measures;
    const auto give = [&](int& measure, const Expression& dice) {
      if (measure == 0 && isMeant) measure = std::max(1, plan.work.amount(dice, "stock.size"_tag));
    };
    const Expression amount = step.amount.value_or(exactly(0));
    if (step.deed == Deed::Sides || step.deed == Deed::Width || step.deed == Deed::Across) give(across, amount);
    if (step.deed == Deed::Sides || step.deed == Deed::Length)
      give(along, step.deed == Deed::Sides ? step.second : amount);
    if (step.deed == Deed::Across && along == 0 && !isCorridor) along = across;
  };
  // A row's size word comes before a rule's measures, but after its own.
  const Step* word = nullptr;
  const auto takeSizeWord = [&] {
    const std::string label = word == nullptr ? "" : phrase("{} {}", word->words, isCorridor ? "corridor" : "room");
    const Steps usual = readPhrases(usualSize(label)).steps;
    for (const Step& step : plan.recipe.rule(label) != nullptr ? *plan.recipe.rule(label) : usual) take(step, true);
  };
  for (const Step* step : plan.steps) {
    if (step == &endOfRow) takeSizeWord();
    if (step->deed == Deed::Size && word == nullptr && (isAlone || (step->value == 1) == isCorridor)) word = step;
    take(*step, isAlone || (step->deed >= Deed::Length) == isCorridor);
  }
  takeSizeWord();
  return measures;
}

std::vector<Exit> exitsOf(const Plan& plan, SpaceId id, std::optional<Placing> placing = std::nullopt) {
  std::vector<Exit> ways;
  for (const Step* step : plan.steps) {
    if (step->deed != Deed::Exits || (placing && static_cast<Placing>(step->value) != placing)) continue;
    const int count =
        plan.amountOf(*step, 1, "stock.exits"_tag) - (plan.recipe.countsWayIn && !step->isRelative ? 1 : 0);
    Exit way = step->way;
    // A plain "exit" suits its place.
    const bool needsDoor = way.secret || way.oneWay || way.state != ExitState::Free;
    if (way.kind < ExitKind::Door && (needsDoor || (way.kind == ExitKind::Open && !plan.work.dungeon[id].isNatural())))
      way.kind = ExitKind::Door;
    ways.insert(ways.end(), within(plan.work, std::max(0, count), 0, mostExits, ""), way);
  }
  return ways;
}

// The walls are taken in turn, so that exits are spread round the space.
void openExits(Work& work, SpaceId id, const std::vector<Exit>& ways) {
  std::vector turns = work.dungeon[id].isRoom() ? std::vector{0, 90, -90} : std::vector{90, -90};
  work.chance().shuffle(turns);
  for (std::size_t at = 0; at < ways.size(); ++at) {
    const Heading wall = turned(work.dungeon[id].heading, turns[at % turns.size()]);
    auto site = findSiteInAnyWall(work, id, {.wall = wall, .facing = Facing::Rock, .rockBeyond = feet(20)});
    if (!site) site = findSiteInAnyWall(work, id, {wall});
    if (!site) {
      work.dice.rule(phrase("The walls have room for only {} of {}.", at, counted(std::ssize(ways), "exit")));
      return;
    }
    Exit way = ways[at];
    if (site->meeting && way.kind == ExitKind::Open) way.kind = plainWayThrough(work.dungeon, *site->meeting);
    openSite(work.dungeon, *site, way);
  }
}

void addWaysBetweenFloors(const Plan& plan, SpaceId id) {
  Work& work = plan.work;
  for (const Step* step : plan.steps) {
    if (step->deed != Deed::Stairs && step->deed != Deed::WayOut) continue;
    if (!spotForStairs(work, id, std::nullopt)) {
      work.dice.rule("There is no floor left for the way between floors, so it is left out.");
    } else {
      addRolledStairs(
          work, id,
          step->deed == Deed::Stairs ? step->way : Exit{.kind = ExitKind::Stairs, .drop = -work.dungeon[id].floor});
    }
  }
}

void addDoorsWhereWallsTouch(const Plan& plan, SpaceId room) {
  if (plan.recipe.rule("where walls touch") == nullptr) return;
  for (const Heading wall : cardinalHeadings) {
    const auto site = findSite(plan.work, room, {wall, Facing::MappedSpace});
    if (!site || !site->meeting) continue;
    Plan door = plan.another();
    door.followRule("where walls touch");
    if (const std::vector<Exit> ways = exitsOf(door, room); !ways.empty()) openSite(plan.work.dungeon, *site, ways[0]);
  }
}

void branch(Work& work, ExitId end, int arms) {
  if ((arms & (LeftArm | RightArm)) == 0) arms |= work.chance().below(2) == 0 ? LeftArm : RightArm;
  std::vector<int> turns;
  for (const auto [arm, turn] : {std::pair(AheadArm, 0), std::pair(LeftArm, -90), std::pair(RightArm, 90)}) {
    if ((arms & arm) != 0) turns.push_back(turn);
  }
  digBranches(work, end, turns);
}

}  // namespace

RoomPlan roomPlanOf(Plan& plan) {
  Work& work = plan.work;
  auto [across, along] = measuresOf(plan, false);
  if (across == 0) across = along;
  if (across == 0) across = 10 * work.chance().between(2, 4);
  if (along == 0) along = plan.hasAny(Deed::Length, Deed::Width) ? across : 10 * work.chance().between(2, 4);
  const bool isCave = plan.has(Deed::Cave) || plan.isNatural;
  const Tag shape = isCave                  ? "cave"_tag
                    : plan.has(Deed::Shape) ? tagOf(plan.find(Deed::Shape)->words)
                                            : "rectangle"_tag;
  const int least = shape == "rectangle"_tag ? 10 : 20;
  for (int* side : {&across, &along})
    *side = within(work, roundTo(*side * (plan.has(Deed::Doubled) ? 2 : 1), 5), least, longestSide, " ft");
  if (isCave || shape == "rectangle"_tag) return {isCave ? SpaceKind::Cave : SpaceKind::Room, shape, {across, along}};
  const bool isRound = shape == "circle"_tag || shape == "oval"_tag || shape == "hexagon"_tag || shape == "octagon"_tag;
  return {.shape = shape, .area = std::max(314, across * along * (isRound ? 785 : 600) / 1000)};
}

void finishRoom(Plan& plan, SpaceId room) {
  Work& work = plan.work;
  std::vector<Exit> ways = exitsOf(plan, room);
  if (!plan.recipe.namesExits && !plan.has(Deed::DeadEnd) && !plan.has(Deed::Goal)) {
    const Exit plain{.kind = work.dungeon[room].isNatural() ? ExitKind::Open : ExitKind::Door};
    ways.insert(ways.end(), work.amount(d(1, 3), "stock.exits"_tag), plain);
  }
  openExits(work, room, ways);
  addDoorsWhereWallsTouch(plan, room);
  addWaysBetweenFloors(plan, room);
  fill(plan, room);
}

bool digRooms(Plan& plan, ExitId wayIn) {
  Work& work = plan.work;
  const Step* head = plan.has(Deed::Room) ? plan.find(Deed::Room) : plan.find(Deed::Cave);
  const int wanted = head == nullptr ? 1 : within(work, plan.amountOf(*head), 1, mostRoomsInRow, "");
  for (int made = 0; made < wanted; ++made) {
    const auto room = placeRoom(work, wayIn, roomPlanOf(plan));
    if (!room) return made > 0;
    const Space& space = work.dungeon[room->id];
    const auto site =
        made + 1 == wanted || work.roomsLeft < 1
            ? std::nullopt
            : findSiteInAnyWall(work, room->id,
                                {turned(space.heading, 90 * work.chance().between(-1, 1)), Facing::Rock, {}, feet(20)});
    if (!site) {
      if (made + 1 < wanted) work.dice.rule(phrase("There is a place for only {} of the {} rooms.", made + 1, wanted));
      finishRoom(plan, room->id);
      break;
    }
    wayIn = openSite(work.dungeon, *site, {.kind = space.isNatural() ? ExitKind::Open : ExitKind::Door});
    fill(plan, room->id);
  }
  return true;
}

ExitId digCorridor(Plan& plan, ExitId wayIn) {
  Work& work = plan.work;
  Dungeon& dungeon = work.dungeon;
  auto [width, length] = measuresOf(plan, true);
  if (length > 0 && width > length) std::swap(width, length);
  if (length == 0) length = plan.hasAny(Deed::Corridor, Deed::Junction) ? 30 : 20;
  width = width == 0 ? 10 : width < 8 ? 5 : within(work, roundTo(width, 10), 10, widestCorridor, " ft");
  length = within(work, roundTo(length * (plan.has(Deed::Doubled) ? 2 : 1), 10), 10, longestCorridor, " ft");
  const SpaceId first{dungeon.header.nextSpace};
  const Dug dug = digPassage(work, wayIn, feet(width), feet(length));
  joinPlainly(work, wayIn, dug);
  if (dug.space == SpaceId::None || plan.isRoom()) return dug.onward;

  const bool isRough = plan.has(Deed::Tunnel) || plan.isNatural;
  if (isRough) dungeon.edit(dug.space).rough = true;
  const bool stops =
      plan.hasAny(Deed::DeadEnd, Deed::FalseDoor) && !plan.has(Deed::Junction) &&
      (plan.has(Deed::DeadEnd) || !plan.hasAny(Deed::Corridor, Deed::Tunnel) || plan.has(Deed::FalseDoor));
  std::vector<Exit> ways = exitsOf(plan, dug.space, Placing::Anywhere);
  const bool endsInExit = !ways.empty() && !plan.has(Deed::Junction) && (!stops || ways[0].secret);
  const bool hasNoExit = plan.has(Deed::Exits) && ways.empty() && plan.find(Deed::Exits)->value == 0;
  if (dug.onward == ExitId::None) {
    if (plan.has(Deed::Junction)) work.dice.rule("The way ends at mapped space, before it can turn.");
  } else if (plan.has(Deed::Junction)) {
    branch(work, dug.onward, plan.find(Deed::Junction)->value);
  } else if (endsInExit && (stops || !ways[0].secret)) {
    Exit door = ways[0];
    door.from = dug.space;
    door.span = door.isDoor() ? narrowed(dungeon[dug.onward].span, square) : dungeon[dug.onward].span;
    dungeon.replace(dug.onward, door);
    ways.erase(ways.begin());
  } else if (stops || hasNoExit) {
    removeExit(dungeon, dug.onward);
    if (!plan.hasAny(Deed::Stairs, Deed::FalseDoor))
      addContent(work, dug.space, {.body = Terrain{.isDeadEnd = true}, .look = "The way ends here."});
  }
  for (const SpaceId id : isRough ? dungeon.idsFrom(first) : std::vector<SpaceId>()) dungeon.edit(id).rough = true;
  work.dice.concern(dug.space);
  std::ranges::copy(exitsOf(plan, dug.space, Placing::Sides), std::back_inserter(ways));
  openExits(work, dug.space, ways);
  addWaysBetweenFloors(plan, dug.space);
  fill(plan, dug.space);
  return ExitId::None;
}

}  // namespace tenfoot::written
