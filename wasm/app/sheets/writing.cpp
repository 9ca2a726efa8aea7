#include "dungeon/wording.h"
#include "sheets/sheets.h"

namespace tenfoot {

Page notesSheet(Workspace& workspace, SpaceId id) {
  const auto text = std::make_shared<std::string>(workspace.dungeon()[id].notes);
  const auto keep = [&workspace, id, text, opening = workspace.openings()] {
    if (workspace.openings() != opening || workspace.dungeon()[id].notes == *text) return true;
    return workspace.run(command("note").field("space", numberOf(id)).field("text", *text));
  };
  // Closing the page by accident must not lose what was typed.
  return {"notes",
          "Notes on " + spaceReference(workspace.dungeon()[id]),
          [text](Ui& ui, Column& column, Sheets&) {
            ui.field("notes", column.cutTop(170), "lines", "Notes", *text, "What happened here?");
          },
          "Done",
          keep,
          keep};
}

Page renameSheet(Workspace& workspace) {
  const auto name = std::make_shared<std::string>(workspace.dungeon().header.name);
  return {"rename", "Rename",
          [name](Ui& ui, Column& column, Sheets& sheets) {
            column.cutTop(4);
            if (ui.field("name", column.cutTop(touchSize), "line", "Name", *name)) sheets.submit();
          },
          "Rename", [&workspace, name] { return workspace.run(command("rename").field("name", *name)); }};
}

}  // namespace tenfoot
