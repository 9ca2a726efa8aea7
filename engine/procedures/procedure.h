#pragma once

#include <span>
#include <string_view>

#include "dungeon/work.h"
#include "layout/shapes.h"

namespace tenfoot {

// A way of rolling a dungeon. Any procedure can take up any unexplored exit.
struct Procedure {
  std::string_view id;
  std::string_view name;
  std::string_view credit;
  // Makes the first room, with its entrance.
  std::function<void(Work& work)> begin;
  // Rolls what lies beyond an unexplored exit, which it must join to something, alter or remove.
  std::function<void(Work& work, ExitId exit)> explore;
  // Rolls the contents of a room that is already drawn.
  std::function<void(Work& work, SpaceId room)> stock;
  // For one that stocks rooms together: the groups that these make, and the stocking of one.
  std::vector<std::vector<SpaceId>> (*groupsOf)(const Dungeon& dungeon, std::span<const SpaceId> rooms) = nullptr;
  void (*stockGroup)(Work& work, std::span<const SpaceId> rooms) = nullptr;
  // A room of about so many feet each way, where no table gives its shape.
  RoomPlan (*smallRoom)(const Work& work, int floor, int side) = [](const Work&, int, int side) {
    return RoomPlan{.sides = {side, side}};
  };
  // In rolling a whole dungeon, an exit counts as this many feet farther from its heart.
  int (*delayOf)(const Dungeon& dungeon, const Exit& exit) = [](const Dungeon&, const Exit&) { return 0; };
  // In square feet. Where a whole dungeon has more passage than this for each room, doors to rooms are added by
  // rulings; 0 for never. The switch, if there is one, allows that. Otherwise thick walls do.
  int passagePerRoom = 0;
  std::string_view compactSetting;
  // It drops many rooms at a time, and can be told where real dice fell.
  bool dropsDice = false;
  // For one whose secret doors exist only once they are searched for.
  void (*rollSecretDoor)(Work& work, SpaceId space) = nullptr;
  bool (*hasRolledSecretDoor)(const Dungeon& dungeon, SpaceId space) = [](const Dungeon&, SpaceId) { return true; };
};

std::span<const Procedure> allProcedures();
// Those, and then the dungeon's own.
std::vector<const Procedure*> proceduresIn(const Dungeon& dungeon);
const Procedure& procedureNamed(const Dungeon& dungeon, std::string_view id);

// What a command is to roll by: one that the dungeon knows, or the text of the referee's own. Empty for the usual one.
struct ProcedureChoice {
  std::string id;
  std::string text;

  ProcedureChoice() = default;
  ProcedureChoice(const char* known) : id(known) {}
  ProcedureChoice(std::string known, std::string own = "") : id(std::move(known)), text(std::move(own)) {}
  bool operator==(const ProcedureChoice&) const = default;
  bool empty() const { return id.empty() && text.empty(); }
  // The dungeon keeps a text from then on. Null if it is empty.
  const Procedure* takenInto(Dungeon& dungeon) const;
};

// What commands call the procedure of this text.
std::string keyOfProcedure(std::string_view text);
// Null if it is none of the referee's own.
const OwnProcedure* ownProcedure(const Dungeon& dungeon, std::string_view id);
bool hasOwnProcedure(const Header& header, int floor);
const Procedure& procedureOn(const Dungeon& dungeon, int floor);
// The one that rolled the space.
const Procedure& procedureOf(const Dungeon& dungeon, SpaceId id);
// What rolls an unexplored exit unless the referee says otherwise: its floor's own, its chunk's, or the dungeon's.
const Procedure& procedureFor(const Dungeon& dungeon, ExitId id);

}  // namespace tenfoot
