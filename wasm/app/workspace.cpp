#include "workspace.h"

#include <emscripten/emscripten.h>

#include <limits>

#include "dungeon/wording.h"
#include "formats/link_content.h"
#include "geometry/polygon.h"
#include "host.h"
#include "importing/importing.h"
#include "living/restocking.h"
#include "play/known_part.h"
#include "play/party.h"
#include "play/solo_log.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr double millisecondsPerFrame = 30;
constexpr const char* diceAddress = "dice";

struct Place {
  int floor = 0;
  Box bounds;
};

// Of the first of them that exists.
Place placeOf(const Dungeon& dungeon, const std::vector<SpaceId>& spaces) {
  for (const SpaceId id : spaces) {
    if (const Space* space = dungeon.find(id)) return {space->floor, boundsOf(space->outline)};
  }
  return {};
}

}  // namespace

JsonWriter command(std::string_view name) {
  JsonWriter json;
  json.beginObject().field("command", name);
  return json;
}

bool Workspace::attempt(const std::function<void()>& deed) {
  try {
    deed();
    return true;
  } catch (const Refusal& refusal) {
    notify(capitalised(refusal.plain) + '.');
    return false;
  }
}

void Workspace::afterwards(std::function<void()> deed) {
  if (order_.json.empty()) {
    deed();
    return;
  }
  order_.whenDone = [first = std::move(order_.whenDone), deed = std::move(deed)] {
    if (first) first();
    deed();
  };
}

bool Workspace::create(const std::string& options) { return place({.json = options, .creates = true}); }

const Dungeon& Workspace::players() const {
  if (venue == Venue::Watching) return dungeon();
  if (!players_) players_ = knownPart(dungeon(), Audience::Players);
  return *players_;
}

bool Workspace::place(Order order) {
  if (venue == Venue::Reading) {
    notify("Open it in Tenfoot to change it.");
    return false;
  }
  // A new dungeon starts with settings of its own.
  const std::string_view realDice = order.creates ? "off" : settings().text("play.real-dice");
  order.asks = realDice != "off";
  order.commonDice = realDice == "common";
  order.soloDice = solo();
  roomsBefore_ = isOpen() ? dungeon().roomCount() : 0;
  firstNewSpace_ = isOpen() ? dungeon().header.nextSpace : 1;
  order_ = std::move(order);
  return send();
}

bool Workspace::send() {
  order_.request.reset();
  return carryOut([&] {
    if (order_.creates) {
      coming_ = Session::create(order_.withDice());
    } else {
      session_->start(order_.withDice());
    }
    progress_ = 0;
    if (!order_.creates && !session_->busy()) finishOrder();
  });
}

bool Workspace::carryOut(const std::function<void()>& step) {
  const bool taken = attempt([&] {
    try {
      step();
    } catch (const DieNeeded& need) {
      order_.request = {tableTitle(*need.table), need.dice, need.die, need.previous};
      keepDice();
      coming_.reset();
      progress_.reset();
    }
  });
  if (!taken) cancel();
  return taken;
}

void Workspace::keepDice() const {
  JsonWriter json;
  json.beginObject().field("step", stepsTaken(dungeon())).field("command", order_.json).key("faces").list(order_.faces);
  host::keepForm(diceAddress, order_.faces.empty() ? "" : json.endObject().take());
}

void Workspace::resumeDice() {
  const std::string kept = host::recallForm(diceAddress);
  if (kept.empty()) return;
  host::keepForm(diceAddress, "");
  attempt([&] {
    readJson(kept, [&](const JsonValue& json) {
      if (std::cmp_not_equal(json["step"].integer(1, limits::ids), stepsTaken(dungeon()))) return;
      place({.json = json["command"].text(),
             .whenDone = [this] { showLatest(); },
             .faces = json["faces"].integers(0, limits::sides)});
    });
  });
}

Order Workspace::takeOrder() {
  if (!order_.faces.empty()) host::keepForm(diceAddress, "");
  return std::exchange(order_, {});
}

void Workspace::finishOrder() {
  progress_.reset();
  const Order order = takeOrder();
  changed();
  if (!solo()) fallen = session_->fallenDice();
  if (!dungeon().actions.back().news.empty()) notify(dungeon().actions.back().news);
  if (order.whenDone) order.whenDone();
}

void Workspace::enterFace(int face) {
  order_.faces.push_back(face);
  send();
}

void Workspace::takeBackFace() {
  order_.faces.pop_back();
  send();
}

void Workspace::rollTheRest() {
  order_.asks = false;
  send();
}

void Workspace::startFresh() {
  adopt(Session::create(JsonWriter().beginObject().field("seed", host::newSeed()).endObject().take()), true);
}

std::string Workspace::open(const std::string& save, bool isNew) {
  try {
    const bool imports = isNew && looksLikeForeignMap(save);
    auto session = imports ? Session::import(save) : Session::open(save);
    // The links of version 1 came with the referee's notes.
    if (venue == Venue::Exploring) session = Session::open(writeLinkContent(session->dungeon(), "explore"));
    adopt(std::move(session), isNew);
    if (imports) notify(joined({"Imported.", dungeon().actions.back().news}, " "));
    return "";
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
}

void Workspace::adopt(std::unique_ptr<Session> session, bool isNew) {
  cancel();
  storeAll();
  session_ = std::move(session);
  if (isNew && venue == Venue::App) {
    host::beginDungeon();
    session_->markAllUnsaved();
  }
  ++openings_;
  assigning = AreaId::None;
  ++showings_;
  if (mode != Mode::Players) mode = Mode::Play;
  floor = 1;
  selected = SpaceId::None;
  changed();
  show(solo() ? partyPlace(shown()) : dungeon().actions.back().focus);
  fallen = solo() ? std::vector<FallenDie>() : session_->fallenDice();
  sight = {.atOnce = true};
}

bool Workspace::run(JsonWriter& command, std::function<void()> whenDone) {
  return place({.json = command.endObject().take(), .whenDone = std::move(whenDone)});
}

bool Workspace::runJson(const std::string& json) {
  return place({.json = json, .whenDone = [this] { showLatest(); }});
}

bool Workspace::play(JsonWriter command) {
  return run(command, [this] { show(dungeon().actions.back().focus); });
}

void Workspace::changed() {
  ++revision_;
  // One who reads a key reads all of it.
  const bool alone = isSolo(dungeon()) && venue != Venue::Reading;
  if (known_ || alone) ++showings_;
  // A panel may be in the middle of drawing the old one.
  if (known_) retired_.push_back(std::move(known_));
  players_.reset();
  known_ = alone ? knownPart(dungeon(), Audience::Solo) : nullptr;
  // Whether a whole area is cleared would tell a lone player whether it has other rooms.
  const auto isCleared = [&](SpaceId id) { return shown()[id].standing == Standing::Cleared; };
  hasAreasDue_ = alone ? std::ranges::any_of(shown().spaces(), isCleared) : !areasDue(dungeon(), settings()).empty();
  if (shown().find(assigning) == nullptr) assigning = AreaId::None;
  if (shown().find(selected) == nullptr || shown()[selected].floor != floor) selected = SpaceId::None;
  if (!shown().hasFloor(floor)) showFloor(shown().floors().front());
}

void Workspace::explore(ExitId exit, std::string_view procedure) {
  const bool partyGoes = solo() || (inPlay() && knowsWayTo(dungeon(), exit));
  run(command(partyGoes ? "move" : "explore").field("exit", numberOf(exit)).fieldIfSet("procedure", procedure),
      [this] { showLatest(); });
}

void Workspace::showLatest() {
  show(dungeon().actions.back().focus);
  const auto takeIn = [this](SpaceId id) {
    const Space* space = shown().find(id);
    if (space != nullptr && space->floor == floor && sight && sight->place)
      sight->place = sight->place->with(boundsOf(space->outline));
  };
  // Even a glance at where an unseen roll was made would give it away.
  for (const Roll& roll : dungeon().rollsOf(dungeon().actions.size() - 1)) {
    if (!solo()) takeIn(roll.space);
  }
  // The stretch beyond a bend has no roll of its own, but has the next way on.
  for (std::uint32_t id = firstNewSpace_; id < dungeon().header.nextSpace; ++id) takeIn(SpaceId{id});
  if (sight && !fallen.empty()) sight->whole = true;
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
    toast = {"That would end solo play, and show the whole dungeon.", "End it", [this, way] { travel(way, true); }};
    return;
  }
  const Action& action = undoes ? dungeon().actions.back() : *step->action;
  std::string label = step->revises ? "a change to a roll" : labelOf(action);
  std::vector concerned{action.focus};
  for (const auto& [id, image] : step->spaces) {
    if (!solo() && action.focus == SpaceId::None) concerned.push_back(id);
  }
  Place place = placeOf(shown(), concerned);
  const int floorBefore = floor;
  if (!attempt([&] { session_->start(command(undoes ? "undo" : "redo").endObject().take()); })) return;
  changed();

  if (place.floor == 0) place = placeOf(shown(), concerned);
  const bool elsewhere = place.floor != 0 && place.floor != floorBefore;
  if (solo()) {
    show(partyPlace(shown()));
  } else if ((elsewhere || !undoes) && shown().find(concerned.front()) != nullptr) {
    show(concerned.front());
  } else if (elsewhere && shown().hasFloor(place.floor)) {
    showFloor(place.floor);
    sight = {place.bounds};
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
  selected = id;
  floor = space->floor;
  sight = {boundsOf(space->outline)};
}

void Workspace::showFloor(int number) {
  if (number != floor) selected = SpaceId::None;
  floor = number;
  sight = {.atOnce = true};
}

void Workspace::cancel() {
  coming_.reset();
  progress_.reset();
  takeOrder();
  if (!session_) return;
  session_->cancel();
  changed();
}

bool Workspace::work() {
  const double deadline = emscripten_get_now() + millisecondsPerFrame;
  retired_.clear();
  const bool wasBusy = progress_.has_value();
  if (wasBusy) carryOut([&] { advance(deadline); });
  if (session_ && !session_->busy()) store(deadline);
  return wasBusy || hasUnstored();
}

void Workspace::advance(double deadline) {
  Session& session = coming_ ? *coming_ : *session_;
  while (session.busy() && emscripten_get_now() < deadline) progress_ = session.advance();
  if (session.busy()) return;
  progress_.reset();
  if (coming_) {
    const Order order = takeOrder();
    adopt(std::move(coming_), true);
    if (order.whenDone) order.whenDone();
  } else {
    const bool grew = dungeon().roomCount() != roomsBefore_;
    finishOrder();
    if (grew && !solo()) sight.emplace();
  }
}

void Workspace::storeAll() { store(std::numeric_limits<double>::infinity()); }

void Workspace::store(double deadline) {
  if (!hasUnstored()) return;
  do {
    for (const Record& record : session_->takeUnsaved(32)) host::putRecord(record);
  } while (session_->hasUnsaved() && emscripten_get_now() < deadline);
  if (session_->hasUnsaved()) return;
  if (saveState_ == SaveState::Saved) saveState_ = SaveState::Saving;
  host::commit(dungeon().header.name,
               phrase("{}, {}", counted(shown().roomCount(), "room"), counted(std::ssize(shown().floors()), "floor")));
}

SaveState Workspace::saveState() const {
  return saveState_ == SaveState::Saved && hasUnstored() ? SaveState::Saving : saveState_;
}

void Workspace::setSaveState(SaveState state, const std::string& reason) {
  saveState_ = state;
  if (state != SaveState::Saving) saveProblem_ = reason;
}

}  // namespace tenfoot
