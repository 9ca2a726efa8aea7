#include "dungeon/wording.h"
#include "play/party.h"
#include "procedures/procedure.h"
#include "sheets/dice_drop.h"
#include "sheets/play.h"
#include "support/text.h"
#include "workspace/procedure_offers.h"

// What can be done at an exit, and adding one.
namespace tenfoot {
namespace {

void offerProcedures(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets, ExitId id) {
  // In solo play this must not tell whether what lies beyond has been rolled.
  const Procedure& usual = procedureFor(workspace.shown(), id);
  if (row(ui, column, "exit-roll-on", {"dices", "Roll on", "Until a room or a choice"})) {
    workspace.play({workspace.rollingOn(id)});
    sheets.close();
  }
  sectionTitle(ui, column, "Roll what lies beyond by");
  for (const ProcedureOffer& offer : procedureOffers(workspace)) {
    if (!row(ui, column, "explore-by:" + offer.id, {"dices", offer.name, "", offer.id == usual.id})) continue;
    workspace.explore(id, offer.choice());
    sheets.close();
  }
  if (workspace.solo() || !row(ui, column, "explore-by:own", {"dice-5", "Dice that you drop yourself"})) return;
  sheets.open(dropBeyondSheet(workspace, id));
}

bool isInWall(Form& form) { return form["way"] != "up" && form["way"] != "down"; }

}  // namespace

bool drawDoorOffers(Ui& ui, Column& column, Workspace& workspace, const std::vector<Offer>& offers) {
  constexpr int greatestBonus = 20;
  bool accepted = false;
  bool rolls = false;
  Rect line;
  for (const Offer& offer : offers) {
    if (offer.place != Offer::Place::Door || !offer.command) continue;
    const Means means = offer.command->as<command::Open>()->by;
    rolls = rolls || means == Means::Force || means == Means::Pick;
    const bool isFirst = std::exchange(line, line.width() < 1 ? column.cutTop(58) : line).bottom == 0;
    const Rect rect = line.cutLeft(column.width() / 2).inset(2, 2);
    const Colour ink = isFirst ? ui.look().onAccent : ui.look().text;
    ui.fill(rect, isFirst ? ui.look().accent : ui.look().raised, 10);
    Rect words = rect.inset(4, 6);
    ui.line(words.cutTop(23), offer.label, type::strong, ink, Align::Centre);
    ui.line(words, offer.hint, type::small, ink, Align::Centre);
    // A second try costs time and noise.
    if (!ui.tappable(offer.id, rect) || ui.input().secondTap) continue;
    accept(workspace, offer);
    accepted = true;
  }
  if (!rolls) return accepted;
  line = column.cutTop(touchSize);
  workspace.bonus = std::clamp(workspace.bonus + counter(ui, line, "bonus", phrase("{:+}", workspace.bonus)),
                               -greatestBonus, greatestBonus);
  ui.line(line, "Bonus for strength or skill", type::small, ui.look().muted);
  return accepted;
}

Page exitSheet(Workspace& workspace, ExitId id, SpaceId side) {
  return {"exit", exitWording(workspace.shown(), id, side), [&workspace, id](Ui& ui, Column& column, Sheets& sheets) {
            const Exit* exit = workspace.shown().find(id);
            if (exit == nullptr) return;
            if (exit->unexplored()) offerProcedures(ui, column, workspace, sheets, id);
            const auto offer = [&](const Command& command, const RowLook& look) {
              if (!row(ui, column, phrase("exit-{}", command.name()), look)) return;
              workspace.play({command});
              sheets.close();
            };
            sectionTitle(ui, column, "The party");
            const std::vector<Offer> tries = doorOffers(workspace, id);
            if (drawDoorOffers(ui, column, workspace, tries)) sheets.close();
            if (!std::ranges::contains(tries, "open:wave", &Offer::id))
              offer(command::Move{.exit = id, .heed = true}, {"footprints", "Goes through"});
            offer(command::Listen{{.exit = id, .heed = true}}, {"ear", "Listens", "Silent things go unheard"});
            offer(command::Scry{{.exit = id, .heed = true}},
                  {"eye", "Scries, or reads minds", "Mindless things go unsensed"});
          }};
}

Page addExitSheet(Workspace& workspace, SpaceId id) {
  const auto form = std::make_shared<Form>(
      phrase("add-exit {}", numberOf(id)),
      Form::Answers{{"way", "north"}, {"door", "door"}, {"stairs", "stairs"}, {"secret", "off"}});
  const auto body = [form](Ui& ui, Column& column, Sheets&) {
    chips(ui, column, "way", optionsOf({"north", "east", "south", "west", "up", "down"}), (*form)["way"]);
    sectionTitle(ui, column, "Kind");
    if (isInWall(*form)) {
      chips(ui, column, "kind", optionsOf({"door", "arch", "heavy-door", "portcullis", "curtain"}), (*form)["door"]);
    } else {
      chips(ui, column, "kind", optionsOf({"stairs", "spiral-stairs", "trapdoor", "chimney", "shaft"}),
            (*form)["stairs"]);
    }
    toggle(ui, column, "secret", "Secret", (*form)["secret"]);
  };
  const auto add = [&workspace, id, form] {
    return workspace.run(command::AddExit{.space = id,
                                          .wall = named<Heading>((*form)["way"]),
                                          .kind = named<ExitKind>((*form)[isInWall(*form) ? "door" : "stairs"]),
                                          .secret = (*form)["secret"] == "on",
                                          .direction = named<command::Direction>((*form)["way"])});
  };
  return {"add-exit", "Add an exit", body, "Add it", add, form};
}

}  // namespace tenfoot
