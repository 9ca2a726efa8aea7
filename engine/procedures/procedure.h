#pragma once

#include <span>
#include <string_view>

#include "dungeon/work.h"
#include "layout/shapes.h"

namespace tenfoot {

// A published way of rolling a dungeon. Any procedure can take up any unexplored exit.
struct Procedure {
  std::string_view id;
  std::string_view name;
  std::string_view credit;
  // Makes the first room, with its entrance.
  void (*begin)(Work& work);
  // Rolls what lies beyond an unexplored exit, which it must join to something, alter or remove.
  void (*explore)(Work& work, ExitId exit);
  // Rolls the contents of a room that is already drawn.
  void (*stock)(Work& work, SpaceId room);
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
const Procedure& procedureNamed(std::string_view id);
bool hasOwnProcedure(const Header& header, int floor);
const Procedure& procedureOn(const Dungeon& dungeon, int floor);
// The one that rolled the space.
const Procedure& procedureOf(const Dungeon& dungeon, SpaceId id);
// What rolls an unexplored exit unless the referee says otherwise: its floor's own, its chunk's, or the dungeon's.
const Procedure& procedureFor(const Dungeon& dungeon, ExitId id);

}  // namespace tenfoot
