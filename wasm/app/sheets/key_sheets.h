#pragma once

#include "sheets/sheets.h"

// Sheets that alter or search the key.
namespace tenfoot {

Page editRoomSheet(Workspace& workspace, SpaceId id);
Page rerollFloorSheet(Workspace& workspace);
Page roomNameSheet(Workspace& workspace, SpaceId id);
Page thingSheet(Workspace& workspace, SpaceId id, const Content& content);
Page newThingSheet(Workspace& workspace, SpaceId id);
Page historySheet(Workspace& workspace);
// Calls `chosen` once it has shown the entry that was tapped.
Page searchSheet(Workspace& workspace, std::function<void()> chosen);

void setLocked(Workspace& workspace, SpaceId id, bool locked);

// The kinds of thing that can be added to a space.
const std::vector<Option>& addableKinds();

}  // namespace tenfoot
