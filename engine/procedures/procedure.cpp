#include "procedures/procedure.h"

#include "procedures/d6/d6.h"
#include "procedures/dice_drop/dice_drop.h"
#include "procedures/kilodungeon/kilodungeon.h"
#include "procedures/osric/osric.h"
#include "procedures/written/written.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// One of the referee's own, which holds all that its Procedure refers to.
class Written : public Procedure {
 public:
  explicit Written(OwnProcedure own) : own_(std::move(own)) {
    id = own_.key;
    name = own_.name;
    begin = [this](Work& work) { written::begin(work, recipe()); };
    explore = [this](Work& work, ExitId exit) { written::explore(work, recipe(), exit); };
    stock = [this](Work& work, SpaceId room) { written::stock(work, recipe(), room); };
  }

 private:
  const written::Recipe& recipe() { return recipe_ ? *recipe_ : recipe_.emplace(written::readRecipe(own_.text)); }

  OwnProcedure own_;
  std::optional<written::Recipe> recipe_;
};

}  // namespace
bool hasOwnProcedure(const Header& header, int floor) {
  return floor <= std::ssize(header.floors) && !header.floors[floor - 1].procedure.empty();
}

std::span<const Procedure> allProcedures() {
  static const std::array procedures{osric::procedure(), d6::procedure(), dice_drop::procedure(),
                                     kilodungeon::procedure()};
  return procedures;
}

std::string keyOfProcedure(std::string_view text) {
  return phrase("own-{:08x}", static_cast<std::uint32_t>(tagOf(text)));
}

const OwnProcedure* ownProcedure(const Dungeon& dungeon, std::string_view id) {
  for (const ProcedureId own : dungeon.idsFrom(ProcedureId{})) {
    if (dungeon[own].key == id) return &dungeon[own];
  }
  return nullptr;
}

std::vector<const Procedure*> proceduresIn(const Dungeon& dungeon) {
  std::vector<const Procedure*> procedures;
  for (const Procedure& procedure : allProcedures()) procedures.push_back(&procedure);
  for (const ProcedureId own : dungeon.idsFrom(ProcedureId{}))
    procedures.push_back(&procedureNamed(dungeon, dungeon[own].key));
  return procedures;
}

const Procedure& procedureNamed(const Dungeon& dungeon, std::string_view id) {
  for (const Procedure& procedure : allProcedures()) {
    if (procedure.id == id) return procedure;
  }
  if (const OwnProcedure* own = ownProcedure(dungeon, id)) {
    std::shared_ptr<const Procedure>& known = dungeon.archive.procedures[own->key];
    if (!known) known = std::make_shared<Written>(*own);
    return *known;
  }
  std::vector<std::string> ids;
  for (const Procedure* procedure : proceduresIn(dungeon)) ids.emplace_back(procedure->id);
  refuse("there is no procedure {}; choose {}", excerpt(id), listed(ids, "or"));
}

const Procedure* ProcedureChoice::takenInto(Dungeon& dungeon) const {
  if (text.empty()) return id.empty() ? nullptr : &procedureNamed(dungeon, id);
  const std::string key = keyOfProcedure(text);
  if (ownProcedure(dungeon, key) == nullptr) {
    const std::vector<ProcedureId> held = dungeon.idsFrom(ProcedureId{});
    if (held.size() >= limits::ownProcedures)
      refuse("a dungeon holds at most {} procedures of your own", limits::ownProcedures);
    const written::Recipe recipe = written::readRecipe(text);
    dungeon.replace(ProcedureId{held.empty() ? 1 : numberOf(held.back()) + 1}, {key, recipe.name, recipe.author, text});
  }
  return &procedureNamed(dungeon, key);
}

const Procedure& procedureOn(const Dungeon& dungeon, int floor) {
  const Header& header = dungeon.header;
  return procedureNamed(dungeon,
                        hasOwnProcedure(header, floor) ? header.floors[floor - 1].procedure : header.procedure);
}

const Procedure& procedureOf(const Dungeon& dungeon, SpaceId id) {
  const std::string& own = dungeon[id].chunk.procedure;
  return procedureNamed(dungeon, own.empty() ? dungeon.header.procedure : own);
}

const Procedure& procedureFor(const Dungeon& dungeon, ExitId id) {
  const Space& from = dungeon[dungeon[id].from];
  const int floor = from.floor + dungeon[id].drop;
  const bool byChunk = floor == from.floor && from.chunk.number > 0 && !hasOwnProcedure(dungeon.header, floor);
  return byChunk ? procedureNamed(dungeon, from.chunk.procedure) : procedureOn(dungeon, floor);
}

}  // namespace tenfoot
