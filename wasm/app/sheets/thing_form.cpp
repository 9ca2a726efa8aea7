#include "sheets/thing_form.h"

#include "dungeon/content_wording.h"
#include "support/text.h"

namespace tenfoot {
namespace {

struct StatField {
  Stat stat;
  const char* id;
  const char* label;
  const char* example;
};

constexpr auto statFields = std::to_array<StatField>({
    {Stat::HitDice, "hit-dice", "Hit dice", "2, 2+1 or 1/2"},
    {Stat::Armour, "armour", "Armour class", "6 or 13, either way"},
    {Stat::Attacks, "attacks", "Attacks", "2 claws 1d4, bite 1d8"},
    {Stat::Move, "move", "Move", "120, or 30 ft"},
    {Stat::Morale, "morale", "Morale", "7"},
    {Stat::Alignment, "alignment", "Alignment", "Neutral"},
    {Stat::HitPoints, "hit-points", "Hit points", "Rolled for each"},
    {Stat::AttackBonus, "attack-bonus", "Attack bonus", "By the rules"},
    {Stat::Saves, "saves", "Saves", "By the rules"},
    {Stat::Experience, "xp", "XP", "By the rules"},
    {Stat::Challenge, "challenge", "CR, for 5e", "By its hit dice"},
});

void labelledField(Ui& ui, Column& column, const char* id, const char* label, std::string& text, const char* example) {
  Rect line = column.cutTop(touchSize + 8).inset(0, 4);
  ui.field(id, line.cutRight(line.width() * 0.62F), "line", label, text, example);
  ui.line(line, label, type::body, ui.look().text);
}

void drawStatistics(Ui& ui, Column& column, Form& form) {
  sectionTitle(ui, column, "Statistics");
  stepper(ui, column, "count", "How many", form["count"], 0, limits::monsters);
  ui.field("stat-line", column.cutTop(80).inset(0, 4), "lines", "Stat line", form["statLine"],
           "Paste a stat line, or fill in the fields below");
  labelledField(ui, column, "monster-name", "Name of one", form["name"], "ogre");
  for (const auto& [stat, id, label, example] : statFields)
    labelledField(ui, column, id, label, form[std::string(nameOf(stat))], example);
}

}  // namespace

Form::Answers thingAnswers(const Content& content) {
  const auto* monster = content.as<Monster>();
  const StatTexts stats = statTextsOf(monster != nullptr ? *monster : Monster());
  Form::Answers answers{{"kind", std::string(nameOf(content.kind()))},
                        {"seen", seenWording(content)},
                        {"hidden", monster != nullptr ? wordsAfterStatistics(content) : secretWording(content)},
                        {"count", std::to_string(monster != nullptr ? monster->count : 1)},
                        {"value", std::to_string(content.value())},
                        {"statLine", ""},
                        {"name", stats.name.value_or("")}};
  for (const StatField& field : statFields) answers[std::string(nameOf(field.stat))] = "";
  for (const auto& [stat, figure] : stats.figures) answers[std::string(nameOf(stat))] = figure;
  return answers;
}

void drawThingFields(Ui& ui, Column& column, Form& form) {
  sectionTitle(ui, column, "What players see");
  ui.field("seen", column.cutTop(96), "lines", "What players see", form["seen"]);
  sectionTitle(ui, column, "For you alone");
  ui.field("hidden", column.cutTop(120), "lines", "For you alone", form["hidden"]);
  if (form["kind"] == "monster") drawStatistics(ui, column, form);
  if (form["kind"] != "treasure") return;
  sectionTitle(ui, column, "For the floor's totals");
  stepper(ui, column, "value", "Value in gp", form["value"], 0, limits::gold, 50);
}

ThingText thingTextFrom(Form& form, bool hasStatistics) {
  ThingText text{.seen = form.ifChanged("seen"), .hidden = form.ifChanged("hidden")};
  if (form["kind"] == "treasure" && form.ifChanged("value"))
    text.value = form.number("value", "Value in gp", 0, limits::gold);
  if (form["kind"] != "monster") return text;
  if (form.ifChanged("count")) text.count = form.number("count", "How many", 0, limits::monsters);
  if (!trimmed(form["statLine"]).empty()) text.statLine = form["statLine"];
  StatTexts stats{form.ifChanged("name")};
  for (const StatField& field : statFields) {
    if (auto figure = form.ifChanged(std::string(nameOf(field.stat)))) stats.figures[field.stat] = std::move(*figure);
  }
  if (stats != StatTexts{} || (hasStatistics && text.hidden)) text.stats = std::move(stats);
  return text;
}

}  // namespace tenfoot
