#pragma once

#include <deque>

#include "commands/session.h"

namespace tenfoot {

// The real die that a command is waiting for.
struct DieWanted {
  std::string purpose;
  Expression dice;
  int die = 0;
  std::string previous;
};

// Takes commands while a frame is being drawn, and runs them after it, so that nothing changes under the drawing. One
// may then stop for real dice, or take many frames.
class CommandQueue {
 public:
  using Step = std::function<void()>;

  class Owner {
   public:
    virtual ~Owner() = default;
    virtual Session* openSession() = 0;
    virtual void refused(const Refusal& refusal) = 0;
    virtual void commandEnded(bool tookLong) = 0;
    virtual void commandCancelled() = 0;
    virtual void dungeonMade(std::unique_ptr<Session> session) = 0;
  };

  explicit CommandQueue(Owner& owner) : owner_(owner) {}

  // Its script says whether it asks for real dice.
  void add(Request request, Step whenDone);
  // In its turn. If something before it is refused, it is dropped and `otherwise` runs.
  void later(Step step, Step otherwise = {});
  // When the command before it is over, which may be much later or never.
  void afterwards(Step step);
  // False if something was refused.
  bool runQueued();
  bool empty() const { return steps_.empty(); }

  // Set while long work is under way.
  std::optional<double> progress() const { return progress_; }
  // Does long work until the host's clock reaches the deadline.
  void advance(double deadline);
  void cancel();

  const std::optional<DieWanted>& dieWanted() const { return dieWanted_; }
  std::size_t facesEntered() const { return running_ ? running_->request.script.faces.size() : 0; }
  // 0 leaves the die to chance.
  void enterFace(int face);
  void takeBackFace();
  void rollTheRest();
  // The command whose real dice were being entered when the page was last left.
  std::optional<Request> recallUnfinished();

 private:
  struct Running {
    Request request;
    Step whenDone;
  };

  void resend(const std::function<void(Script&)>& alter);
  void send();
  void orStopForDie(const Step& step);
  void finish(bool tookLong);
  Step takeRunning();
  bool attempt(const Step& step);

  Owner& owner_;
  std::deque<std::pair<Step, Step>> steps_;
  std::optional<Running> running_;
  std::optional<DieWanted> dieWanted_;
  std::optional<double> progress_;
  // A dungeon that is still being rolled; the open one stays until it is done.
  std::unique_ptr<Session> coming_;
};

}  // namespace tenfoot
