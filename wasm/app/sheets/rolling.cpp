#include "host.h"
#include "procedures/procedure.h"
#include "sheets/dropping.h"
#include "sheets/forms.h"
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
  std::vector<EnteredDie> drops;

  bool hasDrops() const { return !drops.empty() && extent == "entrance" && procedureNamed(procedure).dropsDice; }
};

struct Odds {
  std::pair<std::string, SettingValues> counted;
  std::vector<OddsChart> charts;
};

void chooseTheme(Ui& ui, Column& column, std::string& chosen) {
  std::vector<Option> options;
  for (const std::string& id : shippedThemeIds()) options.push_back({id, capitalised(id)});
  sectionTitle(ui, column, "Theme");
  chips(ui, column, "theme", options, chosen);
  hint(ui, column, shippedTheme(chosen).about());
}

void editSettings(Ui& ui, Column& column, Choices& form, std::string_view group) {
  editSettings(ui, column, form.settings, shippedTheme(form.theme), group);
}

void chooseExtent(Ui& ui, Column& column, Choices& form) {
  if (!chips(ui, column, "extent", {{"entrance", "Door by door"}, {"whole", "Whole"}, {"mega", "Megadungeon"}},
             form.extent))
    return;
  form.rooms = form.extent == "mega" ? "300" : "20";
  form.floors = form.extent == "mega" ? "5" : "1";
}

void offerOwnDrop(Ui& ui, Column& column, Sheets& sheets, const std::shared_ptr<Choices>& form) {
  if (form->extent != "entrance" || !procedureNamed(form->procedure).dropsDice) return;
  const std::string detail =
      form->drops.empty() ? "Tap where real dice fell" : counted(std::ssize(form->drops), "room");
  if (!row(ui, column, "own-drop", {"dice-5", "Drop your own dice", detail, !form->drops.empty()})) return;
  sheets.push(dropSheet(form->drops, [form](const std::vector<EnteredDie>& dice) {
    form->drops = dice;
    return true;
  }));
}

void editSize(Ui& ui, Column& column, Choices& form) {
  stepper(ui, column, "rooms", "Rooms", form.rooms, 1, limits::rooms, 5);
  stepper(ui, column, "floors", "Floors", form.floors, 1, limits::floors);
  editSettings(ui, column, form, "");
}

std::shared_ptr<Choices> formFor(const Workspace& workspace) {
  const Dungeon& dungeon = workspace.dungeon();
  return std::make_shared<Choices>(Choices{.procedure = std::string(procedureOn(dungeon, workspace.floor).id),
                                           .theme = dungeon.header.theme,
                                           .settings = dungeon.header.settings});
}

}  // namespace

Page newDungeonSheet(Workspace& workspace) {
  const auto form = std::make_shared<Choices>(
      Choices{.procedure = std::string(allProcedures().front().id), .theme = std::string(defaultTheme)});
  const auto body = [form](Ui& ui, Column& column, Sheets& sheets) {
    chooseExtent(ui, column, *form);
    if (form->extent != "entrance") editSize(ui, column, *form);
    chooseProcedure(ui, column, form->extent == "mega" ? "The first chunk's procedure" : "Procedure", form->procedure);
    offerOwnDrop(ui, column, sheets, form);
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
    if (form->extent == "mega") json.field("megadungeon", true);
    if (form->hasDrops()) writeDrops(json, form->drops);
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
    chooseProcedure(ui, column, "Procedure", form->procedure);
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
    return applySettings(workspace, form->settings) &&
           workspace.run(json.field("floor", workspace.floor).field("procedure", form->procedure));
  };
  return {"grow", "Roll more rooms", body, "Roll them", roll};
}

Page settingsSheet(Workspace& workspace) {
  const auto form = formFor(workspace);
  const auto odds = std::make_shared<Odds>();
  const auto body = [form, odds, &workspace](Ui& ui, Column& column, Sheets&) {
    const Header& header = workspace.dungeon().header;
    ui.paragraph(column,
                 phrase("Seed: {}. Theme: {}. Settings affect only what is rolled from now on.", header.seed,
                        shippedTheme(header.theme).name()),
                 type::small, ui.look().muted);
    chooseProcedure(ui, column, "Settings of", form->procedure);
    editSettings(ui, column, form->settings, workspace.dungeon().theme(), form->procedure);
    if (const std::pair now(form->procedure, form->settings); odds->counted != now) {
      const Theme& theme = workspace.dungeon().theme();
      *odds = {now, oddsOf(form->procedure, workspace.dungeon().levelOf(workspace.floor),
                           {form->settings, theme.settings()}, theme)};
    }
    drawOdds(ui, column, odds->charts);
  };
  return {"settings", "Settings", body, "Apply",
          [form, &workspace] { return applySettings(workspace, form->settings); }};
}

}  // namespace tenfoot
