#pragma once

#include <deque>
#include <memory>
#include <string_view>

#include "commands/commands.h"
#include "commands/revision.h"
#include "formats/save.h"

namespace tenfoot {

// An open dungeon with its undo history. Whatever refuses here leaves the dungeon as it was.
class Session {
 public:
  Session() = default;
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  // Starts making a dungeon, by a Create or from JSON options; advance() or finish() completes it.
  static std::unique_ptr<Session> create(const Request& request);
  static std::unique_ptr<Session> create(std::string_view options);
  static std::unique_ptr<Session> open(std::string_view save);
  // From Watabou's JSON, donjon's or Universal VTT.
  static std::unique_ptr<Session> import(std::string_view map);

  const Dungeon& dungeon() const { return dungeon_; }
  void borrowPictures(const Dungeon* lender) { dungeon_.lender = lender; }

  // Most commands are over at once; the rest leave the session busy.
  void start(const Request& request);
  void start(std::string_view json) { start(readRequest(json)); }
  bool busy() const { return work_.has_value(); }
  // Does a little more of a long command, and returns how far it has come, from 0 to 1.
  double advance();
  void finish();
  void cancel();
  // Starts and finishes a command, and returns where its rolls begin in the log.
  std::size_t run(const Request& request);
  std::size_t run(std::string_view json) { return run(readRequest(json)); }

  // The whole table that a roll of the latest action was made on, or null if it had none. An opened save has only rows.
  const Table* tableOf(std::size_t roll);

  // The steps that undo and redo would take, if any.
  const Change* undoable() const { return history_.done.empty() ? nullptr : &history_.done.back(); }
  const Change* redoable() const { return history_.undone.empty() ? nullptr : &history_.undone.back(); }

  // Where the latest command's dice fell, in the order dropped. Empty after undo, redo or opening a save.
  const std::vector<FallenDie>& fallenDice() const { return fallen_; }

  std::string save() const { return writeSave(dungeon_, history_); }
  // The records of the save that have changed since they were last taken, at most `most` of them.
  std::vector<Record> takeUnsaved(std::size_t most);
  bool hasUnsaved() const { return !unsaved_.empty(); }
  void markAllUnsaved() { unsaved_.markAll(dungeon_, history_); }

 private:
  // What the running command does to the latest action.
  enum class Effect : std::uint8_t { Follows, Replaces, Revises };

  void begin(const Request& request, Effect effect, std::vector<Roll> rulings = {});
  void revise(const command::Revise& revise, Script script);
  // How many steps of undo the latest action and its revisions make; 0 if they are not all there.
  std::size_t stepsOfLatest() const;
  void takeBackLatest();
  void putBackLatest();
  Change asRevision(Change rerun);
  void commit();
  void swapChecked(Change& change, std::string_view verb);
  void travel(std::deque<Change>& from, std::deque<Change>& to, std::string_view verb);

  Dungeon dungeon_;
  History history_;
  UnsavedRecords unsaved_;
  bool isStoredAsOlder_ = false;
  std::optional<Work> work_;
  Task task_;
  std::vector<FallenDie> fallen_;
  // The running command, as its action will keep it, and the log's record of its revisions.
  std::string command_;
  std::vector<Roll> rulings_;
  Effect effect_ = Effect::Follows;
  // How the latest action was taken back: by so many steps of undo or, if it made the dungeon, by this.
  std::size_t stepsTakenBack_ = 0;
  std::optional<Change> unmade_;
  // The running command is not to be kept.
  bool trial_ = false;
};

}  // namespace tenfoot
