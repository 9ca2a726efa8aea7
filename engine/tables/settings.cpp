#include "tables/settings.h"

#include <unordered_map>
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

const std::string* lookUp(const SettingValues& values, const Setting& setting) {
  if (values.empty()) return nullptr;
  if (const auto found = values.find(setting.key); found != values.end()) return &found->second;
  for (const Setting* choice : setting.presetBy) {
    const auto chosen = values.find(choice->key);
    const auto preset = chosen == values.end() ? choice->presets.end() : choice->presets.find(chosen->second);
    if (preset == choice->presets.end()) continue;
    if (const auto found = preset->second.find(setting.key); found != preset->second.end()) return &found->second;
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
    for (Setting& setting : read) {
      const auto setsIt = [&](const auto& preset) { return preset.second.contains(setting.key); };
      for (const Setting& choice : read) {
        if (std::ranges::any_of(choice.presets, setsIt)) setting.presetBy.push_back(&choice);
      }
    }
    return read;
  }();
  return settings;
}

const Setting& settingFor(std::string_view key) {
  static const auto byKey = [] {
    std::unordered_map<Tag, const Setting*, TagHash> all;
    for (const Setting& setting : allSettings()) all[tagOf(setting.key)] = &setting;
    return all;
  }();
  if (const auto found = byKey.find(tagOf(key)); found != byKey.end() && found->second->key == key)
    return *found->second;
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

std::string_view Settings::text(const Setting& setting) const {
  if (const std::string* value = lookUp(own_, setting)) return *value;
  if (const std::string* value = lookUp(theme_, setting)) return *value;
  return setting.initial;
}

int Settings::number(std::string_view key) const { return parseInteger(text(key)).value_or(0); }

}  // namespace tenfoot
