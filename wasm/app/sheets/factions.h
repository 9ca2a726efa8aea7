#pragma once

#include "sheets/sheets.h"
#include "workspace/offers.h"

// Areas, their factions, and restocking.
namespace tenfoot {

Page areasSheet(Workspace& workspace);
Page areaSheet(Workspace& workspace, AreaId id);
Page factionSheet(Workspace& workspace, AreaId id);
// For a room: which area it is in.
Page holderSheet(Workspace& workspace, SpaceId room);
Page restockSheet(Workspace& workspace);
// What the latest restocking did.
Page changesSheet(Workspace& workspace);

// A row with the area's badge.
bool areaRow(Ui& ui, Column& column, const std::string& id, const Dungeon& dungeon, AreaId area, const RowLook& look);
// The switches among the offers.
void drawMarkings(Ui& ui, Column& column, Workspace& workspace, const std::vector<Offer>& offers);
// Latest first.
void drawEvents(Ui& ui, Column& column, const std::vector<Event>& history);

}  // namespace tenfoot
