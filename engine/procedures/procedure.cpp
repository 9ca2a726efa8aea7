#include "procedures/procedure.h"

#include "procedures/d6/d6.h"
#include "procedures/dice_drop/dice_drop.h"
#include "procedures/kilodungeon/kilodungeon.h"
#include "procedures/osric/osric.h"
#include "support/text.h"

namespace tenfoot {
bool hasOwnProcedure(const Header& header, int floor) {
  return floor <= std::ssize(header.floors) && !header.floors[floor - 1].procedure.empty();
}

std::span<const Procedure> allProcedures() {
  static constexpr std::array procedures{osric::procedure, d6::procedure, dice_drop::procedure, kilodungeon::procedure};
  return procedures;
}

const Procedure& procedureNamed(std::string_view id) {
  std::vector<std::string> ids;
  for (const Procedure& procedure : allProcedures()) {
    if (procedure.id == id) return procedure;
    ids.emplace_back(procedure.id);
  }
  refuse("there is no procedure {}; choose {}", excerpt(id), listed(ids, "or"));
}

const Procedure& procedureOn(const Dungeon& dungeon, int floor) {
  const Header& header = dungeon.header;
  return procedureNamed(hasOwnProcedure(header, floor) ? header.floors[floor - 1].procedure : header.procedure);
}

const Procedure& procedureOf(const Dungeon& dungeon, SpaceId id) {
  const std::string& own = dungeon[id].chunk.procedure;
  return procedureNamed(own.empty() ? dungeon.header.procedure : own);
}

const Procedure& procedureFor(const Dungeon& dungeon, ExitId id) {
  const Space& from = dungeon[dungeon[id].from];
  const int floor = from.floor + dungeon[id].drop;
  const bool byChunk = floor == from.floor && from.chunk.number > 0 && !hasOwnProcedure(dungeon.header, floor);
  return byChunk ? procedureNamed(from.chunk.procedure) : procedureOn(dungeon, floor);
}

}  // namespace tenfoot
