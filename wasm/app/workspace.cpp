#include "workspace.h"

#include <emscripten/emscripten.h>

#include <limits>

#include "geometry/polygon.h"
#include "host.h"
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

bool Workspace::create(const std::string& options) {
  return attempt([&] {
    coming_ = Session::create(options);
    progress_ = 0;
  });
}

void Workspace::startFresh() {
  adopt(Session::create(JsonWriter().beginObject().field("seed", host::newSeed()).endObject().take()), true);
}

std::string Workspace::open(const std::string& save, bool isNew) {
  try {
    adopt(Session::open(save), isNew);
    return "";
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
}

void Workspace::adopt(std::unique_ptr<Session> session, bool isNew) {
  cancel();
  if (session_) store(std::numeric_limits<double>::infinity());
  session_ = std::move(session);
  if (isNew) {
    host::beginDungeon();
    session_->markAllUnsaved();
  }
  ++openings_;
  floor = 1;
  selected = dungeon().actions.back().focus;
  changed();
  if (selected != SpaceId::None) floor = dungeon()[selected].floor;
  sight = {.atOnce = true};
}

bool Workspace::run(JsonWriter& command) {
  return attempt([&] {
    session_->start(command.endObject().take());
    if (session_->busy()) progress_ = 0;
    changed();
  });
}

void Workspace::changed() {
  ++revision_;
  if (dungeon().find(selected) == nullptr) selected = SpaceId::None;
  if (!dungeon().hasFloor(floor)) showFloor(dungeon().floors().front());
}

void Workspace::explore(ExitId exit, std::string_view procedure) {
  const std::uint32_t firstNew = dungeon().header.nextSpace;
  if (!run(command("explore").field("exit", numberOf(exit)).fieldIfSet("procedure", procedure))) return;
  show(dungeon().actions.back().focus);
  for (std::uint32_t number = firstNew; number < dungeon().header.nextSpace; ++number) {
    const Space* space = dungeon().find(SpaceId{number});
    if (space != nullptr && space->floor == floor && sight && sight->place)
      sight->place = sight->place->with(boundsOf(space->outline));
  }
}

void Workspace::undo() {
  const std::string label = session_->undoable() == nullptr ? "" : session_->undoable()->label;
  JsonWriter json = command("undo");
  if (!run(json)) return;
  if (selected == SpaceId::None) show(dungeon().actions.back().focus);
  notify("Undone: " + label);
}

void Workspace::redo() {
  JsonWriter json = command("redo");
  if (run(json)) show(dungeon().actions.back().focus);
}

void Workspace::show(SpaceId id) {
  const Space* space = dungeon().find(id);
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
  if (!session_) return;
  session_->cancel();
  changed();
}

bool Workspace::work() {
  const double deadline = emscripten_get_now() + millisecondsPerFrame;
  const bool wasBusy = progress_.has_value();
  if (wasBusy && !attempt([&] { advance(deadline); })) cancel();
  if (session_ && !session_->busy()) store(deadline);
  return wasBusy || (session_ && session_->hasUnsaved());
}

void Workspace::advance(double deadline) {
  Session& session = coming_ ? *coming_ : *session_;
  while (session.busy() && emscripten_get_now() < deadline) progress_ = session.advance();
  if (session.busy()) return;
  progress_.reset();
  if (coming_) {
    adopt(std::move(coming_), true);
  } else {
    changed();
    sight.emplace();
  }
}

void Workspace::store(double deadline) {
  if (!session_->hasUnsaved()) return;
  do {
    for (const Record& record : session_->takeUnsaved(32)) host::putRecord(record);
  } while (session_->hasUnsaved() && emscripten_get_now() < deadline);
  if (session_->hasUnsaved()) return;
  if (saveState_ == SaveState::Saved) saveState_ = SaveState::Saving;
  host::commit(dungeon().header.name, phrase("{}, {}", counted(dungeon().roomCount(), "room"),
                                             counted(std::ssize(dungeon().floors()), "floor")));
}

SaveState Workspace::saveState() const {
  return saveState_ == SaveState::Saved && session_ && session_->hasUnsaved() ? SaveState::Saving : saveState_;
}

void Workspace::setSaveState(SaveState state, const std::string& reason) {
  saveState_ = state;
  if (state != SaveState::Saving) saveProblem_ = reason;
}

}  // namespace tenfoot
