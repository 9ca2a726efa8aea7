#pragma once

#include "sheets/sheets.h"
#include "workspace/offers.h"

// The party at the table, or alone.
namespace tenfoot {

Page playSheet(Workspace& workspace);
Page playSettingsSheet(Workspace& workspace);
Page timerSheet(Workspace& workspace);
// One past the last is a new one.
Page characterSheet(Workspace& workspace, std::size_t place);
Page fightSheet(Workspace& workspace);
// It opens at the latest.
Page visitSheet(Workspace& workspace);
Page awardSheet(Workspace& workspace);

// The tries among the offers, and the bonus to them. True if one was tapped.
bool drawDoorOffers(Ui& ui, Column& column, Workspace& workspace, const std::vector<Offer>& offers);

}  // namespace tenfoot
