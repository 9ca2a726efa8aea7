#include "commands/session.h"

#include "dungeon/integrity.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {

std::unique_ptr<Session> Session::create(std::string_view options) {
  auto session = std::make_unique<Session>();
  readJson(options, [&](const JsonValue& json) { session->begin(json, startDungeon); });
  return session;
}

std::unique_ptr<Session> Session::open(std::string_view save) {
  auto session = std::make_unique<Session>();
  readSave(save, session->dungeon_, session->history_);
  session->unsaved_ = UnsavedRecords(session->dungeon_, session->history_);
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
    } else {
      begin(json, startCommand);
    }
  });
}

void Session::begin(const JsonValue& json, Task (*starter)(Work&, const JsonValue&)) {
  Work& work = work_.emplace(dungeon_, readScript(json));
  dungeon_.begin();
  try {
    task_ = starter(work, json);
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
}

std::size_t Session::run(std::string_view command) {
  const std::size_t before = dungeon_.log.size();
  start(command);
  finish();
  return std::min(before, dungeon_.log.size());
}

const Action* Session::redoable() const {
  if (history_.undone.empty()) return nullptr;
  const auto& action = history_.undone.back().action;
  return action ? &*action : nullptr;
}

void Session::commit() {
  Change change = dungeon_.finish(std::move(task_.label), task_.focus);
  task_ = {};
  if (work_) fallen_ = std::move(work_->fallen);
  work_.reset();
  ++revision_;
  const std::size_t action = dungeon_.actions.size() - 1;
  unsaved_.mark(change, action, dungeon_.actions.back().firstRoll, dungeon_.log.size());
  for (; !history_.undone.empty(); history_.undone.pop_back()) unsaved_.markStep(action + history_.undone.size() - 1);
  // There is nothing before a dungeon's making to go back to.
  if (action > 0) history_.done.push_back(std::move(change));
  for (; history_.done.size() > limits::undoSteps; history_.done.pop_front()) {
    unsaved_.markStep(action + 1 - history_.done.size());
  }
  unsaved_.markTables(dungeon_, history_);
}

void Session::travel(std::deque<Change>& from, std::deque<Change>& to, std::string_view verb) {
  if (from.empty()) refuse("there is nothing to {}", verb);
  const std::size_t rollsBefore = dungeon_.log.size();
  const std::size_t actionsBefore = dungeon_.actions.size();
  Change& change = from.back();
  dungeon_.swap(change);
  try {
    // The history may have come from a file, and is checked only when it is used.
    checkIntegrity(dungeon_, change);
  } catch (const Refusal& fault) {
    dungeon_.swap(change);
    refuse("cannot {}, because the save's history is damaged: {}", verb, fault.what());
  }
  ++revision_;
  fallen_.clear();
  unsaved_.mark(change, std::min(actionsBefore, dungeon_.actions.size()), std::min(rollsBefore, dungeon_.log.size()),
                std::max(rollsBefore, dungeon_.log.size()));
  to.push_back(std::move(change));
  from.pop_back();
}

}  // namespace tenfoot
