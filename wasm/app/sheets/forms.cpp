#include "sheets/forms.h"

#include "factions/odds.h"
#include "host.h"
#include "procedures/procedure.h"
#include "support/text.h"

namespace tenfoot {

void editSetting(Ui& ui, Column& column, Form& form, const Theme& theme, const Setting& setting) {
  std::string value(Settings(form.settings(), theme.settings()).text(setting.key));
  bool changed = false;
  if (setting.type == SettingType::Number) {
    column.cutTop(8);
    changed = stepper(ui, column, setting.key, setting.name, value, setting.least, setting.most, setting.step);
  } else if (setting.type == SettingType::Switch) {
    column.cutTop(6);
    changed = toggle(ui, column, setting.key, setting.name, value);
  } else {
    sectionTitle(ui, column, setting.name);
    std::vector<Option> options = optionsOf(setting.choices);
    for (std::size_t at = 0; at < setting.labels.size(); ++at) options[at].label = setting.labels[at];
    changed = chips(ui, column, setting.key, options, value);
  }
  if (changed) form.changeSetting(setting.key, value, theme);
  if (!setting.objectionTo(value).empty())
    ui.paragraph(column, phrase("It takes {}.", setting.range()), type::small, ui.look().accent);
  hint(ui, column, setting.help);
}

void editSettings(Ui& ui, Column& column, Form& form, const Theme& theme, std::string_view group) {
  for (const Setting& setting : allSettings()) {
    if (setting.procedure == group) editSetting(ui, column, form, theme, setting);
  }
}

void drawOdds(Ui& ui, Column& column, const std::vector<OddsChart>& charts) {
  for (const OddsChart& chart : charts) {
    if (chart.total == 0) continue;
    sectionTitle(ui, column, "Odds: " + lowered(chart.title.substr(0, 1)) + chart.title.substr(1));
    for (const OddsChart::Bar& bar : chart.bars) {
      Rect line = column.cutTop(28).inset(0, 2);
      ui.fill(line, ui.look().raised, 4);
      ui.fill(Rect(line).cutLeft(line.width() * static_cast<float>(bar.ways) / static_cast<float>(chart.total)),
              ui.look().accent.faded(0.3F), 4);
      const std::string chance = chanceWording(bar.ways, chart.total);
      ui.line(line.cutRight(ui.widthOf(chance, type::small) + 6), chance, type::small, ui.look().muted);
      ui.line(line.inset(6, 0), bar.label, type::small, ui.look().text);
    }
  }
}

bool chooseProcedure(Ui& ui, Column& column, std::span<const ProcedureOffer> offers, std::string_view title,
                     std::string& chosen) {
  std::vector<Option> options;
  for (const ProcedureOffer& offer : offers) options.push_back({offer.id, offer.name});
  sectionTitle(ui, column, title);
  return chips(ui, column, "procedure", options, chosen);
}

SettingValues usualSettings() {
  SettingValues usual{{"rules", settingFor("rules").initial}};
  // A newer Tenfoot may have kept rules that this one lacks.
  refusalOf([&] {
    if (const std::string kept = host::recallUsualSettings(); !kept.empty())
      readJson(kept, [&](const JsonValue& json) { usual = readSettings(json); });
  });
  return withAppDefaults(usual);
}

bool applySettings(Workspace& workspace, const Form& form) {
  if (form.settings() == workspace.dungeon().header.settings) return true;
  return workspace.run(command::Set{form.settings()});
}

}  // namespace tenfoot
