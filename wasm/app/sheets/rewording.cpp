#include "dungeon/key.h"
#include "dungeon/wording.h"
#include "sheets/forms.h"
#include "sheets/keying.h"
#include "stocking/clearing.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// A thing as it stands in the sheet's fields.
struct ThingDraft {
  std::string kind;
  std::string seen;
  std::string hidden;
  std::string count = "1";
  std::string hitDice = "1";
  std::string value = "0";

  bool operator==(const ThingDraft&) const = default;
};

ThingDraft draftOf(const Content& content) {
  return {std::string(nameOf(content.kind)),
          content.seen,
          content.hidden,
          std::to_string(content.count),
          std::to_string(content.hitDice),
          std::to_string(content.value)};
}

void drawDraft(Ui& ui, Column& column, ThingDraft& draft) {
  sectionTitle(ui, column, "What players see");
  ui.field("seen", column.cutTop(96), "lines", "What players see", draft.seen);
  sectionTitle(ui, column, "For you alone");
  ui.field("hidden", column.cutTop(120), "lines", "For you alone", draft.hidden);
  if (draft.kind != "monster" && draft.kind != "treasure") return;
  sectionTitle(ui, column, "For the floor's totals");
  if (draft.kind == "monster") {
    stepper(ui, column, "count", "How many", draft.count, 0, limits::monsters);
    stepper(ui, column, "hit-dice", "Hit dice each", draft.hitDice, 0, limits::level);
  } else {
    stepper(ui, column, "value", "Value in gp", draft.value, 0, limits::gold, 50);
  }
}

// What is not a number goes as it was typed, for the command to refuse.

JsonWriter& writeDraft(JsonWriter& json, const ThingDraft& draft) {
  if (draft.kind == "monster") {
    writeNumber(json, "count", draft.count);
    writeNumber(json, "hitDice", draft.hitDice);
  }
  if (draft.kind == "treasure") writeNumber(json, "value", draft.value);
  return json.field("seen", draft.seen).field("hidden", draft.hidden);
}

// Closing a page by accident must not lose what was typed, so it is kept however the page is left: once, and only in
// the dungeon that it was typed for.
Page keptOnLeaving(Workspace& workspace, Page page, std::function<bool()> keep) {
  page.deedLabel = "Done";
  page.deed = [&workspace, keep = std::move(keep), opening = workspace.openings(), kept = std::make_shared<bool>()] {
    return *kept = *kept || workspace.openings() != opening || keep();
  };
  page.leave = page.deed;
  return page;
}

}  // namespace

Page thingSheet(Workspace& workspace, SpaceId id, std::size_t thing) {
  Content content = workspace.dungeon()[id].contents[thing];
  ThingDraft before = draftOf(content);
  const auto draft = std::make_shared<ThingDraft>(before);
  auto stands = [&workspace, id, thing, content] {
    const Space* space = workspace.dungeon().find(id);
    return space != nullptr && thing < space->contents.size() && space->contents[thing] == content;
  };
  const bool removable = !isPartOfMap(content) || content.marks.empty();
  const auto body = [&workspace, id, thing, draft, before, stands, removable](Ui& ui, Column& column, Sheets& sheets) {
    drawDraft(ui, column, *draft);
    column.cutTop(6);
    if (!removable || !row(ui, column, "remove-thing", {"trash-2", "Remove"}) || !stands()) return;
    *draft = before;
    if (runWithUndo(workspace, command("remove").field("space", numberOf(id)).field("thing", thing))) sheets.back();
  };
  return keptOnLeaving(workspace, {"thing", thingLabel(content), body}, [&workspace, id, thing, draft, before, stands] {
    if (*draft == before || !stands()) return true;
    return workspace.run(writeDraft(command("edit").field("space", numberOf(id)).field("thing", thing), *draft));
  });
}

Page newThingSheet(Workspace& workspace, SpaceId id) {
  const auto draft = std::make_shared<ThingDraft>(ThingDraft{.kind = "feature"});
  const auto body = [draft](Ui& ui, Column& column, Sheets&) {
    chips(ui, column, "kind", addableKinds(), draft->kind);
    drawDraft(ui, column, *draft);
  };
  return keptOnLeaving(workspace, {"new-thing", "Write your own", body}, [&workspace, id, draft] {
    if (trimmed(draft->seen).empty() && trimmed(draft->hidden).empty()) return true;
    return workspace.run(writeDraft(command("add").field("space", numberOf(id)).field("kind", draft->kind), *draft));
  });
}

Page roomNameSheet(Workspace& workspace, SpaceId id) {
  const Space& space = workspace.dungeon()[id];
  const auto name = std::make_shared<std::string>(space.name);
  const auto body = [name](Ui& ui, Column& column, Sheets& sheets) {
    column.cutTop(4);
    if (ui.field("name", column.cutTop(touchSize), "line", "Name", *name)) sheets.submit();
  };
  return keptOnLeaving(
      workspace, {"room-name", "Name of " + spaceReference(space), body}, [&workspace, id, name, before = space.name] {
        return *name == before || workspace.run(command("edit").field("space", numberOf(id)).field("name", *name));
      });
}

Page historySheet(Workspace& workspace) {
  const auto text = std::make_shared<std::string>(workspace.dungeon().header.history);
  const auto body = [text](Ui& ui, Column& column, Sheets&) {
    ui.field("history", column.cutTop(170), "lines", "History", *text, "Who dug it, and what became of them?");
  };
  return keptOnLeaving(workspace, {"history", "History", body}, [&workspace, text] {
    return *text == workspace.dungeon().header.history || workspace.run(command("edit").field("history", *text));
  });
}

Page notesSheet(Workspace& workspace, SpaceId id) {
  const Space& space = workspace.dungeon()[id];
  const auto text = std::make_shared<std::string>(space.notes);
  const auto body = [text](Ui& ui, Column& column, Sheets&) {
    ui.field("notes", column.cutTop(170), "lines", "Notes", *text, "What happened here?");
  };
  return keptOnLeaving(
      workspace, {"notes", "Notes on " + spaceReference(space), body}, [&workspace, id, text, before = space.notes] {
        return *text == before || workspace.run(command("note").field("space", numberOf(id)).field("text", *text));
      });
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
