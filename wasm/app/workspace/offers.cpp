#include "workspace/offers.h"

#include "dungeon/content_wording.h"
#include "dungeon/standing.h"
#include "play/party.h"
#include "procedures/exit_explorer.h"
#include "procedures/kilodungeon/kilodungeon.h"
#include "support/text.h"

namespace tenfoot {
namespace {

void addRevealing(std::vector<Offer>& offers, const Dungeon& dungeon, SpaceId id) {
  const bool seen = isRevealed(dungeon, id);
  if (id != partyPlace(dungeon)) {
    const char* showing = hasSeen(dungeon, id) ? "Show the players what has changed" : "Reveal it to the players";
    offers.push_back({"reveal-room", "eye", seen ? "Hide it from the players" : showing, "",
                      seen ? Command(command::Hide{id}) : command::Reveal{id}});
  }
  if (seen && !dungeon[id].combed) {
    offers.push_back({"reveal-secrets", "eye", "Reveal its secrets", "Secret doors, traps and hidden things",
                      command::Reveal{id, true}});
  }
}

void addRollingOn(std::vector<Offer>& offers, const Workspace& workspace, SpaceId id) {
  const Dungeon& dungeon = workspace.shown();
  if (dungeon[id].isRoom()) return;
  std::vector<ExitId> ahead;
  for (const ExitId exit : dungeon.exitsOf(id)) {
    const ExitId next = dungeon[exit].from == id ? nextToRoll(dungeon, exit) : ExitId::None;
    if (next != ExitId::None) ahead.push_back(next);
  }
  if (ahead.size() == 1)
    offers.push_back({"roll-on", "dices", "Roll on", "Until a room or a choice", workspace.rollingOn(ahead[0]), "",
                      Offer::Place::First});
}

void addKilodungeons(std::vector<Offer>& offers, const Dungeon& dungeon, SpaceId id) {
  if (!procedureOf(dungeon, id).hasRolledSecretDoor(dungeon, id))
    offers.push_back(
        {"secret-door", "search", "Roll for a secret door", "When the party searches", command::SecretDoor{id}});
  if (kilodungeon::spreadableIn(dungeon, id) && dungeon[chartedOf(id)].complex == SpaceId::None)
    offers.push_back({"spread", "sprout", "Spread this over a complex", "", command::Spread{id}});
}

void addReactions(std::vector<Offer>& offers, const Space& space, SpaceId id) {
  for (std::size_t thing = 0; thing < space.contents.size(); ++thing) {
    const auto* monster = space.contents[thing].as<Monster>();
    if (monster == nullptr) continue;
    const std::string who =
        monster->creature.name.empty() ? "the monster" : headcount(monster->creature, monster->count);
    offers.push_back({.id = phrase("react:{}", thing),
                      .icon = "dices",
                      .label = "Roll the reaction of " + who,
                      .command = command::React{{.space = id, .id = space.contents[thing].id}},
                      .place = Offer::Place::Card,
                      .shortLabel = "Reaction"});
  }
}

}  // namespace

std::vector<Offer> markingOffers(SpaceId room, AreaId area, Standing standing, bool looted) {
  std::vector<Offer> offers;
  for (const auto& [marking, isOn] :
       {std::pair(Marking::Cleared, standing == Standing::Cleared),
        std::pair(Marking::Weakened, standing == Standing::Weakened), std::pair(Marking::Looted, looted)}) {
    const Marking wanted = isOn ? Marking::Held : marking;
    Offer offer{.id = phrase("mark-{}:{}", room != SpaceId::None ? "space" : "area", nameOf(marking)),
                .label = phrase("Mark {} {}", room != SpaceId::None ? "the room" : "its faction", nameOf(wanted)),
                .place = Offer::Place::Switches,
                .shortLabel = capitalised(nameOf(marking)),
                .isOn = isOn};
    // Loot cannot be put back.
    if (!isOn || marking != Marking::Looted) offer.command = command::MarkAs{room, area, wanted};
    offers.push_back(std::move(offer));
  }
  return offers;
}

std::vector<Offer> offersFor(const Workspace& workspace, SpaceId id) {
  if (workspace.showsPlayers() || workspace.usage == Usage::Reading) return {};
  const Dungeon& dungeon = workspace.dungeon();
  const Space& space = workspace.shown()[id];
  const bool partyIsHere = id == partyPlace(dungeon);
  std::vector<Offer> offers;
  // A lone player cannot know how things stand in a room that the party has left.
  if (space.isRoom() && (workspace.referees() || partyIsHere))
    offers = markingOffers(id, AreaId::None, space.standing, space.looted);
  addRollingOn(offers, workspace, id);
  const auto addSheet = [&](const char* name, const char* icon, const char* label, std::string_view address) {
    offers.push_back({.id = name, .icon = icon, .label = label, .sheet = phrase("{} {}", address, numberOf(id))});
  };
  addSheet("notes", "pencil", space.notes.empty() ? "Add notes" : "Edit notes", "notes");
  if (workspace.inPlay() && !partyIsHere)
    offers.push_back({"party:come", "footprints", "The party comes here", "", command::Move{id}});
  offers.push_back(
      {.id = "party:search", .label = "Search", .command = command::Search{id}, .place = Offer::Place::Bar});
  if (!workspace.referees()) return offers;
  addRevealing(offers, dungeon, id);
  addSheet("add-exit", "plus", "Add an exit", "add-exit");
  if (space.isRoom() && space.area == AreaId::None) addSheet("room-holder", "users", "Give it to a faction", "holder");
  addKilodungeons(offers, dungeon, id);
  addReactions(offers, space, id);
  return offers;
}

}  // namespace tenfoot
