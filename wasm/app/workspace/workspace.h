#pragma once

#include <functional>

#include "commands/session.h"
#include "workspace/autosave.h"
#include "workspace/command_queue.h"

namespace tenfoot {

// What the app is being used as. Only the first stores anything; Watching is a players' link or second window.
enum class Usage : std::uint8_t { App, Reading, Exploring, Generating, Watching };

inline Names namesOf(Usage) {
  static constexpr std::array<std::string_view, 5> names{"app", "reading", "exploring", "generating", "watching"};
  return names;
}

enum class Mode : std::uint8_t { Play, Editing, Revealing, Players };

// What comes next while the party is outside.
enum class Interlude : std::uint8_t { None, Restocking, Entering };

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

// What the library holds besides dungeons.
struct Kept {
  enum class Kind : std::uint8_t { Theme, Procedure };
  Kind kind = Kind::Theme;
  std::string name;
  // That of its file.
  std::string text;
};
inline Names namesOf(Kept::Kind) {
  static constexpr std::array<std::string_view, 2> names{"theme", "procedure"};
  return names;
}

struct Toast {
  std::string text;
  std::string actionLabel;
  std::function<void()> action;
  bool seen = false;
};

// What the map should bring into view next.
struct CameraTarget {
  // Nothing stands for the whole floor.
  std::optional<Box> place;
  bool atOnce = false;
  // Fill the view with it, where a lesser move would do.
  bool whole = false;
};

// Where the app's new dungeons start otherwise than the command line's.
SettingValues withAppDefaults(SettingValues settings);

// The open dungeon, and the part of it that the referee is looking at: all that the views share. It is free of Dear
// ImGui and the browser, and is tested natively.
class Workspace : CommandQueue::Owner {
 public:
  Usage usage = Usage::App;
  Mode mode = Mode::Play;
  Device device;
  int floor = 1;
  // It is always on that floor.
  SpaceId selected = SpaceId::None;
  std::optional<CameraTarget> cameraTarget;
  Toast toast;
  std::vector<LibraryEntry> library;
  std::vector<Kept> kept;
  // While this is set, tapping a room puts it in this area or takes it out.
  AreaId assigning = AreaId::None;
  // The address of a sheet that is to be opened. See sheets/addresses.h.
  std::string sheetDue;
  // Something has happened to the party, so its room's panel must be seen.
  bool roomDue = false;
  // The editor is to ask for the two taps that set a picture's scale.
  bool scaleDue = false;
  // For the party's tries at a door.
  int bonus = 0;
  // Dice that the map has yet to show landing.
  std::vector<FallenDie> fallen;
  std::string keyQuery;
  // In a second window: it has only the pictures of the referee's dungeon.
  Dungeon lentPictures;

  CommandQueue commands{*this};
  Autosave autosave;

  bool isOpen() const { return session_ != nullptr; }
  const Session& session() const { return *session_; }
  const Dungeon& dungeon() const { return session_->dungeon(); }
  // What may be put on screen: in solo play, only what the party knows. It has the dungeon's own ids.
  const Dungeon& shown() const { return known_ ? *known_ : dungeon(); }
  // What the table may be shown. It has ids of its own.
  const Dungeon& players() const;
  bool showsPlayers() const { return mode == Mode::Players || usage == Usage::Watching; }
  // The toast's text, unless the table is looking.
  std::string message() const { return mode == Mode::Players ? "" : toast.text; }
  // Whether the referee's tools are on offer.
  bool referees() const { return !solo() && usage != Usage::Reading; }
  Interlude interlude() const { return usage == Usage::Reading ? Interlude::None : interlude_; }
  bool solo() const { return known_ != nullptr; }
  const Party& party() const { return dungeon().header.party; }
  bool isPartyInside() const { return party().space != SpaceId::None; }
  bool inPlay() const { return solo() || isPartyInside(); }
  Settings settings() const { return dungeon().settings(); }
  const Table* tableOf(std::size_t roll) { return session_->tableOf(roll); }
  // One differs whenever another dungeon is opened, the other whenever anything at all changes.
  int openings() const { return openings_; }
  int revision() const { return revision_; }
  // Differs whenever shown() is another object.
  int showings() const { return showings_; }

  // Each queues a command, and a refusal comes as a toast. They return false only if the dungeon is read-only.
  bool run(Request request, std::function<void()> whenDone = {});
  bool run(Command command, std::function<void()> whenDone = {}) {
    return run(Request{std::move(command)}, std::move(whenDone));
  }
  // For the party's commands, which the map follows. The sheet at the address is then opened.
  bool play(Request request, std::string sheet = "");
  // For one that throws text away, where a sheet covers the undo button.
  bool runWithUndo(Command command);
  // Shows a refusal as a toast, and returns false.
  bool attempt(const std::function<void()>& step);

  void startFresh();
  // A save, or another generator's map. Returns why not, or "".
  std::string open(const std::string& save, bool isNew);

  int bareRooms() const;

  void explore(ExitId exit, const ProcedureChoice& procedure = {});
  // What rolls on from it until there is a room or a choice.
  Command rollingOn(ExitId exit) const;
  void undo() {
    commands.later([this] { travel(Way::Undo); });
  }
  void redo() {
    commands.later([this] { travel(Way::Redo); });
  }
  void show(SpaceId id);
  // What the latest action made or touched.
  void showLatest();
  void showFloor(int number);
  // What the latest action came to, in words that may be shown.
  std::string outcome() const;
  void notify(std::string text) { toast = {std::move(text)}; }

  // Takes up the real dice that were being entered when the page was last left.
  void resumeDice();
  void cancel() {
    commands.later([this] { commands.cancel(); });
  }

  // Between frames: runs what is queued, and spends a few milliseconds on long work and on saving. True if another
  // frame is needed.
  bool work();
  // Hands the page all that it has yet to store.
  void storeAll();

 private:
  bool partyGoesThrough(ExitId exit) const;
  enum class Way : std::uint8_t { Undo, Redo };

  Session* openSession() override { return session_.get(); }
  void refused(const Refusal& refusal) override;
  void commandEnded(bool tookLong) override;
  void commandCancelled() override { changed(); }
  void dungeonMade(std::unique_ptr<Session> session) override { adopt(std::move(session), true); }

  void adopt(std::unique_ptr<Session> session, bool isNew);
  void travel(Way way, bool mayEndSolo = false);
  std::string labelOf(const Action& action) const;
  void changed();

  std::unique_ptr<Session> session_;

  std::unique_ptr<Dungeon> known_;
  // Made when it is first asked for.
  mutable std::unique_ptr<Dungeon> players_;

  Interlude interlude_ = Interlude::None;
  int openings_ = 0;
  int roomsBefore_ = 0;
  std::uint32_t firstNewSpace_ = 1;
  int revision_ = 0;
  int showings_ = 0;
};

}  // namespace tenfoot
