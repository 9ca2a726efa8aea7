// The reports of visits.
#include "formats/exports.h"
#include "host.h"
#include "play/visit_report.h"
#include "sheets/play.h"
#include "support/text.h"

namespace tenfoot {
namespace {

class VisitSheet {
 public:
  VisitSheet(Workspace& workspace, int number)
      : workspace_(workspace), number_(number), audience_(workspace.solo() ? "players" : "referee") {}

  void draw(Ui& ui, Column& column, Sheets& sheets) {
    const Dungeon& dungeon = workspace_.dungeon();
    number_ = std::clamp(number_, 1, dungeon.header.visit);
    if (const std::tuple wanted(workspace_.revision(), number_, audience_); std::exchange(written_, wanted) != wanted)
      report_ = reportOf(dungeon, number_, forPlayers());
    Rect line = column.cutTop(touchSize);
    if (dungeon.header.visit > 1) {
      if (iconButton(ui, "visit:later", line.cutRight(touchSize), "chevron-right", number_ < dungeon.header.visit))
        ++number_;
      if (iconButton(ui, "visit:earlier", line.cutRight(touchSize), "chevron-left",
                     dungeon.find(visitOf(number_ - 1)) != nullptr))
        --number_;
    }
    ui.line(line, report_.title, type::heading, ui.look().text);
    ui.paragraph(column, report_.summary, type::body, ui.look().text);
    if (!workspace_.solo())
      chips(ui, column, "audience", {{"referee", "For the referee"}, {"players", "For players"}}, audience_);
    for (const auto& [title, lines] : report_.sections) {
      sectionTitle(ui, column, title);
      for (const std::string& text : lines) {
        ui.paragraph(column, text, type::small, ui.look().text);
        column.cutTop(4);
      }
    }
    if (number_ != dungeon.header.visit) return;
    std::vector<std::string> totals;
    for (const Character& character : dungeon.orBlank(RosterId::Only).characters)
      totals.push_back(phrase("{} {}", character.name, withCommas(character.xp)));
    if (!totals.empty()) sectionTitle(ui, column, "XP in all");
    ui.paragraph(column, joined(totals, ", "), type::small, ui.look().text);
    const int bonus = dungeon.orBlank(visitOf(number_)).bonus;
    if (row(ui, column, "award",
            {"plus", bonus == 0 ? "Award more XP" : phrase("Change your award of {} XP", withCommas(bonus)),
             "For a parley, a rescue or a good idea"}))
      sheets.push(awardSheet(workspace_));
  }

  void drawPad(Ui& ui, Rect rect, Sheets& sheets) const {
    rect = rect.inset(margin, 12);
    if (button(ui, "visit:done", rect.cutRight(104), "", "Done", Emphasis::Primary)) sheets.back();
    rect.cutRight(8);
    if (button(ui, "copy-report", rect, "copy", forPlayers() ? "Copy for players" : "Copy, with secrets"))
      host::copyText(writeReport(workspace_.dungeon(), number_, forPlayers()));
  }

 private:
  bool forPlayers() const { return audience_ == "players"; }

  Workspace& workspace_;
  int number_;
  std::string audience_;
  std::tuple<int, int, std::string> written_;
  VisitReport report_;
};

}  // namespace

Page visitSheet(Workspace& workspace) {
  const Dungeon& dungeon = workspace.dungeon();
  // Between visits, the one to read is the last.
  const bool isYetToBegin = !workspace.isPartyInside() && workspace.interlude() != Interlude::Restocking &&
                            dungeon.find(visitOf(dungeon.header.visit - 1)) != nullptr;
  const auto sheet = std::make_shared<VisitSheet>(workspace, dungeon.header.visit - (isYetToBegin ? 1 : 0));
  return {.id = "visit",
          .title = "Report",
          .body = [sheet](Ui& ui, Column& column, Sheets& sheets) { sheet->draw(ui, column, sheets); },
          .padHeight = 72,
          .pad = [sheet](Ui& ui, Rect rect, Sheets& sheets) { sheet->drawPad(ui, rect, sheets); }};
}

Page awardSheet(Workspace& workspace) {
  const int bonus = workspace.dungeon().orBlank(visitOf(workspace.dungeon().header.visit)).bonus;
  const auto form = std::make_shared<Form>("award", Form::Answers{{"xp", std::to_string(bonus)}});
  const auto body = [form, step = workspace.dungeon().rules() == Rules::Shadowdark ? 1 : 50](Ui& ui, Column& column,
                                                                                             Sheets&) {
    stepper(ui, column, "xp", "XP in all", (*form)["xp"], -limits::xp, limits::xp, step);
    hint(ui, column, "It is added to the visit's XP, and shared in the same way.");
  };
  const auto award = [&workspace, form] {
    return workspace.run(command::Award{form->number("xp", "XP", -limits::xp, limits::xp)});
  };
  return {"award", "Your own award", body, "Award it", award, form};
}

}  // namespace tenfoot
