#pragma once

#include "support/json_writer.h"
#include "tables/theme.h"

namespace tenfoot {

// What has been entered on a sheet. Whatever differs from how it opened is kept by the page, through closing the sheet
// and through a reload, until the sheet's action has been done or the referee discards it.
class Form {
 public:
  using Answers = SettingValues;

  // The address names the sheet and its subject, as in "notes 12": see addresses.h.
  Form(std::string address, Answers initial, SettingValues initialSettings = {});

  const std::string& address() const { return address_; }
  std::string& operator[](const std::string& name) { return now_.answers[name]; }
  // Refuses, by its label, an answer that is not such a number.
  int number(const std::string& name, std::string_view label, int least, int most);
  bool changed() const { return now_ != initial_; }

  // As they were typed, which may be wrongly.
  const SettingValues& settings() const { return now_.settings; }
  // Without those that were.
  SettingValues soundSettings() const;
  void changeSetting(const std::string& key, const std::string& value, const Theme& theme);
  // To go with a command.
  SettingValues changedSettings() const;
  // Empty if it is as it opened.
  std::optional<std::string> ifChanged(const std::string& name);

  // Hands the page whatever is new.
  void store();
  // Back to how it opened.
  void discard();

 private:
  struct Entries {
    Answers answers;
    SettingValues settings;

    bool operator==(const Entries&) const = default;
  };

  std::string address_;
  Entries initial_;
  Entries now_;
  Entries stored_;
};

}  // namespace tenfoot
