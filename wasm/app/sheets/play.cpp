// The party at the table, or alone.
#include "dungeon/wording.h"
#include "layout/fit.h"
#include "play/party.h"
#include "sheets/forms.h"
#include "sheets/sheets.h"
#include "support/text.h"

namespace tenfoot {

Page playSheet(Workspace& workspace) {
  const auto settings = std::make_shared<SettingValues>(workspace.dungeon().header.settings);
  Page page{"play", "Play"};
  page.body = [&workspace, settings](Ui& ui, Column& column, Sheets& sheets) {
    if (workspace.inPlay()) {
      ui.paragraph(column, clockWording(workspace.dungeon()), type::body, ui.look().text);
      if (row(ui, column, "party:find", {"locate-fixed", "Show where the party is"})) {
        workspace.show(partyPlace(workspace.dungeon()));
        sheets.close();
      }
      if (row(ui, column, "party:reset", {"hourglass", "Reset the clock"}))
        workspace.play(std::move(command("turn").field("reset", true)));
    } else if (row(ui, column, "party:begin",
                   {"users", "Put the party at the entrance", "Then tap a ? to take it through", true})) {
      workspace.play(std::move(command("move").field("space", numberOf(partyPlace(workspace.dungeon())))));
      sheets.close();
    }
    editSettings(ui, column, *settings, workspace.dungeon().theme(), "play");
  };
  page.deedLabel = "Apply";
  page.deed = [&workspace, settings] { return applySettings(workspace, *settings); };
  return page;
}

}  // namespace tenfoot
