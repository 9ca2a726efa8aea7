#include "layout/entrance.h"
#include "layout/furniture.h"
#include "layout/rooms.h"
#include "layout/stairs.h"
#include "layout/walls.h"
#include "procedures/d6/d6.h"
#include "stocking/draw.h"
#include "stocking/moldvay.h"
#include "support/text.h"

namespace tenfoot::d6 {
namespace {

// With more, every chamber of a deep floor would be the table's last.
constexpr int greatestDepthBonus = 6;

// A row's values are a rectangle's sides, or the area of any other shape.
RoomPlan planOf(const Row& chamber) {
  if (chamber.values.size() == 2) return {.kind = SpaceKind::Chamber, .sides = chamber.values};
  return {.kind = SpaceKind::Chamber, .shape = tagOf(chamber.field("shape")), .area = chamber.values[0]};
}

void addWayBetweenFloors(Work& work, SpaceId room, const Face& face, bool floorless) {
  const int drop = face.row->values[0];
  if (floorless && drop > 0) return;
  if (face.times == 1 && work.settings().isOn("d6.fewer-stairs")) {
    work.dice.ruleOn(face.firstRoll, "Ways up and down need a match, so it is left out.");
    return;
  }
  if (floorless || freeSpots(work, room, square, 1).empty()) {
    work.dice.ruleOn(face.firstRoll, "There is no floor left for it to stand on, so it is left out.");
    return;
  }
  Exit way = wayFor(work, face.times);
  way.drop = drop;
  way.kind = way.beyond == Beyond::Passage ? ExitKind::Stairs
             : way.beyond == Beyond::Room  ? ExitKind::TrapDoor
                                           : ExitKind::Spiral;
  // Half of all chambers have a way up, and the entrance would be lost among so many stairs.
  if (way.kind == ExitKind::Stairs && work.dungeon[room].floor + drop < 1) way.kind = ExitKind::Chimney;
  addRolledStairs(work, room, way);
}

void addWayThroughWall(Work& work, SpaceId room, const Face& face, std::optional<Heading> wallOfEntry) {
  const Heading wall = turned(Heading::North, face.row->values[0]);
  if (wall == wallOfEntry) {
    work.dice.ruleOn(face.firstRoll, "That is the wall of entry, so it adds nothing.");
    return;
  }
  auto site = findSite(work, room, {.wall = wall, .facing = Facing::Rock, .rockBeyond = feet(20)});
  if (!site) site = findSite(work, room, {wall});
  if (!site) {
    work.dice.ruleOn(face.firstRoll, "That wall has no room for an exit, so it is left out.");
    return;
  }
  if (site->meeting) work.dice.ruleOn(face.firstRoll, "It opens straight into mapped space.");
  openSite(work.dungeon, *site, wayFor(work, face.times));
}

// Step 5.
void rollRoomExits(Work& work, SpaceId room, std::optional<Heading> wallOfEntry, bool floorless) {
  for (const Face& face : rollFaces(work, "d6.exits"_tag, "d6.exit-dice")) {
    if (face.row->means == "wall"_tag) {
      addWayThroughWall(work, room, face, wallOfEntry);
    } else {
      addWayBetweenFloors(work, room, face, floorless);
    }
  }
}

// The theme has its own rooms for those of the tables that would be out of place in it.
void describeChamber(Work& work, SpaceId room, const Drawn& chamber) {
  const Row& row = chamber.row();
  const std::string_view theme = work.dungeon.themeIdOn(work.dungeon[room].floor);
  if (theme != defaultTheme && theme != "common" && !row.field("suits").empty() &&
      !row.field("suits").contains(theme)) {
    work.dice.rule(phrase("{} would not suit the theme, which describes the room in its place.",
                          capitalised(withArticle(lowered(chamber.text())))));
    addPurpose(work, room, row.field("use"));
    return;
  }
  work.dungeon.edit(room).name = chamber.text();
  const bool flooded = row.means == "flooded"_tag;
  addContent(work, room,
             {.body = flooded || row.means == "no-floor"_tag ? Body(Terrain{})
                                                             : Description{.use = std::string(row.field("use"))},
              .look = chamber.field("look"),
              .marks = flooded ? regionInside(work.dungeon[room], "water", halfSquare) : std::vector<Mark>(),
              .furniture = arrangementOf(row)});
}

void finishChamber(Work& work, SpaceId room, const Drawn& chamber, std::optional<Heading> wallOfEntry) {
  const Row& row = chamber.row();
  const bool floorless = row.means == "no-floor"_tag;
  const bool flooded = row.means == "flooded"_tag;
  describeChamber(work, room, chamber);

  Stocking stocking = rollStocking(work);
  if (floorless && stocking.holds == Holds::Trap) {
    work.dice.ruleOnLatest("The drop is the trap.");
    stocking.holds = Holds::Nothing;
  }
  rollRoomExits(work, room, wallOfEntry, floorless);
  if (floorless) {
    addStairs(work, room, {.kind = ExitKind::Shaft, .drop = 1, .beyond = Beyond::Room});
    // After the shaft, which needs a free square.
    work.dungeon.edit(room).contents.front().marks = regionInside(work.dungeon[room], "chasm", feet(3));
  }

  // Doors and stairs have their places now, so nothing is set down in front of them.
  addStocking(work, room, stocking, flooded ? Habitat::Water : Habitat::Land);
  if (!floorless && !flooded) addDressing(work, room);
}

int depthBonus(const Settings& settings, int level) {
  const int step = settings.number("d6.depth-step");
  return step == 0 ? 0 : level / step;
}

}  // namespace

Expression chamberDice(const Settings& settings, int level) {
  Expression dice = d(settings.number("d6.chamber-dice"), 6);
  dice.modifier = std::min(depthBonus(settings, level), greatestDepthBonus);
  return dice;
}

std::string_view chamberKind(const Row& row, std::u16string faces) {
  std::ranges::sort(faces);
  const bool doubles = std::ranges::adjacent_find(faces) != faces.end() && !row.field("doubles").empty();
  return row.field(doubles ? "doubles" : "kind");
}

const Table* rollChamber(Work& work, bool special, int level) {
  const Settings settings = work.settings();
  const Expression dice = chamberDice(settings, level);
  const bool ownTable = special && settings.isOn("d6.special-chambers");
  const Row& row = work.dice.roll(work.table(ownTable ? "d6.special-chamber"_tag : "d6.chamber"_tag), dice);
  if (depthBonus(settings, level) > greatestDepthBonus)
    work.dice.ruleOnLatest(phrase("The depth bonus stops at +{}.", greatestDepthBonus));

  const std::string_view kind = chamberKind(row, work.dice.last().faces.text());
  return kind == "tunnel" ? nullptr : &work.table(tagOf(phrase("d6.{}", kind)));
}

bool digChamber(Work& work, ExitId wayIn, const Table& kind) {
  const Drawn chamber(work, tagOf(kind.id), work.dungeon[work.dungeon[wayIn].from].level);
  const auto room = placeRoom(work, wayIn, planOf(chamber.row()));
  if (!room) return false;
  const Heading behind = reversed(work.dungeon[room->id].heading);
  finishChamber(work, room->id, chamber, work.dungeon[wayIn].inWall() ? std::optional(behind) : std::nullopt);
  return true;
}

// The text starts with a tunnel. Here a hall comes first, with one tunnel for certain and the exits that it rolls.
void begin(Work& work) {
  const Drawn hall(work, "d6.entrance"_tag, work.dungeon.levelOf(1));
  const SpaceId room = placeFirstRoom(work, planOf(hall.row()));
  describeChamber(work, room, hall);
  rollRoomExits(work, room, Heading::South, false);
  const auto startsTunnel = [&](ExitId id) {
    return work.dungeon[id].inWall() && work.dungeon[id].beyond == Beyond::Passage;
  };
  if (std::ranges::none_of(work.dungeon.exitsOf(room), startsTunnel)) {
    work.dice.rule("A dungeon starts with a tunnel, so an exit to one is added.");
    if (const auto site = findSiteInAnyWall(work, room, {Heading::North}))
      openSite(work.dungeon, *site, tunnelMouth(work));
  }
}

void stock(Work& work, SpaceId room) {
  addStocking(work, room, rollStocking(work));
  dress(work, room);
}

}  // namespace tenfoot::d6
