// The referee's own say over the dice: changing a roll, and rolling freely.
#include "dungeon/wording.h"
#include "sheets/sheets.h"
#include "support/text.h"
#include "tables/markup.h"

namespace tenfoot {
namespace {

struct Outcome {
  std::string range;
  std::string text;
  // A total that gives it; none if a modifier has put it out of reach.
  std::optional<int> total;
  bool rolled = false;
};

std::vector<Outcome> outcomesOf(const Roll& roll, const Table* table) {
  constexpr int mostBareTotals = 200;
  std::vector<Outcome> outcomes;
  const Expression& dice = roll.dice;
  if (table == nullptr) {
    for (int total = dice.least(); total <= dice.most() && std::ssize(outcomes) < mostBareTotals;
         total += dice.multiplier) {
      if (dice.canTotal(total)) outcomes.push_back({withCommas(total), "", total, total == roll.total()});
    }
    return outcomes;
  }
  for (const Row& row : table->rows) {
    Outcome outcome{row.from == row.to ? std::to_string(row.from) : phrase("{}–{}", row.from, row.to),
                    capitalised(plainWording(row.text, 1))};
    outcome.rolled = &table->nearestRow(roll.total()) == &row;
    for (int total = std::max(row.from, dice.least()); !outcome.total && total <= std::min(row.to, dice.most());
         ++total) {
      if (dice.canTotal(total)) outcome.total = total;
    }
    outcomes.push_back(std::move(outcome));
  }
  return outcomes;
}

bool drawOutcome(Ui& ui, Column& column, const Outcome& outcome, std::size_t index) {
  const Colour ink = outcome.rolled ? ui.look().accent : ui.look().text.faded(outcome.total ? 1 : 0.4F);
  Column words = column;
  words.cutLeft(76);
  const auto text = [&](Column& inner) {
    ui.paragraph(inner, outcome.text, outcome.rolled ? type::strong : type::body, ink);
  };
  Rect line = column.cutTop(std::max(touchSize, ui.measure(words, text) + 20));
  if (outcome.rolled) ui.fill(line.inset(-8, 0), ui.look().raised, 10);
  const bool tapped = outcome.total && ui.tappable(phrase("pick:{}", index + 1), line.inset(-8, 0));
  ui.line(line.cutTop(touchSize).cutLeft(outcome.text.empty() ? 200 : 72), (outcome.rolled ? "› " : "") + outcome.range,
          type::strong, ink);
  words.cutTop(10);
  text(words);
  return tapped;
}

void reviseRoll(Workspace& workspace, Sheets& sheets, std::size_t index, std::optional<int> total) {
  workspace.run(command::Revise{static_cast<int>(index) + 1, total}, [&workspace] { workspace.showLatest(); });
  sheets.closeIfAccepted(workspace);
}

}  // namespace

Page reviseSheet(Workspace& workspace, std::size_t index) {
  const Table* table = workspace.tableOf(index);
  const Roll& roll = workspace.dungeon().log[index];
  const auto outcomes = std::make_shared<std::vector<Outcome>>(outcomesOf(roll, table));
  Page page{"revise", roll.table->name};
  page.body = [&workspace, index, faces = facesWording(roll)](Ui& ui, Column& column, Sheets& sheets) {
    if (button(ui, "reroll-die", column.cutTop(touchSize), "dices", "Roll it again", Emphasis::Primary))
      reviseRoll(workspace, sheets, index, std::nullopt);
    column.cutTop(8);
    hint(ui, column, phrase("{}. Or tap the result that you want. Only what follows from this roll changes.", faces));
  };
  page.count = [outcomes] { return outcomes->size(); };
  page.item = [&workspace, index, outcomes](Ui& ui, Column& column, Sheets& sheets, std::size_t item) {
    if (drawOutcome(ui, column, (*outcomes)[item], item)) reviseRoll(workspace, sheets, index, (*outcomes)[item].total);
  };
  return page;
}

Page rollerSheet(Workspace& workspace) {
  const auto form = std::make_shared<Form>("roller", Form::Answers{{"dice", ""}, {"purpose", ""}});
  const auto body = [&workspace, form, firstAction = workspace.dungeon().actions.size()](Ui& ui, Column& column,
                                                                                         Sheets&) {
    const auto roll = [&](std::string_view dice) {
      workspace.run(command::RollDice{std::string(dice), (*form)["purpose"]}, [&workspace, form] {
        workspace.toast = {};
        (*form)["purpose"].clear();
      });
    };
    const Dungeon& dungeon = workspace.dungeon();
    const bool rolled = dungeon.actions.size() > firstAction;
    ui.line(column.cutTop(64), rolled ? withCommas(dungeon.log.back().total()) : "–", {Face::Bold, 72},
            ui.look().accent, Align::Centre);
    ui.line(column.cutTop(28), rolled ? dungeon.actions.back().news : "Every roll goes in the log.", type::small,
            ui.look().muted, Align::Centre);
    std::vector<Option> dice;
    for (const char* name : {"d4", "d6", "d8", "d10", "d12", "d20", "d100", "2d6", "3d6"}) dice.push_back({name, name});
    if (std::string chosen; chips(ui, column, "die", dice, chosen)) roll(chosen);
    sectionTitle(ui, column, "Other dice");
    Rect line = column.cutTop(touchSize);
    const bool tapped = button(ui, "roll-typed", line.cutRight(84), "", "Roll", Emphasis::Primary);
    line.cutRight(8);
    if (ui.field("dice", line, "line", "Dice", (*form)["dice"], "4d6+2") || tapped) roll((*form)["dice"]);
    sectionTitle(ui, column, "What for");
    ui.field("purpose", column.cutTop(touchSize), "line", "What for", (*form)["purpose"], "Optional");
  };
  return {.id = "roller", .title = "Dice", .body = body, .form = form};
}

}  // namespace tenfoot
