#include "commands/session.h"

#include "dungeon/integrity.h"
#include "importing/importing.h"
#include "living/areas.h"
#include "support/json_reader.h"
#include "support/json_writer.h"
#include "support/text.h"

namespace tenfoot {

namespace {

// Parts a command from the dice that any command may carry.
Revision planOf(const JsonValue& json) {
  return {json.dumpWithout({"faces", "pick", "ask", "commonDice", "instead"}), readScript(json)};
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
  readJson(options, [&](const JsonValue& json) { session->begin(planOf(json), false); });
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
      begin(planRevision(dungeon_, json, readScript(json)), true);
    } else {
      if (json.flag("instead") && undoable() == nullptr) refuse("there is no action for this one to replace");
      begin(planOf(json), json.flag("instead"));
    }
  });
}

void Session::takeBackLatest() {
  if (dungeon_.actions.size() == 1) {
    dungeon_.swap(replaced_.emplace(unmaking(dungeon_)));
    return;
  }
  if (history_.done.empty()) refuse("the latest action is too old to be changed");
  swapChecked(history_.done.back(), "change it");
  replaced_ = std::move(history_.done.back());
  history_.done.pop_back();
}

void Session::begin(Revision plan, bool replacesLatest) {
  if (replacesLatest) takeBackLatest();
  plan_ = std::move(plan);
  Work& work = work_.emplace(dungeon_, std::move(plan_.script));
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
  if (!replaced_) return;
  dungeon_.swap(*replaced_);
  if (dungeon_.actions.size() > 1) history_.done.push_back(std::move(*replaced_));
  replaced_.reset();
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

const Action* Session::redoable() const {
  if (history_.undone.empty()) return nullptr;
  const auto& action = history_.undone.back().action;
  return action ? &*action : nullptr;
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
  latest.revisions = static_cast<int>(plan_.rulings.size());
  if (dungeon_.actions.size() == 1) plan_.command = optionsAsRead(plan_.command, dungeon_.header);
  if (dungeon_.log.size() > latest.firstRoll) latest.command = std::move(plan_.command);
  task_ = {};
  if (work_) fallen_ = std::move(work_->fallen);
  work_.reset();
  ++revision_;
  const std::size_t action = dungeon_.actions.size() - 1;
  unsaved_.mark(change, action, dungeon_.actions.back().firstRoll, dungeon_.log.size());
  if (const auto old = std::exchange(replaced_, std::nullopt))
    unsaved_.mark(*old, action, latest.firstRoll, latest.firstRoll + old->rolls.size());
  for (; !history_.undone.empty(); history_.undone.pop_back()) unsaved_.markStep(action + history_.undone.size() - 1);
  // There is nothing before a dungeon's making to go back to.
  if (action > 0) history_.done.push_back(std::move(change));
  for (; history_.done.size() > limits::undoSteps; history_.done.pop_front()) {
    unsaved_.markStep(action + 1 - history_.done.size());
  }
  unsaved_.markTables(dungeon_, history_);
}

void Session::swapChecked(Change& change, std::string_view verb) {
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
  const std::size_t rollsBefore = dungeon_.log.size();
  const std::size_t actionsBefore = dungeon_.actions.size();
  Change& change = from.back();
  swapChecked(change, verb);
  ++revision_;
  fallen_.clear();
  unsaved_.mark(change, std::min(actionsBefore, dungeon_.actions.size()), std::min(rollsBefore, dungeon_.log.size()),
                std::max(rollsBefore, dungeon_.log.size()));
  to.push_back(std::move(change));
  from.pop_back();
}

}  // namespace tenfoot
