#pragma once

#include <memory>
#include <tuple>

#include "dungeon/adventure.h"
#include "dungeon/area.h"
#include "dungeon/chart_records.h"
#include "dungeon/exit.h"
#include "dungeon/memory.h"
#include "dungeon/own_records.h"
#include "dungeon/space.h"
#include "dungeon/visit.h"

namespace tenfoot {

template <typename Key, typename Value>
struct RecordKind {
  using Id = Key;
  // Its list in a save.
  std::string_view section;
};

template <typename... Kinds>
struct RecordKinds : Kinds... {
  template <template <typename> class Holder>
  using Each = std::tuple<Holder<typename Kinds::Id>...>;

  // The visitor is given an id of each kind, for its type, and the kind's section.
  template <typename Visitor>
  constexpr void forEach(Visitor visit) const {
    (visit(typename Kinds::Id{}, Kinds::section), ...);
  }
};

template <typename... Kinds>
RecordKinds(Kinds...) -> RecordKinds<Kinds...>;

// All that a dungeon keeps by id. A line here has a kind stored, undone, revised, saved and copied into links, and
// keeps it from the players. Its fields are listed in formats/save_fields.cpp.
constexpr RecordKinds recordKinds{
    RecordKind<SpaceId, Space>{"spaces"},
    RecordKind<ExitId, Exit>{"exits"},
    RecordKind<AreaId, Area>{"areas"},
    RecordKind<MemoryId, Memory>{"memories"},
    RecordKind<ChartId, Chart>{"charts"},
    RecordKind<ChartedId, Charted>{"charted"},
    RecordKind<SituationId, Situation>{"situations"},
    RecordKind<RoleId, Role>{"roles"},
    RecordKind<DoorId, Door>{"doors"},
    RecordKind<WanderingId, Wandering>{"wandering"},
    RecordKind<VisitId, Visit>{"visits"},
    RecordKind<RosterId, Roster>{"rosters"},
    RecordKind<ProcedureId, OwnProcedure>{"procedures"},
    RecordKind<ScanId, Scan>{"pictures"},
};

template <typename Id, typename Value>
Value recordWith(const RecordKind<Id, Value>&);
template <typename Id>
using RecordOf = decltype(recordWith<Id>(recordKinds));

template <template <typename> class Holder>
using OnePerKind = std::remove_const_t<decltype(recordKinds)>::Each<Holder>;

// A null image is a record that does not exist.
template <typename Id>
using Images = std::vector<std::pair<Id, std::unique_ptr<RecordOf<Id>>>>;

}  // namespace tenfoot
