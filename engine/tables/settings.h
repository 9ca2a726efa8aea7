#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/json_writer.h"
#include "support/names.h"

namespace tenfoot {

class JsonValue;

enum class SettingType : std::uint8_t { Number, Switch, Choice };
inline Names namesOf(SettingType) {
  static constexpr std::array<std::string_view, 3> names{"number", "switch", "choice"};
  return names;
}

// Values by key, as text.
using SettingValues = std::map<std::string, std::string, std::less<>>;

// One entry of assets/settings.json, which drives the forms, --set, validation and the manual.
struct Setting {
  std::string key;
  // The procedure that reads it; empty if all do.
  std::string procedure;
  std::string name;
  std::string help;
  SettingType type = SettingType::Number;
  int least = 0;
  int most = 0;
  int step = 1;
  std::vector<std::string> choices;
  // What the app calls them, where that is not just their names.
  std::vector<std::string> labels;
  std::string initial;
  // For a choice: the other settings that each value stands for.
  std::map<std::string, SettingValues, std::less<>> presets;

  // The choices that have a preset for this one.
  std::vector<const Setting*> presetBy;

  // "1 to 100", "on or off"
  std::string range() const;
  // Empty if it takes the value.
  std::string objectionTo(std::string_view value) const;
};

std::span<const Setting> allSettings();
const Setting& settingFor(std::string_view key);

// Refuses unknown keys and values out of range. The rest come back in their usual spelling.

SettingValues readSettings(const JsonValue& json);
// For a field that holds them.
struct SettingsCodec {
  static void read(const JsonValue& json, SettingValues& settings) { settings = readSettings(json); }
  static void write(JsonWriter& json, const SettingValues& settings);
};
// As the member "settings" of the object being written.
JsonWriter& writeSettings(JsonWriter& json, const SettingValues& settings);

// Every setting's value: the dungeon's own, or else its preset's, its theme's, or the default.
class Settings {
 public:
  Settings(const SettingValues& own, const SettingValues& theme) : own_(own), theme_(theme) {}

  std::string_view text(const Setting& setting) const;
  std::string_view text(std::string_view key) const { return text(settingFor(key)); }
  int number(std::string_view key) const;
  bool isOn(std::string_view key) const { return text(key) == "on"; }

 private:
  const SettingValues& own_;
  const SettingValues& theme_;
};

}  // namespace tenfoot
