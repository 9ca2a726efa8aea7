#include "sheets/form.h"

#include "host.h"
#include "support/json_reader.h"

namespace tenfoot {
namespace {

SettingValues changesFrom(const SettingValues& initial, SettingValues now) {
  std::erase_if(now, [&](const auto& entry) {
    const auto before = initial.find(entry.first);
    return before != initial.end() && before->second == entry.second;
  });
  return now;
}

}  // namespace

Form::Form(std::string address, Answers initial, SettingValues initialSettings)
    : address_(std::move(address)), initial_{std::move(initial), std::move(initialSettings)}, now_(initial_) {
  const auto refusal = refusalOf([&] {
    if (const std::string kept = host::recallForm(address_); !kept.empty()) {
      readJson(kept, [&](const JsonValue& json) {
        for (const auto& [name, value] : json["answers"].members()) now_.answers[name] = value.text();
        for (const auto& [key, value] : json["settings"].members()) now_.settings[settingFor(key).key] = value.text();
      });
    }
  });
  // One from a newer Tenfoot may name settings that this one lacks. What could be read of it stands.
  if (refusal) now_.settings = initial_.settings;
  stored_ = now_;
}

int Form::number(const std::string& name, std::string_view label, int least, int most) {
  std::string text(trimmed((*this)[name]));
  std::erase(text, ',');
  const auto number = text.empty() ? 0 : parseInteger(text);
  if (!number || *number < least || *number > most)
    refuse("“{}” takes a number from {} to {}", label, withCommas(least), withCommas(most));
  return *number;
}

SettingValues Form::soundSettings() const {
  SettingValues sound = now_.settings;
  std::erase_if(sound, [](const auto& entry) { return !settingFor(entry.first).objectionTo(entry.second).empty(); });
  return sound;
}

void Form::changeSetting(const std::string& key, const std::string& value, const Theme& theme) {
  if (!initial_.settings.contains(key)) now_.settings.erase(key);
  // A switch that is turned on and off again has not changed.
  if (Settings(now_.settings, theme.settings()).text(key) != value) now_.settings[key] = value;
}

SettingValues Form::changedSettings() const { return changesFrom(initial_.settings, now_.settings); }

std::optional<std::string> Form::ifChanged(const std::string& name) {
  const auto before = initial_.answers.find(name);
  const std::string& now = (*this)[name];
  return now == (before == initial_.answers.end() ? "" : before->second) ? std::nullopt : std::optional(now);
}

void Form::store() {
  if (stored_ == now_) return;
  stored_ = now_;
  JsonWriter json;
  json.beginObject().key("answers").beginObject();
  for (const auto& [name, value] : changesFrom(initial_.answers, now_.answers)) json.field(name, value);
  writeSettings(json.endObject(), changesFrom(initial_.settings, now_.settings));
  host::keepForm(address_, changed() ? json.endObject().take() : "");
}

void Form::discard() {
  now_ = stored_ = initial_;
  host::keepForm(address_, "");
}

}  // namespace tenfoot
