#pragma once

#include <cstdint>

namespace tenfoot {

// Ids count from 1, and a removed thing's id is not used again.
enum class SpaceId : std::uint32_t { None = 0, Outside = 0xFFFFFFFF };
enum class ExitId : std::uint32_t { None = 0 };
enum class AreaId : std::uint32_t { None = 0 };
enum class ContentId : std::uint32_t { None = 0 };
enum class RoleId : std::uint32_t { None = 0 };
// Each of these has the number of the space that it is of.
enum class MemoryId : std::uint32_t {};
enum class ChartedId : std::uint32_t {};
enum class ChartId : std::uint32_t { Only = 1 };
enum class RosterId : std::uint32_t { Only = 1 };
enum class VisitId : std::uint32_t {};
// This has the number of its exit, and the next two that of their floor.
enum class DoorId : std::uint32_t {};
enum class WanderingId : std::uint32_t {};
enum class ScanId : std::uint32_t {};
enum class ProcedureId : std::uint32_t {};
// After the whole dungeon's come those of a megadungeon's floors.
enum class SituationId : std::uint32_t { None = 0, Whole = 1 };

template <typename Id>
constexpr std::uint32_t numberOf(Id id) {
  return static_cast<std::uint32_t>(id);
}

}  // namespace tenfoot
