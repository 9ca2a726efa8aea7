#include "workspace.h"

#include <emscripten/emscripten.h>

#include <limits>

#include "geometry/polygon.h"
#include "host.h"
#include "importing/importing.h"
#include "living/restocking.h"
#include "play/known_part.h"
#include "play/party.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr double millisecondsPerFrame = 30;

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
    notify(capitalised(refusal.what()) + '.');
    return false;
  }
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
      order_.request = {need.table->name, need.dice, need.die, need.previous};
      coming_.reset();
      progress_.reset();
    }
  });
  if (!taken) cancel();
  return taken;
}

void Workspace::finishOrder() {
  progress_.reset();
  const Order order = std::exchange(order_, {});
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
    adopt(imports ? Session::import(save) : Session::open(save), isNew);
    if (imports) notify(joined({"Imported.", dungeon().actions.back().news}, " "));
    return "";
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
}

void Workspace::adopt(std::unique_ptr<Session> session, bool isNew) {
  cancel();
  if (session_) store(std::numeric_limits<double>::infinity());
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
  selected = dungeon().actions.back().focus;
  changed();
  if (solo()) selected = partyPlace(shown());
  fallen = solo() ? std::vector<FallenDie>() : session_->fallenDice();
  if (selected != SpaceId::None) floor = shown()[selected].floor;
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
  if (known_ || isSolo(dungeon())) ++showings_;
  // A panel may be in the middle of drawing the old one.
  if (known_) retired_.push_back(std::move(known_));
  players_.reset();
  known_ = isSolo(dungeon()) ? knownPart(dungeon(), Audience::Solo) : nullptr;
  hasAreasDue_ = !areasDue(dungeon(), settings()).empty();
  if (shown().find(assigning) == nullptr) assigning = AreaId::None;
  if (shown().find(selected) == nullptr) selected = SpaceId::None;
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
  for (const Roll& roll : dungeon().rollsOf(dungeon().actions.size() - 1)) takeIn(roll.space);
  // The stretch beyond a bend has no roll of its own, but has the next way on.
  for (std::uint32_t id = firstNewSpace_; id < dungeon().header.nextSpace; ++id) takeIn(SpaceId{id});
  if (sight && !fallen.empty()) sight->whole = true;
}

bool Workspace::travel(std::string_view way) {
  return attempt([&] {
    session_->start(command(way).endObject().take());
    changed();
  });
}

void Workspace::undo() {
  const std::string label = session_->undoable() == nullptr ? "" : session_->undoable()->label;
  if (!travel("undo")) return;
  if (selected == SpaceId::None) show(dungeon().actions.back().focus);
  notify("Undone: " + label);
}

void Workspace::redo() {
  if (travel("redo")) show(dungeon().actions.back().focus);
}

void Workspace::show(SpaceId id) {
  const Space* space = shown().find(id);
  if (space == nullptr) return;
  selected = id;
  floor = space->floor;
  sight = {boundsOf(space->outline)};
}

void Workspace::showFloor(int number) {
  floor = number;
  sight = {.atOnce = true};
}

void Workspace::cancel() {
  coming_.reset();
  progress_.reset();
  order_ = {};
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
    adopt(std::move(coming_), true);
  } else {
    const bool grew = dungeon().roomCount() != roomsBefore_;
    finishOrder();
    if (grew && !solo()) sight.emplace();
  }
}

void Workspace::store(double deadline) {
  if (!hasUnstored()) return;
  do {
    for (const Record& record : session_->takeUnsaved(32)) host::putRecord(record);
  } while (session_->hasUnsaved() && emscripten_get_now() < deadline);
  if (session_->hasUnsaved()) return;
  if (saveState_ == SaveState::Saved) saveState_ = SaveState::Saving;
  host::commit(dungeon().header.name, phrase("{}, {}", counted(dungeon().roomCount(), "room"),
                                             counted(std::ssize(dungeon().floors()), "floor")));
}

SaveState Workspace::saveState() const {
  return saveState_ == SaveState::Saved && hasUnstored() ? SaveState::Saving : saveState_;
}

void Workspace::setSaveState(SaveState state, const std::string& reason) {
  saveState_ = state;
  if (state != SaveState::Saving) saveProblem_ = reason;
}

}  // namespace tenfoot
