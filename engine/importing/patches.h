#pragma once

#include "importing/cell_tracer.h"

// Turning cells of any shape into outlines, which can have no holes.
namespace tenfoot {

// Gives the space as many of the free cells that belong with the first as one outline can go round.
std::vector<Cell> claimPatch(Owners& owners, Cell first, SpaceId id, std::size_t most,
                             const std::function<bool(Cell)>& belongs);

// For cells as large as squares. Where two soft sides meet, the corner is cut, so that steps become slopes.
Polygon outlineOfPatch(const Owners& owners, const std::vector<Cell>& cells,
                       const std::function<bool(Cell, Heading)>& isSoft);

}  // namespace tenfoot
