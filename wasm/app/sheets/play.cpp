#include "sheets/play.h"

#include "play/clock.h"
#include "sheets/factions.h"
#include "sheets/forms.h"

namespace tenfoot {
namespace {

void drawSupply(Ui& ui, Column& column, Workspace& workspace, Light kind) {
  const bool ofTorches = kind == Light::Torch;
  const Party& party = workspace.party();
  const std::optional<int> spare = spareLights(workspace.dungeon(), kind);
  Rect line = column.cutTop(touchSize);
  const int by = counter(ui, line, ofTorches ? "torches" : "oil", spare ? std::to_string(*spare) : "any");
  ui.line(line, ofTorches ? "Spare torches" : "Spare flasks of oil", type::body, ui.look().text);
  if (by == 0 || spare.value_or(0) + by < 0) return;
  const int inUse = (ofTorches ? party.torchesSpent : party.flasksSpent) + (party.light == kind ? 1 : 0);
  SettingValues settings = workspace.dungeon().header.settings;
  settings[ofTorches ? "play.torches" : "play.oil"] = std::to_string(inUse + spare.value_or(0) + by);
  workspace.run(command::Set{settings});
}

void drawTimers(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets) {
  for (const auto& [name, turnsLeft] : workspace.party().timers) {
    Rect line = column.cutTop(touchSize);
    if (iconButton(ui, "stop-timer:" + name, line.cutRight(touchSize), "x"))
      workspace.runWithUndo(command::SetTimer{name});
    drawRow(ui, line, {"timer", phrase("{}: {}", name, counted(turnsLeft, "turn"))});
  }
  if (row(ui, column, "timer", {"timer", "Add a timer", "For a spell, a poison or a tide"}))
    sheets.push(timerSheet(workspace));
}

void drawRoster(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets) {
  std::vector<Character> characters = workspace.dungeon().orBlank(RosterId::Only).characters;
  for (std::size_t place = 0; place < characters.size(); ++place) {
    Character& character = characters[place];
    Rect line = column.cutTop(54);
    const int by = counter(ui, line, phrase("hp:{}", place), phrase("{} hp", character.hitPoints));
    drawRow(ui, line, {"heart", character.name, withCommas(character.xp) + " XP"});
    if (ui.tappable(phrase("character:{}", place), line)) sheets.push(characterSheet(workspace, place));
    character.hitPoints += by;
    if (by != 0) workspace.run(command::SetRoster{characters});
  }
  if (characters.size() < limits::characters &&
      row(ui, column, "character",
          {"user-plus", "Add a character", characters.empty() ? "If you want hit points and XP kept" : ""}))
    sheets.push(characterSheet(workspace, characters.size()));
}

void drawPlay(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets) {
  const std::vector<Offer> offers = partyOffers(workspace);
  if (workspace.isPartyInside()) {
    ui.paragraph(column, clockWording(workspace.dungeon()), type::body, ui.look().text);
    ButtonFlow lights(ui, column);
    for (const Offer& offer : offers) {
      if (offer.place == Offer::Place::Switches && lights.add(offer.id, offer.label)) accept(workspace, offer);
    }
    drawSupply(ui, column, workspace, Light::Torch);
    drawSupply(ui, column, workspace, Light::Lantern);
    hint(ui, column, "The party packs the same again for its next visit.");
    drawTimers(ui, column, workspace, sheets);
  }
  const bool restocks = workspace.interlude() == Interlude::Restocking;
  if (restocks &&
      row(ui, column, "party:returns", {"refresh-cw", "The party returns", "Time passes, and rooms fill again", true}))
    sheets.push(restockSheet(workspace));
  drawRoster(ui, column, workspace, sheets);
  for (const Offer& offer : offers) {
    if (offer.place != Offer::Place::List ||
        !row(ui, column, offer.id, {offer.icon, offer.label, offer.hint, !restocks}))
      continue;
    accept(workspace, offer);
    sheets.close();
  }
  if (workspace.isPartyInside() && row(ui, column, "party:find", {"locate-fixed", "Show where the party is"})) {
    workspace.show(workspace.party().space);
    sheets.close();
  }
  if (row(ui, column, "visits", {"scroll-text", "Reports of visits"})) sheets.push(visitSheet(workspace));
  if (row(ui, column, "roller", {"dices", "Roll dice"})) sheets.push(rollerSheet(workspace));
  if (row(ui, column, "play-settings", {"settings-2", "Solo play, real dice and pace"}))
    sheets.push(playSettingsSheet(workspace));
}

void editName(Ui& ui, Column& column, Form& form, Sheets& sheets, std::string_view example) {
  column.cutTop(4);
  if (ui.field("name", column.cutTop(touchSize), "line", "Name", form["name"], example)) sheets.submit();
}

}  // namespace

Page playSheet(Workspace& workspace) {
  return {"party", "Play",
          [&workspace](Ui& ui, Column& column, Sheets& sheets) { drawPlay(ui, column, workspace, sheets); }};
}

Page playSettingsSheet(Workspace& workspace) {
  const auto form = std::make_shared<Form>("play", Form::Answers{}, workspace.dungeon().header.settings);
  const auto body = [&workspace, form](Ui& ui, Column& column, Sheets&) {
    editSettings(ui, column, *form, workspace.dungeon().theme(), "play");
    if (workspace.isPartyInside() && row(ui, column, "party:reset", {"hourglass", "Reset the clock"}))
      workspace.runWithUndo(command::Turn{.reset = true});
  };
  return {"play", "How you play", body, "Apply", [&workspace, form] { return applySettings(workspace, *form); }, form};
}

Page timerSheet(Workspace& workspace) {
  const auto form = std::make_shared<Form>("timer", Form::Answers{{"name", ""}, {"turns", "6"}});
  const auto body = [form](Ui& ui, Column& column, Sheets& sheets) {
    editName(ui, column, *form, sheets, "Light, Bless, the poison…");
    stepper(ui, column, "turns", "Turns", (*form)["turns"], 1, limits::turns);
  };
  const auto start = [&workspace, form] {
    return workspace.run(command::SetTimer{(*form)["name"], form->number("turns", "Turns", 1, limits::turns)});
  };
  return {"timer", "A timer", body, "Start it", start, form};
}

Page characterSheet(Workspace& workspace, std::size_t place) {
  constexpr int mostHitPoints = 9999;
  const auto roster = [&workspace] { return workspace.dungeon().orBlank(RosterId::Only).characters; };
  const bool isNew = place >= roster().size();
  const Character old = isNew ? Character() : roster()[place];
  const auto form = std::make_shared<Form>(
      phrase("character {}", place),
      Form::Answers{{"name", old.name}, {"hp", std::to_string(old.hitPoints)}, {"xp", std::to_string(old.xp)}});
  const auto body = [&workspace, form, roster, isNew, name = old.name](Ui& ui, Column& column, Sheets& sheets) {
    editName(ui, column, *form, sheets, "Name");
    stepper(ui, column, "hp", "Hit points", (*form)["hp"], -mostHitPoints, mostHitPoints);
    stepper(ui, column, "xp", "XP", (*form)["xp"], 0, limits::xp, 100);
    if (isNew || !row(ui, column, "remove-character", {"trash-2", "Remove"})) return;
    sheets.submit([&workspace, roster, name = name] {
      std::vector<Character> characters = roster();
      std::erase_if(characters, [&](const Character& other) { return other.name == name; });
      return workspace.runWithUndo(command::SetRoster{characters});
    });
  };
  return writingSheet({"character", isNew ? "A new character" : old.name, body}, form,
                      [&workspace, form, roster, place] {
                        std::vector<Character> characters = roster();
                        (place < characters.size() ? characters[place] : characters.emplace_back()) = {
                            (*form)["name"], form->number("hp", "Hit points", -mostHitPoints, mostHitPoints),
                            form->number("xp", "XP", 0, limits::xp)};
                        return workspace.run(command::SetRoster{characters});
                      });
}

}  // namespace tenfoot
