#include "commands/session.h"

#include "adventure/adventure.h"
#include "commands/growth_commands.h"
#include "dungeon/integrity.h"
#include "encounters/encounter.h"
#include "factions/areas.h"
#include "importing/foreign_map.h"
#include "play/memories.h"
#include "play/solo_log.h"
#include "stocking/conversion.h"
#include "stocking/treasure_aim.h"
#include "support/json_reader.h"
#include "support/json_writer.h"
#include "support/text.h"

namespace tenfoot {

namespace {

// What follows from any command.
void settle(Work& work) {
  settleEncounters(work);
  convertToChosenRules(work);
  extendAdventure(work);
  settleAreas(work);
  settleTreasure(work);
  keepAdventureTrue(work);
  if (work.restocking) rememberAsItWas(work);
}

}  // namespace

std::unique_ptr<Session> Session::create(const Request& request) {
  auto session = std::make_unique<Session>();
  session->begin(request, Effect::Follows);
  return session;
}

std::unique_ptr<Session> Session::create(std::string_view options) { return create(readOptions(options)); }

std::unique_ptr<Session> Session::open(std::string_view save) {
  auto session = std::make_unique<Session>();
  const int version = readSave(save, session->dungeon_, session->history_);
  session->unsaved_ = UnsavedRecords(session->dungeon_, session->history_);
  session->isStoredAsOlder_ = version < saveVersion;
  return session;
}

std::unique_ptr<Session> Session::import(std::string_view map) {
  auto session = std::make_unique<Session>();
  Dungeon& dungeon = session->dungeon_;
  Work work(dungeon, {});
  dungeon.begin();
  std::string news = importMap(work, map);
  dungeon.header.settings["adventure"] = "off";
  settleAreas(work);
  dungeon.finish("Import the map", SpaceId{1});
  dungeon.actions.back().news = std::move(news);
  checkIntegrity(dungeon);
  return session;
}

void Session::start(const Request& request) {
  if (busy()) refuse("another command is still running");
  if (request.command.as<command::Undo>() != nullptr) {
    travel(history_.done, history_.undone, "undo");
  } else if (request.command.as<command::Redo>() != nullptr) {
    travel(history_.undone, history_.done, "redo");
  } else if (const auto* revising = request.command.as<command::Revise>()) {
    revise(*revising, request.script);
  } else {
    if (request.instead && stepsOfLatest() == 0) refuse("there is no action for this one to replace");
    begin(request, request.instead ? Effect::Replaces : Effect::Follows);
  }
}

void Session::revise(const command::Revise& revise, Script script) {
  Revision revision = planRevision(dungeon_, revise);
  const std::string& kept = dungeon_.actions.back().command;
  Request again = dungeon_.actions.size() == 1 ? readOptions(kept) : readRequest(kept);
  if (const auto* create = again.command.as<command::Create>()) {
    // A migration may have added a setting since.
    command::Create migrated = *create;
    migrated.settings = dungeon_.header.settings;
    again.command = std::move(migrated);
  }
  again.script = std::move(script);
  again.script.former = std::move(revision.former);
  begin(again, Effect::Revises, std::move(revision.rulings));
}

std::vector<Record> Session::takeUnsaved(std::size_t most) {
  // One version's records cannot be mixed with another's, so the first change rewrites them all.
  if (!unsaved_.empty() && std::exchange(isStoredAsOlder_, false)) markAllUnsaved();
  return unsaved_.take(dungeon_, history_, most);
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

void Session::begin(const Request& request, Effect effect, std::vector<Roll> rulings) {
  // It is run as it will be kept, so it meets the same limits whoever gave it, and a revision runs the same command.
  command_ = writeRequest(request);
  const Request kept = request.command.as<command::Create>() != nullptr ? readOptions(command_) : readRequest(command_);
  effect_ = effect;
  rulings_ = std::move(rulings);
  unmade_.reset();
  if (effect != Effect::Follows) takeBackLatest();
  Work& work = work_.emplace(dungeon_, request.script);
  work.dice.askOnlyFor(isPartysOwn);
  dungeon_.begin();
  try {
    for (const auto& [key, value] : kept.settings) dungeon_.header.settings[key] = value;
    task_ = kept.command.start(work);
    if (!task_.step) settle(work);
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
    if (work_ && progress >= 1) settle(*work_);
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
    run({.command = command::Revise{static_cast<int>(roll) + 1}, .script = {.asks = true}});
  } catch (const DieNeeded& stop) {
    live = stop.table->id == table->id ? stop.table : nullptr;
  } catch (const Refusal&) {
    live = nullptr;
  }
  trial_ = false;
  return live;
}

std::size_t Session::run(const Request& request) {
  const std::size_t actionsBefore = dungeon_.actions.size();
  start(request);
  finish();
  return dungeon_.actions.size() < actionsBefore ? dungeon_.log.size() : dungeon_.actions.back().firstRoll;
}

void Session::commit() {
  if (trial_) {
    cancel();
    return;
  }
  std::ranges::copy(rulings_, std::back_inserter(dungeon_.log));
  Change change = dungeon_.finish(std::move(task_.label), task_.focus);
  Action& latest = dungeon_.actions.back();
  latest.news = std::move(task_.news);
  latest.soloLabel = std::move(task_.soloLabel);
  latest.revisions = static_cast<int>(rulings_.size());
  if (dungeon_.log.size() > latest.firstRoll) latest.command = std::move(command_);
  task_ = {};
  std::vector<FallenDie> fallen = std::move(work_->drop.fallen);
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
