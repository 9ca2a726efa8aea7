#include "workspace/workspace.h"

#include <limits>

#include "commands/reroll_commands.h"
#include "dungeon/thresholds.h"
#include "dungeon/wording.h"
#include "editing/tracing.h"
#include "factions/restocking.h"
#include "formats/link_content.h"
#include "geometry/polygon.h"
#include "host.h"
#include "importing/foreign_map.h"
#include "play/known_part.h"
#include "play/party.h"
#include "play/solo_log.h"
#include "play/wayfinding.h"
#include "stocking/room_clearance.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr double millisecondsPerFrame = 30;

struct Place {
  int floor = 0;
  Box bounds;
};

// Of the first of them that exists.
Place placeOf(const Dungeon& dungeon, const std::vector<SpaceId>& spaces) {
  for (const SpaceId id : spaces) {
    if (const Space* space = dungeon.find(id)) return {space->floor, boundsWithDoorways(dungeon, id)};
  }
  return {};
}

Interlude interludeOf(const Dungeon& dungeon) {
  if (dungeon.header.party.space != SpaceId::None) return Interlude::None;
  if (const Visit* visit = dungeon.find(visitOf(dungeon.header.visit));
      visit != nullptr && (visit->ended || !visit->foes.empty() || !visit->loot.empty()))
    return Interlude::Restocking;
  if (const Visit* last = dungeon.find(visitOf(dungeon.header.visit - 1)))
    return last->turns > 0 ? Interlude::Entering : Interlude::None;
  // Version 1 kept no account of a visit. Whether an area is cleared would tell a lone player of its other rooms.
  return isSolo(dungeon) || areasDue(dungeon, dungeon.settings()).empty() ? Interlude::None : Interlude::Restocking;
}

}  // namespace

void Workspace::refused(const Refusal& refusal) { notify(capitalised(refusal.plain) + '.'); }

bool Workspace::attempt(const std::function<void()>& step) {
  try {
    step();
    return true;
  } catch (const Refusal& refusal) {
    refused(refusal);
    return false;
  }
}

const Dungeon& Workspace::players() const {
  if (usage == Usage::Watching) return dungeon();
  if (!players_) players_ = knownPart(dungeon(), Audience::Players);
  players_->lender = &dungeon();
  return *players_;
}

bool Workspace::run(Request request, std::function<void()> whenDone) {
  if (usage == Usage::Reading) {
    notify("Open it in Tenfoot to change it.");
    return false;
  }
  // A new dungeon starts with settings of its own.
  const std::string_view realDice =
      request.command.as<command::Create>() != nullptr ? "off" : settings().text("play.real-dice");
  request.script.asks = realDice != "off";
  request.script.commonOnly = realDice == "common";
  request.script.soloOnly = solo();
  roomsBefore_ = isOpen() ? dungeon().roomCount() : 0;
  firstNewSpace_ = isOpen() ? dungeon().header.nextSpace : 1;
  commands.add(std::move(request), std::move(whenDone));
  return true;
}

void Workspace::resumeDice() {
  attempt([this] {
    if (auto request = commands.recallUnfinished()) run(std::move(*request), [this] { showLatest(); });
  });
}

void Workspace::commandEnded(bool tookLong) {
  changed();
  if (!solo()) fallen = session_->fallenDice();
  if (!dungeon().actions.back().news.empty()) notify(dungeon().actions.back().news);
  roomDue = party().stoppedAt != ExitId::None || (isPartyInside() && dungeon().actions.back().focus == party().space &&
                                                  barsTheWay(dungeon(), dungeon()[party().space]));
  if (tookLong && dungeon().roomCount() != roomsBefore_ && !solo()) cameraTarget.emplace();
}

SettingValues withAppDefaults(SettingValues settings) {
  settings.try_emplace("treasure", "fair");
  settings.try_emplace("restock.variant", "rooms");
  settings.try_emplace("play.torches", "12");
  return settings;
}

void Workspace::startFresh() {
  adopt(Session::create({command::Create{.seed = host::newSeed(), .settings = withAppDefaults({})}}), true);
}

std::string Workspace::open(const std::string& save, bool isNew) {
  try {
    const bool imports = isNew && looksLikeForeignMap(save);
    auto session = imports ? Session::import(save) : Session::open(save);
    // The links of version 1 came with the referee's notes.
    if (usage == Usage::Exploring) session = Session::open(writeLinkContent(session->dungeon(), "explore"));
    adopt(std::move(session), isNew);
    if (imports) notify(joined({"Imported.", dungeon().actions.back().news}, " "));
    if (imports && bareRooms() > 0) {
      toast.actionLabel = "Stock the empty rooms";
      toast.action = [this] { runWithUndo(command::Stock{}); };
    }
    return "";
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
}

int Workspace::bareRooms() const {
  return static_cast<int>(std::ranges::count_if(dungeon().spaces(), [&](SpaceId id) { return isBare(dungeon()[id]); }));
}

void Workspace::adopt(std::unique_ptr<Session> session, bool isNew) {
  commands.cancel();
  storeAll();
  session_ = std::move(session);
  if (usage == Usage::Watching) session_->borrowPictures(&lentPictures);
  autosave.follow(usage == Usage::App ? session_.get() : nullptr, isNew);
  ++openings_;
  assigning = AreaId::None;
  ++showings_;
  if (mode != Mode::Players) mode = Mode::Play;
  floor = 1;
  selected = SpaceId::None;
  changed();
  show(solo() ? partyPlace(shown()) : party().space);
  if (!solo()) show(dungeon().actions.back().focus);
  fallen = solo() ? std::vector<FallenDie>() : session_->fallenDice();
  cameraTarget = {.atOnce = true};
  sheetDue = party().fight && usage != Usage::Reading ? "fight" : "";
  if (usage == Usage::App && mode == Mode::Play && referees() && blankOn(dungeon(), 1) != SpaceId::None)
    mode = Mode::Editing;
}

bool Workspace::play(Request request, std::string sheet) {
  return run(std::move(request), [this, sheet = std::move(sheet)] {
    show(dungeon().actions.back().focus);
    sheetDue = sheet;
  });
}

bool Workspace::runWithUndo(Command command) {
  return run(std::move(command), [this] {
    toast = {outcome(), "Undo", [this, revision = revision_] {
               if (revision_ == revision) undo();
             }};
  });
}

void Workspace::changed() {
  ++revision_;
  // One who reads a key reads all of it.
  const bool alone = isSolo(dungeon()) && usage != Usage::Reading;
  if (known_ || alone) ++showings_;

  players_.reset();
  known_ = alone ? knownPart(dungeon(), Audience::Solo) : nullptr;
  if (known_) known_->lender = &dungeon();
  interlude_ = interludeOf(dungeon());
  if (shown().find(assigning) == nullptr) assigning = AreaId::None;
  if (shown().find(selected) == nullptr || shown()[selected].floor != floor) selected = SpaceId::None;
  if (!shown().hasFloor(floor)) showFloor(shown().floors().front());
}

bool Workspace::partyGoesThrough(ExitId exit) const { return solo() || (inPlay() && knowsWayTo(dungeon(), exit)); }

Command Workspace::rollingOn(ExitId exit) const {
  return partyGoesThrough(exit) ? Command(command::Move{.exit = exit, .onward = true, .heed = true})
                                : command::Explore{.exit = exit, .onward = true};
}

void Workspace::explore(ExitId exit, const ProcedureChoice& procedure) {
  run(partyGoesThrough(exit) ? Command(command::Move{.exit = exit, .procedure = procedure, .heed = true})
                             : command::Explore{exit, procedure},
      [this] { showLatest(); });
}

void Workspace::showLatest() {
  show(dungeon().actions.back().focus);
  const auto takeIn = [this](SpaceId id) {
    const Space* space = shown().find(id);
    if (space != nullptr && space->floor == floor && cameraTarget && cameraTarget->place)
      cameraTarget->place = cameraTarget->place->with(boundsWithDoorways(shown(), id));
  };
  // Even a glance at where an unseen roll was made would give it away.
  for (const Roll& roll : dungeon().rollsOf(dungeon().actions.size() - 1)) {
    if (!solo()) takeIn(roll.space);
  }
  // The stretch beyond a bend has no roll of its own, but has the next way on.
  for (std::uint32_t id = firstNewSpace_; id < dungeon().header.nextSpace; ++id) takeIn(SpaceId{id});
  if (cameraTarget && !fallen.empty()) cameraTarget->whole = true;
}

std::string Workspace::labelOf(const Action& action) const {
  return solo() ? soloLabelOf(action, shown()) : action.label;
}

std::string Workspace::outcome() const {
  const Action& action = dungeon().actions.back();
  if (!action.news.empty()) return action.news;
  // A lone player is only offered commands whose labels are harmless, or that have one for them.
  return action.soloLabel.empty() ? action.label : labelOf(action);
}

void Workspace::travel(Way way, bool mayEndSolo) {
  const bool undoes = way == Way::Undo;
  const Change* step = undoes ? session_->undoable() : session_->redoable();
  if (step == nullptr) {
    notify(undoes ? "There is nothing to undo." : "There is nothing to redo.");
    return;
  }
  if (solo() && !mayEndSolo && !Settings(step->header.settings, dungeon().theme().settings()).isOn("play.solo")) {
    toast = {"That would end solo play, and show the whole dungeon.", "End it",
             [this, way] { commands.later([this, way] { travel(way, true); }); }};
    return;
  }
  const Action& action = undoes ? dungeon().actions.back() : *step->action;
  std::string label = step->revises ? "a change to a roll" : labelOf(action);
  std::vector concerned{action.focus};
  for (const auto& [id, image] : step->of<SpaceId>()) {
    if (!solo() && action.focus == SpaceId::None) concerned.push_back(id);
  }
  Place place = placeOf(shown(), concerned);
  const int floorBefore = floor;
  session_->start({undoes ? Command(command::Undo{}) : command::Redo{}});
  changed();

  if (place.floor == 0) place = placeOf(shown(), concerned);
  const bool elsewhere = place.floor != 0 && place.floor != floorBefore;
  if (solo()) {
    show(partyPlace(shown()));
  } else if ((elsewhere || !undoes) && shown().find(concerned.front()) != nullptr) {
    show(concerned.front());
  } else if (elsewhere && shown().hasFloor(place.floor)) {
    showFloor(place.floor);
    cameraTarget = {place.bounds};
  } else if (const Space* earlier = shown().find(dungeon().actions.back().focus);
             selected == SpaceId::None && earlier != nullptr && (earlier->floor == floor || floor != floorBefore)) {
    show(dungeon().actions.back().focus);
  }
  if (undoes || elsewhere) {
    notify(phrase("{}{}{}", undoes ? "Undone" : "Redone", elsewhere ? phrase(" on floor {}", place.floor) : "",
                  label.empty() ? "." : ": " + label));
  }
}

void Workspace::show(SpaceId id) {
  const Space* space = shown().find(id);
  if (space == nullptr) return;
  if (space->origin == Origin::Blank) {
    showFloor(space->floor);
    return;
  }
  selected = id;
  floor = space->floor;
  cameraTarget = {boundsWithDoorways(shown(), id)};
}

void Workspace::showFloor(int number) {
  if (number != floor) selected = SpaceId::None;
  floor = number;
  cameraTarget = {.atOnce = true};
}

bool Workspace::work() {
  const double deadline = host::milliseconds() + millisecondsPerFrame;
  const bool hadWork = !commands.empty() || commands.progress();
  commands.runQueued();
  commands.advance(deadline);
  if (isOpen()) autosave.store(deadline, shown());
  return hadWork || autosave.hasUnstored();
}

void Workspace::storeAll() {
  if (isOpen()) autosave.store(std::numeric_limits<double>::infinity(), shown());
}

}  // namespace tenfoot
