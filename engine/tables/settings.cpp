#include "tables/settings.h"

#include "support/assets.h"
#include "support/json_reader.h"
#include "support/limits.h"
#include "support/tag.h"
#include "support/text.h"

namespace tenfoot {
namespace {

Setting readSetting(const JsonValue& json) {
  Setting setting{.key = json["key"].text(),
                  .procedure = json.textOr("procedure"),
                  .name = json["name"].text(),
                  .help = json["help"].text(),
                  .type = json["type"].choice<SettingType>(),
                  .least = json.integerOr("least", 0, limits::rooms, 0),
                  .most = json.integerOr("most", 0, limits::rooms, 0),
                  .step = json.integerOr("step", 1, limits::rooms, 1),
                  .initial = json["default"].scalar()};
  for (const JsonValue& choice : json.itemsOf("choices")) setting.choices.push_back(choice.text());
  for (const JsonValue& label : json.itemsOf("labels")) setting.labels.push_back(label.text());
  if (const auto presets = json.find("presets")) {
    for (const auto& [name, values] : presets->members()) {
      for (const auto& [key, value] : values.members()) setting.presets[name][key] = value.scalar();
    }
  }
  return setting;
}

std::optional<std::string> usualSpelling(const Setting& setting, const std::string& value) {
  if (setting.type == SettingType::Number) {
    const auto number = parseInteger(value.ends_with('%') ? value.substr(0, value.size() - 1) : value);
    if (!number || *number < setting.least || *number > setting.most) return std::nullopt;
    return std::to_string(*number);
  }
  if (setting.type == SettingType::Choice) {
    for (std::size_t at = 0; at < setting.labels.size(); ++at) {
      if (lowered(setting.labels[at]) == value) return setting.choices[at];
    }
    return std::ranges::find(setting.choices, value) == setting.choices.end() ? std::nullopt : std::optional(value);
  }
  if (value == "on" || value == "true" || value == "yes" || value == "1") return "on";
  if (value == "off" || value == "false" || value == "no" || value == "0") return "off";
  return std::nullopt;
}

const std::string* lookUp(const SettingValues& values, std::string_view key) {
  if (const auto found = values.find(key); found != values.end()) return &found->second;
  for (const auto& [chosenKey, chosen] : values) {
    const auto& presets = settingFor(chosenKey).presets;
    const auto preset = presets.find(chosen);
    if (preset == presets.end()) continue;
    if (const auto found = preset->second.find(key); found != preset->second.end()) return &found->second;
  }
  return nullptr;
}

}  // namespace

std::string Setting::range() const {
  if (type == SettingType::Number) return phrase("{} to {}", withCommas(least), withCommas(most));
  return type == SettingType::Switch ? "on or off" : listed(choices, "or");
}

std::string Setting::objectionTo(std::string_view value) const {
  if (usualSpelling(*this, lowered(trimmed(value)))) return "";
  return phrase("“{}” takes {}, not {}", name, range(), excerpt(value));
}

std::span<const Setting> allSettings() {
  static const std::vector<Setting> settings = [] {
    std::vector<Setting> read;
    readJson(asset("settings.json"), [&](const JsonValue& json) {
      for (const JsonValue& item : json.items()) read.push_back(readSetting(item));
    });
    return read;
  }();
  return settings;
}

const Setting& settingFor(std::string_view key) {
  for (const Setting& setting : allSettings()) {
    if (setting.key == key) return setting;
  }
  std::vector<std::string> keys;
  for (const Setting& setting : allSettings()) keys.push_back(setting.key);
  refuse("there is no setting {}; the settings are {}", excerpt(key), listed(keys));
}

void SettingsCodec::write(JsonWriter& json, const SettingValues& settings) {
  json.beginObject();
  for (const auto& [key, value] : settings) json.field(key, value);
  json.endObject();
}

JsonWriter& writeSettings(JsonWriter& json, const SettingValues& settings) {
  SettingsCodec::write(json.key("settings"), settings);
  return json;
}

SettingValues readSettings(const JsonValue& json) {
  SettingValues values;
  for (const auto& [key, member] : json.members()) {
    const std::string given = member.scalar();
    const Setting& setting = settingFor(lowered(trimmed(key)));
    const auto value = usualSpelling(setting, lowered(trimmed(given)));
    if (!value) {
      throw Refusal(phrase("the setting {} takes {}, not {}", setting.key, setting.range(), excerpt(given)),
                    setting.objectionTo(given));
    }
    values[setting.key] = *value;
  }
  return values;
}

std::string_view Settings::text(std::string_view key) const {
  if (const std::string* value = lookUp(own_, key)) return *value;
  if (const std::string* value = lookUp(theme_, key)) return *value;
  return settingFor(key).initial;
}

int Settings::number(std::string_view key) const { return parseInteger(text(key)).value_or(0); }

}  // namespace tenfoot
