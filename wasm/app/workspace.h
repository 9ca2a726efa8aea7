#pragma once

#include <functional>

#include "commands/session.h"
#include "support/json_writer.h"

namespace tenfoot {

enum class SaveState : std::uint8_t { Saved, Saving, Unsaved };
inline Names namesOf(SaveState) {
  static constexpr std::array<std::string_view, 3> names{"saved", "saving", "unsaved"};
  return names;
}

struct LibraryEntry {
  std::string id;
  std::string name;
  std::string summary;
  std::string when;
  bool open = false;
};

struct Toast {
  std::string text;
  std::string actionLabel;
  std::function<void()> action;
  bool seen = false;
};

// What the map should bring into view next.
struct Sight {
  // Nothing stands for the whole floor.
  std::optional<Box> place;
  bool atOnce = false;
};

// A JSON command with its name filled in, for run().
JsonWriter command(std::string_view name);

// The open dungeon and what the referee is doing with it: all that the views share.
class Workspace {
 public:
  int floor = 1;
  SpaceId selected = SpaceId::None;
  std::optional<Sight> sight;
  Toast toast;
  std::vector<LibraryEntry> library;

  bool isOpen() const { return session_ != nullptr; }
  const Session& session() const { return *session_; }
  const Dungeon& dungeon() const { return session_->dungeon(); }
  // One differs whenever another dungeon is opened, the other whenever anything at all changes.
  int openings() const { return openings_; }
  int revision() const { return revision_; }

  // Each shows a refusal as a toast, and returns false.
  bool create(const std::string& options);
  bool run(JsonWriter& command);
  bool attempt(const std::function<void()>& deed);
  void startFresh();
  // Returns why not, or "".
  std::string open(const std::string& save, bool isNew);

  void explore(ExitId exit, std::string_view procedure = "");
  void undo();
  void redo();
  void show(SpaceId id);
  void showFloor(int number);
  void notify(std::string text) { toast = {std::move(text)}; }

  // Set while long work is under way.
  std::optional<double> progress() const { return progress_; }
  void cancel();
  // Spends a few milliseconds on long work and on saving. True if there is more to do.
  bool work();

  SaveState saveState() const;
  const std::string& saveProblem() const { return saveProblem_; }
  void setSaveState(SaveState state, const std::string& reason);

 private:
  void adopt(std::unique_ptr<Session> session, bool isNew);
  void changed();
  void advance(double deadline);
  void store(double deadline);

  std::unique_ptr<Session> session_;
  // A dungeon that is still being rolled; the open one stays until it is done.
  std::unique_ptr<Session> coming_;
  std::optional<double> progress_;
  SaveState saveState_ = SaveState::Saved;
  std::string saveProblem_;
  int openings_ = 0;
  int revision_ = 0;
};

}  // namespace tenfoot
