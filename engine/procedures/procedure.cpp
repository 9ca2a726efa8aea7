#include "procedures/procedure.h"

#include "procedures/d6/d6.h"
#include "procedures/kilodungeon/kilodungeon.h"
#include "procedures/osric/osric.h"
#include "support/text.h"

namespace tenfoot {

std::span<const Procedure> allProcedures() {
  static constexpr std::array procedures{osric::procedure, d6::procedure, kilodungeon::procedure};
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
  const bool hasOwn = floor <= std::ssize(header.floors) && !header.floors[floor - 1].procedure.empty();
  return procedureNamed(hasOwn ? header.floors[floor - 1].procedure : header.procedure);
}

}  // namespace tenfoot
