#include "host.h"
#include "procedures/procedure.h"
#include "sheets/dice_drop.h"
#include "sheets/forms.h"
#include "sheets/kept.h"
#include "sheets/own_procedure.h"
#include "stocking/conversion.h"
#include "support/text.h"

// The forms for rolling a dungeon, and for its settings.
namespace tenfoot {
namespace {

struct Odds {
  std::pair<std::string, SettingValues> counted;
  std::vector<OddsChart> charts;
};

// The answer for one of the referee's own is its name after this.
constexpr std::string_view ofLibrary = "own:";

const Kept* keptTheme(const Workspace& workspace, std::string_view chosen) {
  return chosen.starts_with(ofLibrary) ? keptNamed(workspace, Kept::Kind::Theme, chosen.substr(ofLibrary.size()))
                                       : nullptr;
}

void chooseTheme(Ui& ui, Column& column, const Workspace& workspace, std::string& chosen) {
  std::vector<Option> options;
  for (const std::string& id : shippedThemeIds()) options.push_back({id, capitalised(id)});
  for (const Kept& kept : workspace.kept) {
    if (kept.kind == Kept::Kind::Theme) options.push_back({phrase("{}{}", ofLibrary, kept.name), kept.name});
  }
  sectionTitle(ui, column, "Theme");
  chips(ui, column, "theme", options, chosen);
  hint(ui, column, chosen.starts_with(ofLibrary) ? "One of yours, from the library." : shippedTheme(chosen).about());
}

void chooseExtent(Ui& ui, Column& column, Form& form) {
  if (!chips(ui, column, "extent",
             {{"entrance", "Door by door"}, {"whole", "Whole"}, {"mega", "Megadungeon"}, {"blank", "Your own map"}},
             form["extent"]))
    return;
  // Each has a size to start from, which gives way to one that was typed.
  const bool mega = form["extent"] == "mega";
  if (form["rooms"] == (mega ? "20" : "300")) form["rooms"] = mega ? "300" : "20";
  if (form["floors"] == (mega ? "1" : "5")) form["floors"] = mega ? "5" : "1";
}

bool takesDrops(Form& form) {
  const auto procedure = std::ranges::find(allProcedures(), form["procedure"], &Procedure::id);
  return form["extent"] == "entrance" && procedure != allProcedures().end() && procedure->dropsDice;
}

bool isRolledWhole(Form& form) { return form["extent"] == "whole" || form["extent"] == "mega"; }

void offerOwnDrop(Ui& ui, Column& column, Sheets& sheets, const std::shared_ptr<Form>& form) {
  const auto dice = std::ssize(droppedDice(*form));
  if (row(ui, column, "own-drop",
          {"dice-5", "Drop your own dice", dice == 0 ? "Tap where real dice fell" : counted(dice, "room"), dice > 0}))
    sheets.push(dropSheet(form));
}

void editSize(Ui& ui, Column& column, Form& form, const Theme& theme) {
  stepper(ui, column, "rooms", "Rooms", form["rooms"], 1, limits::rooms, 5);
  stepper(ui, column, "floors", "Floors", form["floors"], 1, limits::floors);
  editSettings(ui, column, form, theme, "");
}

void readSize(Form& form, auto& command) {
  command.rooms = form.number("rooms", "Rooms", 1, limits::rooms);
  command.floors = form.number("floors", "Floors", 1, limits::floors);
}

void keepAsUsual(SettingValues settings) {
  std::erase_if(settings, [](const auto& setting) { return settingFor(setting.first).procedure != "rules"; });
  JsonWriter json;
  SettingsCodec::write(json, settings);
  host::keepUsualSettings(json.take());
}

void drawNewDungeon(Ui& ui, Column& column, Sheets& sheets, Workspace& workspace, const std::shared_ptr<Form>& shared) {
  Form& form = *shared;
  const Theme& theme = shippedTheme(form["theme"].starts_with(ofLibrary) ? defaultTheme : form["theme"]);
  chooseExtent(ui, column, form);
  const bool isBlank = form["extent"] == "blank";
  sheets.labelAction(isBlank ? "Begin it" : "Roll it");
  if (isRolledWhole(form)) editSize(ui, column, form, theme);
  if (isBlank) {
    hint(ui, column, "A blank sheet, to draw on or to lay a picture under. Then paste its key.");
  } else {
    chooseProcedure(ui, column, procedureOffers(workspace),
                    form["extent"] == "mega" ? "The first chunk's procedure" : "Procedure", form["procedure"]);
    if (row(ui, column, "own-procedure", {"scroll-text", "Write or paste a procedure"}))
      sheets.push(procedureSheet(workspace, ""));
  }
  if (takesDrops(form)) offerOwnDrop(ui, column, sheets, shared);
  editSettings(ui, column, form, theme, "rules");
  chooseTheme(ui, column, workspace, form["theme"]);
  if (!isBlank) editSetting(ui, column, form, theme, settingFor("play.solo"));
  column.cutTop(8);
  stepper(ui, column, "level", "Level of floor 1", form["level"], 1, limits::level);
  sectionTitle(ui, column, "Name");
  if (ui.field("name", column.cutTop(touchSize), "line", "Name", form["name"],
               isBlank ? "My dungeon" : "Leave it to the dice"))
    sheets.submit();
  if (isBlank) return;
  sectionTitle(ui, column, "Seed");
  if (ui.field("seed", column.cutTop(touchSize), "line", "Seed", form["seed"], "The same seed gives the same dungeon"))
    sheets.submit();
  editSettings(ui, column, form, theme, "adventure");
  editSettings(ui, column, form, theme, form["procedure"]);
}

command::Create newDungeon(const Workspace& workspace, Form& form) {
  command::Create create{.seed = trimmed(form["seed"]).empty() ? host::newSeed() : std::string(trimmed(form["seed"])),
                         .procedure = procedureChoice(workspace, form["procedure"]),
                         .level = form.number("level", "Level of floor 1", 1, limits::level),
                         .theme = form["theme"],
                         .name = form["name"],
                         .megadungeon = form["extent"] == "mega",
                         .blank = form["extent"] == "blank"};
  if (form["theme"].starts_with(ofLibrary)) {
    const Kept* kept = keptTheme(workspace, form["theme"]);
    if (kept == nullptr) refuse("that theme is no longer in the library");
    create.theme = readThemeText(kept->text);
  }
  if (isRolledWhole(form)) readSize(form, create);
  if (takesDrops(form)) create.drops = droppedDice(form);
  // A mistake among another procedure's settings is out of sight, and must not stand in the way.
  create.settings = form.soundSettings();
  for (const auto& [key, value] : form.settings()) {
    const std::string& group = settingFor(key).procedure;
    if (group == form["procedure"] || group == "rules" || group == "adventure") create.settings[key] = value;
  }
  if (create.blank) create.settings.erase("play.solo");
  return create;
}

std::string procedureInView(const Workspace& workspace) {
  return std::string(procedureOn(workspace.dungeon(), workspace.floor).id);
}

}  // namespace

Page newDungeonSheet(Workspace& workspace) {
  const auto form = std::make_shared<Form>("new",
                                           Form::Answers{{"procedure", std::string(allProcedures().front().id)},
                                                         {"theme", std::string(defaultTheme)},
                                                         {"extent", "entrance"},
                                                         {"rooms", "20"},
                                                         {"floors", "1"},
                                                         {"level", "1"},
                                                         {"seed", ""},
                                                         {"name", ""},
                                                         {"drops", ""}},
                                           usualSettings());
  return {"new",
          "New dungeon",
          [form, &workspace](Ui& ui, Column& column, Sheets& sheets) {
            drawNewDungeon(ui, column, sheets, workspace, form);
          },
          "Roll it",
          [form, &workspace] {
            return workspace.run(newDungeon(workspace, *form), [&workspace] {
              keepAsUsual(workspace.dungeon().header.settings);
              if (workspace.mode == Mode::Editing) workspace.sheetDue = "picture";
            });
          },
          form};
}

Page growSheet(Workspace& workspace) {
  const auto form = std::make_shared<Form>(
      "grow", Form::Answers{{"procedure", procedureInView(workspace)}, {"rooms", "10"}, {"floors", "1"}},
      workspace.dungeon().header.settings);
  const auto body = [form, &workspace](Ui& ui, Column& column, Sheets& sheets) {
    ui.paragraph(column, phrase("They are shared among floor {} and as many below it as you ask for.", workspace.floor),
                 type::small, ui.look().muted);
    editSize(ui, column, *form, workspace.dungeon().theme());
    chooseProcedure(ui, column, procedureOffers(workspace), "Procedure", (*form)["procedure"]);
    column.cutTop(8);
    if (row(ui, column, "close-edge",
            {"check", "Only close off the edge", "Adds no rooms, and leaves nothing unexplored"})) {
      sheets.submit([&workspace] { return workspace.run(command::Close{}); });
    }
  };
  const auto roll = [form, &workspace] {
    command::Grow grow{.floor = workspace.floor, .procedure = procedureChoice(workspace, (*form)["procedure"])};
    readSize(*form, grow);
    return workspace.run(Request{grow, form->changedSettings()});
  };
  return {"grow", "Roll more rooms", body, "Roll them", roll, form};
}

Page settingsSheet(Workspace& workspace) {
  const auto form = std::make_shared<Form>("settings", Form::Answers{}, workspace.dungeon().header.settings);
  // The referee's own have no settings.
  std::vector<ProcedureOffer> published = procedureOffers(workspace);
  published.resize(allProcedures().size());
  const bool isOwn = ownProcedure(workspace.dungeon(), procedureInView(workspace)) != nullptr;
  const auto group = std::make_shared<std::string>(isOwn ? published[0].id : procedureInView(workspace));
  const auto odds = std::make_shared<Odds>();
  const auto body = [form, group, odds, published, &workspace, isOld = hasOldEntries(workspace.dungeon())](
                        Ui& ui, Column& column, Sheets& sheets) {
    const Header& header = workspace.dungeon().header;
    ui.paragraph(column,
                 phrase("Seed: {}. Theme: {}. All but the rules affect only what is rolled from now on.", header.seed,
                        shippedTheme(header.theme).name()),
                 type::small, ui.look().muted);
    editSettings(ui, column, *form, workspace.dungeon().theme(), "rules");
    if (isOld && row(ui, column, "full-statistics",
                     {"scroll-text", "Write out full statistics", "Its monsters lack hit points, saves and XP"})) {
      sheets.submit([form, &workspace] {
        command::Set set{form->settings()};
        set.settings.try_emplace("rules", nameOf(workspace.dungeon().rules()));
        return workspace.runWithUndo(set);
      });
    }
    editSettings(ui, column, *form, workspace.dungeon().theme(), "adventure");
    chooseProcedure(ui, column, published, "Settings of", *group);
    editSettings(ui, column, *form, workspace.dungeon().theme(), *group);
    if (const std::pair now(*group, form->soundSettings()); odds->counted != now) {
      const Theme& theme = workspace.dungeon().theme();
      *odds = {now,
               oddsOf(*group, workspace.dungeon().levelOf(workspace.floor), {now.second, theme.settings()}, theme)};
    }
    drawOdds(ui, column, odds->charts);
  };
  const auto apply = [form, group, &workspace] {
    // A refusal must find its setting in view.
    for (const auto& [key, value] : form->settings()) {
      if (settingFor(key).procedure != "rules" && settingFor(key).procedure != "adventure" &&
          !settingFor(key).objectionTo(value).empty()) {
        *group = settingFor(key).procedure;
        break;
      }
    }
    return applySettings(workspace, *form);
  };
  return {"settings", "Settings", body, "Apply", apply, form};
}

}  // namespace tenfoot
