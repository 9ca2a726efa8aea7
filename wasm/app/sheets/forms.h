#pragma once

#include "living/odds.h"
#include "ui/widgets.h"
#include "workspace.h"

// What several forms share. Those for settings are drawn from assets/settings.json.
namespace tenfoot {

// The settings of one procedure or group, or with "" those of all.
void editSettings(Ui& ui, Column& column, SettingValues& values, const Theme& theme, std::string_view group);
void drawOdds(Ui& ui, Column& column, const std::vector<OddsChart>& charts);
bool chooseProcedure(Ui& ui, Column& column, std::string_view title, std::string& chosen);
// What is not a number goes as text, for the engine to refuse by name.
void writeNumber(JsonWriter& json, std::string_view key, std::string text);
// Makes them the open dungeon's.
bool applySettings(Workspace& workspace, const SettingValues& settings);

}  // namespace tenfoot
