#pragma once

#include <functional>
#include <memory>

#include "dungeon/work.h"
#include "procedures/procedure.h"
#include "support/json_fields.h"

// A command is a struct in the namespace `command`, with its name, its fields and start(). commands.cpp lists them all.
namespace tenfoot {

// A command that has been started.
struct Task {
  // What the log and the undo button call it.
  std::string label;
  SpaceId focus = SpaceId::None;
  // For long work: does a little more, and returns how far it has come, from 0 to exactly 1 when it is over.
  std::function<double()> step;
  // What came of it, where the map does not show that.
  std::string news;
  // See Action.
  std::string soloLabel;
};

// Holds any one of them.
class Command {
 public:
  template <typename Kind>
    requires requires { Kind::commandName; }
  Command(Kind kind) : held_(std::make_shared<Held<Kind>>(std::move(kind))) {}

  std::string_view name() const { return held_->name(); }
  // As members of the object that is being written.
  void write(JsonWriter& json) const { held_->write(json); }
  // Refuses what it cannot do. The work must outlive the task.
  Task start(Work& work) const { return held_->start(work); }

  // Null if it is another.
  template <typename Kind>
  const Kind* as() const {
    return name() == Kind::commandName ? &static_cast<const Held<Kind>&>(*held_).kind : nullptr;
  }

 private:
  struct Any {
    virtual ~Any() = default;
    virtual std::string_view name() const = 0;
    virtual void write(JsonWriter& json) const = 0;
    virtual Task start(Work& work) const = 0;
  };

  template <typename Kind>
  struct Held final : Any {
    explicit Held(Kind given) : kind(std::move(given)) {}
    std::string_view name() const override { return Kind::commandName; }
    void write(JsonWriter& json) const override { writeFields(json, kind); }
    Task start(Work& work) const override {
      // The rest alter the history, and are the session's own.
      if constexpr (requires { kind.start(work); }) return kind.start(work);
      return {};
    }
    Kind kind;
  };

  std::shared_ptr<const Any> held_;
};

// A command, with what any command may carry.
struct Request {
  Command command;
  // They are changed first, and stand or fall with it.
  SettingValues settings;
  Script script;
  // It takes the place of the latest action.
  bool instead = false;
};

// For the commands themselves.

// Each refuses an id that the dungeon lacks.
ExitId existing(const Dungeon& dungeon, ExitId id);
SpaceId existing(const Dungeon& dungeon, SpaceId id);
void expectFloor(const Dungeon& dungeon, int floor);
[[noreturn]] void refuseField(std::string_view key, std::string_view cause);

constexpr Range anyFloor{1, limits::floors};

// A procedure's id, or an object with its "text".
struct ProcedureCodec {
  static void read(const JsonValue& json, ProcedureChoice& choice);
  static void write(JsonWriter& json, const ProcedureChoice& choice);
};

// [x, y] in feet; two of those for a box, and any number for a path.
struct FeetCodec {
  static void read(const JsonValue& json, Point& point);
  static void read(const JsonValue& json, Box& box);
  static void read(const JsonValue& json, std::vector<Point>& path);
  static void write(JsonWriter& json, Point point);
  static void write(JsonWriter& json, const Box& box);
  static void write(JsonWriter& json, const std::vector<Point>& path);
};

}  // namespace tenfoot
