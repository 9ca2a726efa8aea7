#pragma once

#include <functional>

#include "commands/session.h"
#include "order.h"
#include "support/json_writer.h"

namespace tenfoot {

enum class SaveState : std::uint8_t { Saved, Saving, Unsaved };
inline Names namesOf(SaveState) {
  static constexpr std::array<std::string_view, 3> names{"saved", "saving", "unsaved"};
  return names;
}

// What the app is being used as. Only the first stores anything; Watching is a players' link or second window.
enum class Venue : std::uint8_t { App, Reading, Exploring, Generating, Watching };

inline Names namesOf(Venue) {
  static constexpr std::array<std::string_view, 5> names{"app", "reading", "exploring", "generating", "watching"};
  return names;
}

enum class Mode : std::uint8_t { Play, Editing, Revealing, Players };

// What the page knows of the browser.
struct Device {
  bool awake = false;
  bool persistent = false;
  bool updateReady = false;
};

struct LibraryEntry {
  std::string id;
  std::string name;
  std::string summary;
  std::string when;
  bool open = false;
  bool deleted = false;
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
  // Fill the view with it, where a lesser move would do.
  bool whole = false;
};

// A JSON command with its name filled in, for run().
JsonWriter command(std::string_view name);

// The open dungeon and what the referee is doing with it: all that the views share.
class Workspace {
 public:
  Venue venue = Venue::App;
  Mode mode = Mode::Play;
  Device device;
  int floor = 1;
  // It is always on that floor.
  SpaceId selected = SpaceId::None;
  std::optional<Sight> sight;
  Toast toast;
  std::vector<LibraryEntry> library;
  // While this is set, tapping a room puts it in this area or takes it out.
  AreaId assigning = AreaId::None;
  bool reportDue = false;
  // Dice that the map has yet to show landing.
  std::vector<FallenDie> fallen;
  std::string keyQuery;

  bool isOpen() const { return session_ != nullptr; }
  const Session& session() const { return *session_; }
  const Dungeon& dungeon() const { return session_->dungeon(); }
  // What may be put on screen: in solo play, only what the party knows. It has the dungeon's own ids.
  const Dungeon& shown() const { return known_ ? *known_ : dungeon(); }
  // What the table may be shown. It has ids of its own.
  const Dungeon& players() const;
  bool showsPlayers() const { return mode == Mode::Players || venue == Venue::Watching; }
  // The toast's text, unless the table is looking.
  std::string message() const { return mode == Mode::Players ? "" : toast.text; }
  // Whether the referee's tools are on offer.
  bool referees() const { return !solo() && venue != Venue::Reading; }
  bool hasAreasDue() const { return hasAreasDue_ && venue != Venue::Reading; }
  bool solo() const { return known_ != nullptr; }
  bool inPlay() const { return solo() || dungeon().header.party.space != SpaceId::None; }
  Settings settings() const { return dungeon().settings(); }
  const Table* tableOf(std::size_t roll) { return session_->tableOf(roll); }
  // One differs whenever another dungeon is opened, the other whenever anything at all changes.
  int openings() const { return openings_; }
  int revision() const { return revision_; }
  // Differs whenever shown() is another object.
  int showings() const { return showings_; }

  // Each shows a refusal as a toast, and returns false.
  bool create(const std::string& options);
  // It may finish later, after long work or real dice.
  bool run(JsonWriter& command, std::function<void()> whenDone = {});
  // For a whole command in JSON, which the map follows.
  bool runJson(const std::string& json);
  // For the party's commands, which the map follows.
  bool play(JsonWriter command);
  bool attempt(const std::function<void()>& deed);
  // At once or, if a command is waiting for long work or real dice, when it has been done.
  void afterwards(std::function<void()> deed);
  void startFresh();
  // A save, or another generator's map. Returns why not, or "".
  std::string open(const std::string& save, bool isNew);

  void explore(ExitId exit, std::string_view procedure = "");
  void undo() { travel(Way::Undo); }
  void redo() { travel(Way::Redo); }
  void show(SpaceId id);
  // What the latest action made or touched.
  void showLatest();
  void showFloor(int number);
  // What the latest action came to, in words that may be shown.
  std::string outcome() const;
  void notify(std::string text) { toast = {std::move(text)}; }

  // Set while a command waits for a real die.
  std::optional<Order::Request> dieWanted() const { return order_.request; }
  std::size_t facesEntered() const { return order_.faces.size(); }
  // 0 leaves the die to chance.
  void enterFace(int face);
  void takeBackFace();
  void rollTheRest();
  // Takes up the real dice that were being entered when the page was last left.
  void resumeDice();

  // Set while long work is under way.
  std::optional<double> progress() const { return progress_; }
  void cancel();
  // Spends a few milliseconds on long work and on saving. True if there is more to do.
  bool work();

  // Hands the page all that it has yet to store.
  void storeAll();
  SaveState saveState() const;
  const std::string& saveProblem() const { return saveProblem_; }
  void setSaveState(SaveState state, const std::string& reason);

 private:
  enum class Way : std::uint8_t { Undo, Redo };

  void adopt(std::unique_ptr<Session> session, bool isNew);
  bool place(Order order);
  bool send();
  bool carryOut(const std::function<void()>& step);
  void finishOrder();
  void keepDice() const;
  Order takeOrder();
  void travel(Way way, bool mayEndSolo = false);
  std::string labelOf(const Action& action) const;
  void changed();
  void advance(double deadline);
  void store(double deadline);
  bool hasUnstored() const { return venue == Venue::App && session_ && session_->hasUnsaved(); }

  std::unique_ptr<Session> session_;
  // A dungeon that is still being rolled; the open one stays until it is done.
  std::unique_ptr<Session> coming_;
  std::unique_ptr<Dungeon> known_;
  // Made when it is first asked for.
  mutable std::unique_ptr<Dungeon> players_;
  std::vector<std::unique_ptr<Dungeon>> retired_;
  Order order_;
  std::optional<double> progress_;
  SaveState saveState_ = SaveState::Saved;
  std::string saveProblem_;
  bool hasAreasDue_ = false;
  int openings_ = 0;
  int roomsBefore_ = 0;
  std::uint32_t firstNewSpace_ = 1;
  int revision_ = 0;
  int showings_ = 0;
};

}  // namespace tenfoot
