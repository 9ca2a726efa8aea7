#include "workspace/offers.h"

#include "dungeon/content_wording.h"
#include "dungeon/standing.h"
#include "dungeon/wording.h"
#include "play/clock.h"
#include "play/spoils.h"
#include "play/visits.h"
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

// A lone player is shown only what has been found, in the same order within each kind.
std::size_t placeAsShown(const Workspace& workspace, SpaceId id, std::size_t thing) {
  if (!workspace.solo()) return thing;
  const std::vector<Content>& real = workspace.dungeon()[id].contents;
  const std::vector<Content>& shown = workspace.shown()[id].contents;
  const ContentKind kind = real[thing].kind();
  auto before = std::ranges::count_if(std::span(real).first(thing),
                                      [&](const Content& other) { return other.kind() == kind && isFound(other); });
  return std::ranges::find_if(shown, [&](const Content& other) { return other.kind() == kind && before-- == 0; }) -
         shown.begin();
}

void addEncounter(std::vector<Offer>& offers, const Workspace& workspace, const Content& group,
                  command::ThingChoice choice, std::size_t shown) {
  const Monster& monster = *group.as<Monster>();
  const bool isUnderWay = std::ranges::contains(foesOf(workspace.dungeon()), &group);
  offers.push_back(
      {.id = phrase("encounter:{}", shown),
       .icon = "swords",
       .label =
           "Encounter " + (monster.creature.name.empty() ? "the monster" : headcount(monster.creature, monster.count)),
       .command = isUnderWay ? std::nullopt : std::optional<Command>(command::BeginEncounter{choice}),
       .sheet = "fight",
       .place = Offer::Place::Card,
       .shortLabel = isUnderWay ? "Fight on" : "Encounter",
       .thing = shown});
}

void addLoot(std::vector<Offer>& offers, const std::vector<std::string>& pieces, command::ThingChoice choice,
             std::size_t shown) {
  const auto add = [&](const std::string& name, const std::string& what, std::optional<int> item) {
    offers.push_back({.id = phrase("take:{}:{}", shown, name),
                      .icon = "hand",
                      .label = "Take " + what,
                      .command = command::Take{choice, item},
                      .place = Offer::Place::Loot,
                      .thing = shown});
  };
  // Each button is known by what it takes, so that a double tap cannot take what slides under it.
  for (std::size_t piece = 0; piece < pieces.size(); ++piece)
    add(phrase("{}-of-{}", piece + 1, pieces.size()), pieces[piece], static_cast<int>(piece));
  if (pieces.size() > 1) add("all", "it all", std::nullopt);
}

// Monsters that the party has walked into come before anything else that it might do.
void faceFirst(std::vector<Offer>& offers) {
  if (std::ranges::contains(offers, "face", &Offer::id)) return;
  Offer facing = offers.back();
  for (Offer& offer : offers) offer.place = offer.place == Offer::Place::Top ? Offer::Place::First : offer.place;
  facing.id = "face";
  if (!facing.command) facing.label = "Back to the fight";
  facing.place = Offer::Place::Top;
  facing.isOn = true;
  offers.push_back(std::move(facing));
}

void addThings(std::vector<Offer>& offers, const Workspace& workspace, SpaceId id) {
  const Dungeon& dungeon = workspace.dungeon();
  for (std::size_t thing = 0; thing < dungeon[id].contents.size(); ++thing) {
    const Content& content = dungeon[id].contents[thing];
    if (!isAtDisposal(dungeon, content)) continue;
    const command::ThingChoice choice{.space = id, .id = content.id};
    if (content.kind() == ContentKind::Monster) {
      addEncounter(offers, workspace, content, choice, placeAsShown(workspace, id, thing));
      if (id == workspace.party().space && !content.as<Monster>()->atPeace) faceFirst(offers);
    }
    if (canBeTaken(dungeon, content))
      addLoot(offers, piecesOf(dungeon, content), choice, placeAsShown(workspace, id, thing));
  }
}

Offer entering(const Workspace& workspace) {
  const bool isAgain = hasVisitEnded(workspace.dungeon());
  return {"party:begin", "users", isAgain ? "Go back in, without restocking" : "Put the party at the entrance",
          "Starts the clock", command::Move{entranceOf(workspace.dungeon())}};
}

Offer leaving() {
  return {"party:leave",       "flag", "End the visit", "The party goes home, and you get its report",
          command::EndVisit{}, "visit"};
}

void addWalking(std::vector<Offer>& offers, const Workspace& workspace, SpaceId id) {
  const Party& party = workspace.party();
  const auto addAtTop = [&](Offer offer) {
    offer.place = Offer::Place::Top;
    offers.push_back(std::move(offer));
  };
  const bool isEntrance = id == entranceOf(workspace.dungeon());
  if (!workspace.inPlay()) {
    // A dungeon that is rolled door by door begins with nothing but its doors to tap.
    if (isEntrance && workspace.dungeon().actions.size() + workspace.dungeon().roomCount() > 2)
      addAtTop(entering(workspace));
  } else if (id != partyPlace(workspace.dungeon())) {
    addAtTop({"party:come", "footprints", "The party comes here", "", command::Move{.space = id, .heed = true}});
    if (workspace.referees())
      offers.push_back(
          {"party:put", "locate-fixed", "Put the party here", "Past any door or monster", command::Move{id}});
  } else if (party.stoppedAt != ExitId::None) {
    std::ranges::move(doorOffers(workspace, party.stoppedAt), std::back_inserter(offers));
  } else if (const Space* goal = workspace.shown().find(party.goal)) {
    addAtTop({"party:go-on", "footprints", "Go on to " + spaceReference(*goal), "",
              command::Move{.space = party.goal, .heed = true}});
  } else if (isEntrance && party.turn > party.enteredAt) {
    offers.push_back(leaving());
    offers.back().place = Offer::Place::First;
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
    if (!isOn || marking != Marking::Looted) offer.command = command::MarkAs{room, area, wanted, true};
    offers.push_back(std::move(offer));
  }
  return offers;
}

void accept(Workspace& workspace, const Offer& offer) {
  if (!offer.command) {
    workspace.sheetDue = offer.sheet;
  } else if (offer.place == Offer::Place::Loot || offer.place == Offer::Place::Switches) {
    workspace.runWithUndo(*offer.command);
  } else {
    workspace.play({*offer.command}, offer.sheet);
  }
}

std::vector<Offer> doorOffers(const Workspace& workspace, ExitId id) {
  const Dungeon& dungeon = workspace.dungeon();
  std::vector<Offer> offers;
  if (!workspace.inPlay() || dungeon.find(id) == nullptr ||
      (workspace.solo() && workspace.party().stoppedAt != id && !dungeon[id].forced))
    return offers;
  for (const auto& [means, label, terms] : attemptsAt(dungeon, id, workspace.bonus)) {
    offers.push_back({phrase("open:{}", nameOf(means)), "door-open", label, terms,
                      command::Open{id, means, workspace.bonus}, "", Offer::Place::Door});
  }
  return offers;
}

std::vector<Offer> partyOffers(const Workspace& workspace) {
  const Dungeon& dungeon = workspace.dungeon();
  if (!workspace.isPartyInside()) {
    if (workspace.interlude() == Interlude::Restocking && !hasVisitEnded(dungeon))
      return {entering(workspace), leaving()};
    return {entering(workspace)};
  }
  std::vector<Offer> offers{
      {"party:wait", "hourglass", isRestDue(dungeon) ? "Rest" : "Wait", "", command::Turn{}, "", Offer::Place::Bar}};
  for (const auto& [kind, label] : {std::pair(Light::Torch, "New torch"), std::pair(Light::Lantern, "Lantern"),
                                    std::pair(Light::None, "Put it out")}) {
    if (kind == Light::None ? workspace.party().light != kind : spareLights(dungeon, kind) != 0)
      offers.push_back(
          {phrase("light:{}", nameOf(kind)), "", label, "", command::Kindle{kind}, "", Offer::Place::Switches, label});
  }
  offers.push_back(leaving());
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
  addWalking(offers, workspace, id);
  if (workspace.referees() || partyIsHere) addThings(offers, workspace, id);
  offers.push_back(
      {.id = "party:search", .label = "Search", .command = command::Search{id, true}, .place = Offer::Place::Bar});
  if (!workspace.referees()) return offers;
  addRevealing(offers, dungeon, id);
  addSheet("add-exit", "plus", "Add an exit", "add-exit");
  if (space.isRoom() && space.area == AreaId::None) addSheet("room-holder", "users", "Give it to a faction", "holder");
  addKilodungeons(offers, dungeon, id);
  return offers;
}

}  // namespace tenfoot
