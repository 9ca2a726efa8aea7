#include "commands/session.h"

#include "dungeon/integrity.h"
#include "importing/importing.h"
#include "living/areas.h"
#include "play/solo_log.h"
#include "support/json_reader.h"
#include "support/json_writer.h"
#include "support/text.h"

namespace tenfoot {

namespace {

// Parts a command from the dice that any command may carry.
Revision planOf(const JsonValue& json) {
  return {json.dumpWithout({"faces", "pick", "ask", "commonDice", "soloDice", "instead"}), readScript(json)};
}

// The seed and settings as they were read, so that the save does not depend on how they were spelled.
std::string optionsAsRead(std::string_view options, const Header& header) {
  JsonWriter json;
  json.beginObject().field("seed", header.seed);
  writeSettings(json, header.settings);
  readJson(options, [&](const JsonValue& given) {
    for (const auto& [key, value] : given.members()) {
      if (key != "seed" && key != "settings") json.key(key).raw(value.dump());
    }
  });
  return json.endObject().take();
}

}  // namespace

std::unique_ptr<Session> Session::create(std::string_view options) {
  auto session = std::make_unique<Session>();
  readJson(options, [&](const JsonValue& json) { session->begin(planOf(json), Effect::Follows); });
  return session;
}

std::unique_ptr<Session> Session::open(std::string_view save) {
  auto session = std::make_unique<Session>();
  readSave(save, session->dungeon_, session->history_);
  session->unsaved_ = UnsavedRecords(session->dungeon_, session->history_);
  return session;
}

std::unique_ptr<Session> Session::import(std::string_view map) {
  auto session = std::make_unique<Session>();
  Dungeon& dungeon = session->dungeon_;
  Work work(dungeon, {});
  dungeon.begin();
  std::string news = importMap(work, map);
  settleAreas(work);
  dungeon.finish("Import the map", SpaceId{1});
  dungeon.actions.back().news = std::move(news);
  checkIntegrity(dungeon);
  return session;
}

void Session::start(std::string_view command) {
  if (busy()) refuse("another command is still running");
  readJson(command, [&](const JsonValue& json) {
    const std::string name = json["command"].text();
    if (name == "undo" || name == "redo") json.allowOnly({"command"});
    if (name == "undo") {
      travel(history_.done, history_.undone, name);
    } else if (name == "redo") {
      travel(history_.undone, history_.done, name);
    } else if (name == "revise") {
      begin(planRevision(dungeon_, json, readScript(json)), Effect::Revises);
    } else {
      if (json.flag("instead") && stepsOfLatest() == 0) refuse("there is no action for this one to replace");
      begin(planOf(json), json.flag("instead") ? Effect::Replaces : Effect::Follows);
    }
  });
}

std::size_t Session::stepsOfLatest() const {
  const auto first = std::ranges::find(std::views::reverse(history_.done), false, &Change::revises);
  return first == history_.done.rend() ? 0 : first - history_.done.rbegin() + 1;
}

void Session::takeBackLatest() {
  if (dungeon_.actions.size() == 1) {
    dungeon_.swap(unmade_.emplace(unmaking(dungeon_)));
    return;
  }
  const std::size_t steps = stepsOfLatest();
  if (steps == 0) refuse("the latest action is too old to be changed");
  try {
    for (; stepsTakenBack_ < steps; ++stepsTakenBack_) travel(history_.done, history_.undone, "change it");
  } catch (const Refusal&) {
    putBackLatest();
    throw;
  }
}

void Session::putBackLatest() {
  if (unmade_) dungeon_.swap(*unmade_);
  for (; stepsTakenBack_ > 0; --stepsTakenBack_) travel(history_.undone, history_.done, "redo");
}

Change Session::asRevision(Change rerun) {
  const std::size_t steps = stepsTakenBack_;
  dungeon_.swap(rerun);
  putBackLatest();
  std::vector<const Change*> former;
  if (unmade_) former.push_back(&*unmade_);
  for (const Change& step : std::views::drop(history_.done, static_cast<std::ptrdiff_t>(history_.done.size() - steps)))
    former.push_back(&step);
  Change revision = revisionOf(dungeon_, std::move(rerun), former);
  dungeon_.swap(revision);
  return revision;
}

void Session::begin(Revision plan, Effect effect) {
  effect_ = effect;
  unmade_.reset();
  if (effect != Effect::Follows) takeBackLatest();
  plan_ = std::move(plan);
  Work& work = work_.emplace(dungeon_, std::move(plan_.script));
  work.dice.askOnlyFor(isPartysOwn);
  dungeon_.begin();
  try {
    readJson(plan_.command, [&](const JsonValue& json) {
      task_ = dungeon_.actions.empty() ? startDungeon(work, json) : startCommand(work, json);
    });
    if (!task_.step) settleAreas(work);
  } catch (...) {
    cancel();
    throw;
  }
  if (!task_.step) commit();
}

double Session::advance() {
  double progress = 1;
  try {
    if (busy()) progress = task_.step();
    if (work_ && progress >= 1) settleAreas(*work_);
  } catch (...) {
    cancel();
    throw;
  }
  if (busy() && progress >= 1) commit();
  return progress;
}

void Session::finish() {
  while (busy()) advance();
}

void Session::cancel() {
  if (!busy()) return;
  task_ = {};
  work_.reset();
  dungeon_.abandon();
  putBackLatest();
  unmade_.reset();
}

const Table* Session::tableOf(std::size_t roll) {
  if (!canRevise(dungeon_, roll) || dungeon_.log[roll].row == nullptr) return nullptr;
  const Table* table = dungeon_.log[roll].table;
  if (!table->rows.empty()) return table;
  // Run again as far as that roll, the action shows which table it reaches for.
  const Table* live = nullptr;
  trial_ = true;
  try {
    run(phrase(R"({{"command":"revise","roll":{},"ask":true}})", roll + 1));
  } catch (const DieNeeded& stop) {
    live = stop.table->id == table->id ? stop.table : nullptr;
  } catch (const Refusal&) {
    live = nullptr;
  }
  trial_ = false;
  return live;
}

std::size_t Session::run(std::string_view command) {
  const std::size_t actionsBefore = dungeon_.actions.size();
  start(command);
  finish();
  return dungeon_.actions.size() < actionsBefore ? dungeon_.log.size() : dungeon_.actions.back().firstRoll;
}

void Session::commit() {
  if (trial_) {
    cancel();
    return;
  }
  std::ranges::copy(plan_.rulings, std::back_inserter(dungeon_.log));
  Change change = dungeon_.finish(std::move(task_.label), task_.focus);
  Action& latest = dungeon_.actions.back();
  latest.news = std::move(task_.news);
  latest.soloLabel = std::move(task_.soloLabel);
  latest.revisions = static_cast<int>(plan_.rulings.size());
  if (dungeon_.actions.size() == 1) plan_.command = optionsAsRead(plan_.command, dungeon_.header);
  if (dungeon_.log.size() > latest.firstRoll) latest.command = std::move(plan_.command);
  task_ = {};
  std::vector<FallenDie> fallen = std::move(work_->fallen);
  work_.reset();
  if (effect_ == Effect::Revises) change = asRevision(std::move(change));
  fallen_ = std::move(fallen);
  stepsTakenBack_ = 0;
  unmade_.reset();

  const std::size_t steps = stepsTaken(dungeon_);
  unsaved_.mark(dungeon_, change, steps - 1);
  for (; !history_.undone.empty(); history_.undone.pop_back()) unsaved_.markStep(steps + history_.undone.size() - 2);
  // There is nothing before a dungeon's making to go back to.
  if (steps > 1) history_.done.push_back(std::move(change));
  // An action can be revised for as long as it is the latest.
  for (; history_.done.size() > std::max(limits::undoSteps, stepsOfLatest()); history_.done.pop_front())
    unsaved_.markStep(steps - history_.done.size());
  unsaved_.markTables(dungeon_, history_);
}

void Session::swapChecked(Change& change, std::string_view verb) {
  if (!change.action && dungeon_.actions.size() == 1) refuse("cannot {}, because the save's history is damaged", verb);
  dungeon_.swap(change);
  try {
    // The history may have come from a file, and is checked only when it is used.
    checkIntegrity(dungeon_, change);
  } catch (const Refusal& fault) {
    dungeon_.swap(change);
    refuse("cannot {}, because the save's history is damaged: {}", verb, fault.what());
  }
}

void Session::travel(std::deque<Change>& from, std::deque<Change>& to, std::string_view verb) {
  if (from.empty()) refuse("there is nothing to {}", verb);
  const std::size_t stepsBefore = stepsTaken(dungeon_);
  Change& change = from.back();
  swapChecked(change, verb);
  fallen_.clear();
  unsaved_.mark(dungeon_, change, std::min(stepsBefore, stepsTaken(dungeon_)));
  to.push_back(std::move(change));
  from.pop_back();
}

}  // namespace tenfoot
