// The party at the table, or alone.
#include "dungeon/wording.h"
#include "layout/fit.h"
#include "play/party.h"
#include "sheets/forms.h"
#include "sheets/sheets.h"
#include "support/text.h"

namespace tenfoot {

Page playSheet(Workspace& workspace) {
  const auto form = std::make_shared<Form>("play", Form::Answers{}, workspace.dungeon().header.settings);
  const auto apply = [&workspace, form] { return applySettings(workspace, *form); };

  const auto body = [&workspace, form](Ui& ui, Column& column, Sheets& sheets) {
    const SpaceId place = partyPlace(workspace.dungeon());
    if (workspace.inPlay()) {
      ui.paragraph(column, clockWording(workspace.dungeon()), type::body, ui.look().text);
      if (row(ui, column, "party:find", {"locate-fixed", "Show where the party is"})) {
        workspace.show(place);
        sheets.submit();
      }
      if (row(ui, column, "party:reset", {"hourglass", "Reset the clock"}))
        workspace.play({command::Turn{.reset = true}});
    } else if (row(ui, column, "party:begin",
                   {"users", "Put the party at the entrance", "Then tap a ? to take it through", true})) {
      sheets.submit(
          [&workspace, form, place] { return workspace.play({command::Move{place}, form->changedSettings()}); });
    }
    editSettings(ui, column, *form, workspace.dungeon().theme(), "play");
  };
  return {"play", "Play", body, "Apply", apply, form};
}

}  // namespace tenfoot
