#include "adventure/adventure.h"

#include "adventure/casting.h"
#include "adventure/doors.h"
#include "adventure/factions.h"
#include "adventure/mentions.h"
#include "adventure/roles.h"
#include "adventure/rumour_mill.h"
#include "adventure/signs.h"
#include "adventure/situations.h"
#include "adventure/variety.h"
#include "adventure/wandering.h"

namespace tenfoot {
namespace {

void giveFloorsSituations(Work& work, const Intake& intake) {
  for (const auto& [floor, rooms] : intake.floors) {
    const auto isInChunk = [&](SpaceId id) { return work.dungeon[id].chunk.number != 0; };
    if (work.dungeon.find(situationOf(floor)) == nullptr && rooms.size() >= fewestRoomsOfFloor &&
        work.dungeon.floors().size() > 1 && std::ranges::any_of(rooms, isInChunk))
      rollSituation(work, floor);
  }
}

// A dungeon that has no history of its own, or no name, takes the situation's.
void beginAdventure(Work& work) {
  rollSituation(work, 0);
  Header& header = work.dungeon.header;
  if (header.history.empty())
    header.history = wording(std::exchange(work.dungeon.edit(SituationId::Whole).history.text, {}));
}

}  // namespace

void rollFloorThemes(Work& work, int floors) {
  Dungeon& dungeon = work.dungeon;
  // A theme that was asked for holds throughout.
  if (!work.settings().isOn("adventure") || dungeon.header.theme != defaultTheme || dungeon.header.tables != 0) return;
  const Dice::Aside aside(work.dice);
  for (int floor = 2; floor <= floors; ++floor) {
    const Scope scope(work, "floor-theme"_tag, floor);
    const std::string_view theme = Drawn(work, "adventure.themes"_tag, 1, {.fits = anyRow}).row().field("theme");
    if (theme != defaultTheme) dungeon.floor(floor).theme = theme;
  }
}

void extendAdventure(Work& work) {
  const bool isOn = work.settings().isOn("adventure");
  if (!isOn && !work.dungeon.hasAdventure()) return;
  const bool begins = !work.dungeon.hasAdventure();
  const bool isAskedFor = begins && !work.dungeon.actions.empty();
  Intake intake = isOn ? Intake(work, isAskedFor) : Intake();
  const Dice::Aside aside(work.dice);
  const std::function<void()> putBack = setRevisionAside(work);
  if (begins) beginAdventure(work);
  giveFloorsSituations(work, intake);
  recallDisplaced(work);
  castLeaders(work, intake);
  for (const auto& [floor, rooms] : intake.floors) {
    if (rooms.size() >= fewestRoomsOfFloor) addSomethingToFlee(work, intake, rooms);
    settleFactions(work, intake, floor);
  }
  if (isOn && work.restocking) appointNewLeaders(work);
  castThings(work, intake);
  for (const auto& [floor, rooms] : intake.floors) {
    givePurposes(work, rooms);
    if (rooms.size() >= fewestRoomsOfFloor) addWhatIsLacking(work, rooms);
    foreshadow(work, rooms);
    showSigns(work, floor, rooms);
  }
  settleDoors(work, isOn, isAskedFor);
  for (const auto& [floor, rooms] : intake.floors) thinDressing(work, rooms);
  putBack();
}

void keepAdventureTrue(Work& work) {
  const Dice::Aside aside(work.dice);
  if (!work.dungeon.hasAdventure()) {
    keepWanderingTrue(work);
    return;
  }
  keepSignsTrue(work);
  keepRumoursTrue(work);
  keepWanderingTrue(work);
  refreshMentions(work);
}

}  // namespace tenfoot
