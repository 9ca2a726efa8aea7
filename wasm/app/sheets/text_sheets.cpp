#include "dungeon/key.h"
#include "dungeon/wording.h"
#include "sheets/key_sheets.h"
#include "sheets/thing_form.h"
#include "stocking/room_clearance.h"

// The sheets in which the referee writes. What is written is kept however they are left.
namespace tenfoot {

Page writingSheet(Page page, std::shared_ptr<Form> form, std::function<bool()> keep) {
  page.actionLabel = "Done";
  page.action = [form, keep = std::move(keep)] { return !form->changed() || keep(); };
  page.form = std::move(form);
  page.keptOnLeaving = true;
  return page;
}

Page thingSheet(Workspace& workspace, SpaceId id, const Content& content) {
  const auto form =
      std::make_shared<Form>(phrase("thing {} {}", numberOf(id), numberOf(content.id)), thingAnswers(content));
  const command::ThingChoice thing{.space = id, .id = content.id};
  const bool removable = !isPartOfMap(content) || !content.isOnMap();
  const auto body = [&workspace, form, thing, removable](Ui& ui, Column& column, Sheets& sheets) {
    drawThingFields(ui, column, *form);
    column.cutTop(6);
    if (removable && row(ui, column, "remove-thing", {"trash-2", "Remove"}))
      sheets.submit([&workspace, thing] { return workspace.runWithUndo(command::Remove{thing}); });
  };
  const bool hasStatistics = content.as<Monster>() != nullptr && content.as<Monster>()->statistics;
  return writingSheet({"thing", thingLabel(content), body}, form, [&workspace, form, thing, hasStatistics] {
    const ThingText text = thingTextFrom(*form, hasStatistics);
    return text.empty() || workspace.run(command::Edit{thing, text});
  });
}

Page newThingSheet(Workspace& workspace, SpaceId id) {
  const auto form = std::make_shared<Form>(phrase("new-thing {}", numberOf(id)), thingAnswers({}));
  const auto body = [form](Ui& ui, Column& column, Sheets&) {
    chips(ui, column, "kind", addableKinds(), (*form)["kind"]);
    drawThingFields(ui, column, *form);
  };
  return writingSheet({"new-thing", "Write your own", body}, form, [&workspace, id, form] {
    const ThingText text = thingTextFrom(*form, false);
    if (trimmed((*form)["seen"]).empty() && trimmed((*form)["hidden"]).empty() && !text.statLine && !text.stats)
      return true;
    return workspace.run(command::Add{id, named<ContentKind>((*form)["kind"]).value_or(ContentKind::Feature), text});
  });
}

Page roomNameSheet(Workspace& workspace, SpaceId id) {
  const Space& space = workspace.dungeon()[id];
  const auto form = std::make_shared<Form>(phrase("room-name {}", numberOf(id)), Form::Answers{{"name", space.name}});
  const auto body = [form](Ui& ui, Column& column, Sheets& sheets) {
    column.cutTop(4);
    if (ui.field("name", column.cutTop(touchSize), "line", "Name", (*form)["name"])) sheets.submit();
  };
  return writingSheet({"room-name", "Name of " + spaceReference(space), body}, form, [&workspace, id, form] {
    return workspace.run(command::Edit{.thing = {id}, .name = (*form)["name"]});
  });
}

Page historySheet(Workspace& workspace) {
  const auto form = std::make_shared<Form>("history", Form::Answers{{"text", workspace.dungeon().header.history}});
  const auto body = [form](Ui& ui, Column& column, Sheets&) {
    ui.field("history", column.cutTop(170), "lines", "History", (*form)["text"],
             "Who dug it, and what became of them?");
  };
  return writingSheet({"history", "History", body}, form,
                      [&workspace, form] { return workspace.run(command::Edit{.history = (*form)["text"]}); });
}

Page notesSheet(Workspace& workspace, SpaceId id) {
  const Space& space = workspace.shown()[id];
  const auto form = std::make_shared<Form>(phrase("notes {}", numberOf(id)), Form::Answers{{"text", space.notes}});
  const auto body = [form](Ui& ui, Column& column, Sheets&) {
    ui.field("notes", column.cutTop(170), "lines", "Notes", (*form)["text"], "What happened here?");
  };
  return writingSheet({"notes", "Notes on " + spaceReference(space), body}, form,
                      [&workspace, id, form] { return workspace.run(command::Note{id, (*form)["text"]}); });
}

Page renameSheet(Workspace& workspace) {
  const auto form = std::make_shared<Form>("rename", Form::Answers{{"name", workspace.dungeon().header.name}});
  const auto body = [form](Ui& ui, Column& column, Sheets& sheets) {
    column.cutTop(4);
    if (ui.field("name", column.cutTop(touchSize), "line", "Name", (*form)["name"])) sheets.submit();
  };
  const auto rename = [&workspace, form] { return workspace.run(command::Rename{(*form)["name"]}); };
  return {"rename", "Rename", body, "Rename", rename, form};
}

}  // namespace tenfoot
