#include "host.h"
#include "procedures/procedure.h"
#include "sheets/sheets.h"
#include "support/text.h"

// The forms for rolling a dungeon, and for its settings.
namespace tenfoot {
namespace {

struct Choices {
  std::string procedure;
  std::string theme;
  std::string extent = "entrance";
  std::string rooms = "20";
  std::string floors = "1";
  std::string level = "1";
  std::string seed;
  std::string name;
  SettingValues settings;
};

void chooseProcedure(Ui& ui, Column& column, std::string& chosen) {
  std::vector<Option> options;
  for (const Procedure& procedure : allProcedures())
    options.push_back({std::string(procedure.id), std::string(procedure.name)});
  if (options.size() < 2) return;
  sectionTitle(ui, column, "Procedure");
  chips(ui, column, "procedure", options, chosen);
}

void chooseTheme(Ui& ui, Column& column, std::string& chosen) {
  std::vector<Option> options;
  for (const std::string& id : shippedThemeIds()) options.push_back({id, capitalised(id)});
  sectionTitle(ui, column, "Theme");
  chips(ui, column, "theme", options, chosen);
  hint(ui, column, shippedTheme(chosen).about());
}

// The settings of one procedure, or with "" those of all.
void editSettings(Ui& ui, Column& column, Choices& form, std::string_view procedure) {
  for (const Setting& setting : allSettings()) {
    if (setting.procedure != procedure) continue;
    std::string value(Settings(form.settings, shippedTheme(form.theme).settings()).text(setting.key));
    bool changed = false;
    if (setting.type == SettingType::Number) {
      column.cutTop(8);
      changed = stepper(ui, column, setting.key, setting.name, value, setting.least, setting.most, setting.step);
    } else if (setting.type == SettingType::Switch) {
      bool on = value == "on";
      column.cutTop(6);
      changed = toggle(ui, column, setting.key, setting.name, on);
      value = on ? "on" : "off";
    } else {
      std::vector<Option> options;
      options.reserve(setting.choices.size());
      for (const std::string& choice : setting.choices) options.push_back({choice, capitalised(choice)});
      sectionTitle(ui, column, setting.name);
      changed = chips(ui, column, setting.key, options, value);
    }
    if (changed) form.settings[setting.key] = value;
    hint(ui, column, setting.help);
  }
}

void editSize(Ui& ui, Column& column, Choices& form) {
  stepper(ui, column, "rooms", "Rooms", form.rooms, 1, limits::rooms, 5);
  stepper(ui, column, "floors", "Floors", form.floors, 1, limits::floors);
  editSettings(ui, column, form, "");
}

// What is not a number goes as text, for the engine to refuse by name.
void writeNumber(JsonWriter& json, std::string_view key, std::string text) {
  std::erase(text, ',');
  const auto number = parseInteger(text);
  number ? json.field(key, *number) : json.field(key, text);
}

JsonWriter& writeSettings(JsonWriter& json, const SettingValues& settings) {
  json.key("settings").beginObject();
  for (const auto& [key, value] : settings) json.field(key, value);
  return json.endObject();
}

std::shared_ptr<Choices> formFor(const Workspace& workspace) {
  const Dungeon& dungeon = workspace.dungeon();
  return std::make_shared<Choices>(Choices{.procedure = std::string(procedureOn(dungeon, workspace.floor).id),
                                           .theme = dungeon.header.theme,
                                           .settings = dungeon.header.settings});
}

bool applySettings(Workspace& workspace, const Choices& form) {
  if (form.settings == workspace.dungeon().header.settings) return true;
  JsonWriter json = command("set");
  return workspace.run(writeSettings(json, form.settings));
}

}  // namespace

Page newDungeonSheet(Workspace& workspace) {
  const auto form = std::make_shared<Choices>(
      Choices{.procedure = std::string(allProcedures().front().id), .theme = std::string(defaultTheme)});
  const auto body = [form](Ui& ui, Column& column, Sheets& sheets) {
    chips(ui, column, "extent", {{"entrance", "Door by door"}, {"whole", "Whole dungeon"}}, form->extent);
    if (form->extent != "entrance") editSize(ui, column, *form);
    chooseProcedure(ui, column, form->procedure);
    chooseTheme(ui, column, form->theme);
    column.cutTop(8);
    stepper(ui, column, "level", "Level of floor 1", form->level, 1, limits::level);
    sectionTitle(ui, column, "Name");
    if (ui.field("name", column.cutTop(touchSize), "line", "Name", form->name, "Leave it to the dice")) sheets.submit();
    sectionTitle(ui, column, "Seed");
    if (ui.field("seed", column.cutTop(touchSize), "line", "Seed", form->seed, "The same seed gives the same dungeon"))
      sheets.submit();
    editSettings(ui, column, *form, form->procedure);
  };
  const auto roll = [form, &workspace] {
    JsonWriter json;
    json.beginObject().field("procedure", form->procedure).field("theme", form->theme).field("name", form->name);
    json.field("seed", trimmed(form->seed).empty() ? host::newSeed() : std::string(trimmed(form->seed)));
    writeNumber(json, "level", form->level);
    if (form->extent != "entrance") {
      writeNumber(json, "rooms", form->rooms);
      writeNumber(json, "floors", form->floors);
    }
    return workspace.create(writeSettings(json, form->settings).endObject().take());
  };
  return {"new", "New dungeon", body, "Roll it", roll};
}

Page growSheet(Workspace& workspace) {
  const auto form = formFor(workspace);
  form->rooms = "10";
  const auto body = [form, &workspace](Ui& ui, Column& column, Sheets& sheets) {
    ui.paragraph(column, phrase("They are shared among floor {} and as many below it as you ask for.", workspace.floor),
                 type::small, ui.look().muted);
    editSize(ui, column, *form);
    chooseProcedure(ui, column, form->procedure);
    column.cutTop(8);
    if (row(ui, column, "close-edge",
            {"check", "Only close off the edge", "Adds no rooms, and leaves nothing unexplored"})) {
      JsonWriter json = command("close");
      if (workspace.run(json)) sheets.close();
    }
  };
  const auto roll = [form, &workspace] {
    JsonWriter json = command("grow");
    writeNumber(json, "rooms", form->rooms);
    writeNumber(json, "floors", form->floors);
    return applySettings(workspace, *form) &&
           workspace.run(json.field("floor", workspace.floor).field("procedure", form->procedure));
  };
  return {"grow", "Roll more rooms", body, "Roll them", roll};
}

Page settingsSheet(Workspace& workspace) {
  const auto form = formFor(workspace);
  const auto body = [form, &workspace](Ui& ui, Column& column, Sheets&) {
    const Header& header = workspace.dungeon().header;
    ui.paragraph(column,
                 phrase("Seed: {}. Theme: {}. Settings affect only what is rolled from now on.", header.seed,
                        shippedTheme(header.theme).name()),
                 type::small, ui.look().muted);
    chooseProcedure(ui, column, form->procedure);
    editSettings(ui, column, *form, form->procedure);
  };
  return {"settings", "Settings", body, "Apply", [form, &workspace] { return applySettings(workspace, *form); }};
}

}  // namespace tenfoot
