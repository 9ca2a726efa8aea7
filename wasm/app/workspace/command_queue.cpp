#include "workspace/command_queue.h"

#include "dungeon/wording.h"
#include "host.h"

namespace tenfoot {
namespace {

constexpr const char* diceAddress = "dice";

// A command that is waiting for a real die, as the page keeps it.
struct Unfinished {
  std::size_t step = 0;
  std::string command;
  std::vector<int> faces;

  void declare(JsonFields& fields) {
    fields.required("step", step);
    fields.required("command", command);
    fields.required("faces", faces, {0, limits::sides});
  }
};

}  // namespace

void CommandQueue::add(Request request, Step whenDone) {
  later([this, running = Running{std::move(request), std::move(whenDone)}] {
    running_ = running;
    send();
  });
}

void CommandQueue::later(Step step, Step otherwise) { steps_.emplace_back(std::move(step), std::move(otherwise)); }

void CommandQueue::afterwards(Step step) {
  later([this, step = std::move(step)] {
    if (!running_) {
      step();
      return;
    }
    running_->whenDone = [first = std::move(running_->whenDone), step] {
      if (first) first();
      step();
    };
  });
}

bool CommandQueue::attempt(const Step& step) {
  try {
    if (step) step();
    return true;
  } catch (const Refusal& refusal) {
    cancel();
    owner_.refused(refusal);
    return false;
  }
}

bool CommandQueue::runQueued() {
  while (!steps_.empty()) {
    const Step step = std::move(steps_.front().first);
    steps_.pop_front();
    if (attempt(step)) continue;
    for (const auto& [dropped, otherwise] : std::exchange(steps_, {})) attempt(otherwise);
    return false;
  }
  return true;
}

void CommandQueue::orStopForDie(const Step& step) {
  try {
    step();
  } catch (const DieNeeded& need) {
    dieWanted_ = {tableTitle(*need.table), need.dice, need.die, need.previous};
    coming_.reset();
    progress_.reset();
    if (!running_) return;
    const std::deque<int>& faces = running_->request.script.faces;
    JsonWriter json;
    Range().write(json, Unfinished{stepsTaken(owner_.openSession()->dungeon()),
                                   writeRequest(running_->request),
                                   {faces.begin(), faces.end()}});
    host::keepForm(diceAddress, faces.empty() ? "" : json.take());
  }
}

void CommandQueue::send() {
  dieWanted_.reset();
  orStopForDie([this] {
    if (!running_) return;
    const bool creates = running_->request.command.as<command::Create>() != nullptr;
    if (creates) {
      coming_ = Session::create(running_->request);
    } else {
      owner_.openSession()->start(running_->request);
    }
    progress_ = 0;
    if (!creates && !owner_.openSession()->busy()) finish(false);
  });
}

void CommandQueue::advance(double deadline) {
  if (!progress_) return;
  attempt([&] {
    orStopForDie([&] {
      Session& session = coming_ ? *coming_ : *owner_.openSession();
      while (session.busy() && host::milliseconds() < deadline) progress_ = session.advance();
      if (!session.busy()) finish(true);
    });
  });
}

CommandQueue::Step CommandQueue::takeRunning() {
  if (facesEntered() > 0) host::keepForm(diceAddress, "");
  progress_.reset();
  dieWanted_.reset();
  std::optional<Running> running = std::exchange(running_, std::nullopt);
  return running ? std::move(running->whenDone) : Step();
}

void CommandQueue::finish(bool tookLong) {
  const Step whenDone = takeRunning();
  coming_ ? owner_.dungeonMade(std::move(coming_)) : owner_.commandEnded(tookLong);
  if (whenDone) whenDone();
}

void CommandQueue::cancel() {
  coming_.reset();
  takeRunning();
  if (owner_.openSession() == nullptr) return;
  owner_.openSession()->cancel();
  owner_.commandCancelled();
}

void CommandQueue::resend(const std::function<void(Script&)>& alter) {
  later([this, alter] {
    if (!running_ || !dieWanted_) return;
    alter(running_->request.script);
    send();
  });
}

void CommandQueue::enterFace(int face) {
  resend([face](Script& script) { script.faces.push_back(face); });
}

void CommandQueue::takeBackFace() {
  resend([](Script& script) {
    if (!script.faces.empty()) script.faces.pop_back();
  });
}

void CommandQueue::rollTheRest() {
  resend([](Script& script) { script.asks = false; });
}

std::optional<Request> CommandQueue::recallUnfinished() {
  const std::string kept = host::recallForm(diceAddress);
  if (kept.empty()) return std::nullopt;
  host::keepForm(diceAddress, "");
  Unfinished unfinished;
  readJson(kept, [&](const JsonValue& json) { readFields(json, unfinished); });
  if (unfinished.step != stepsTaken(owner_.openSession()->dungeon())) return std::nullopt;
  Request request = readRequest(unfinished.command);
  request.script.faces = {unfinished.faces.begin(), unfinished.faces.end()};
  return request;
}

}  // namespace tenfoot
