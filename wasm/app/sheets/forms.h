#pragma once

#include "factions/odds.h"
#include "sheets/form.h"
#include "ui/widgets.h"
#include "workspace/procedure_offers.h"
#include "workspace/workspace.h"

// What several forms share. Those for settings are drawn from assets/settings.json.
namespace tenfoot {

void editSetting(Ui& ui, Column& column, Form& form, const Theme& theme, const Setting& setting);
// The settings of one procedure or group, or with "" those of all.
void editSettings(Ui& ui, Column& column, Form& form, const Theme& theme, std::string_view group);
void drawOdds(Ui& ui, Column& column, const std::vector<OddsChart>& charts);
bool chooseProcedure(Ui& ui, Column& column, std::span<const ProcedureOffer> offers, std::string_view title,
                     std::string& chosen);
// What a new dungeon starts with.
SettingValues usualSettings();

// Makes the form's settings the open dungeon's.
bool applySettings(Workspace& workspace, const Form& form);

}  // namespace tenfoot
