#include "dungeon/key.h"
#include "dungeon/wording.h"
#include "sheets/keying.h"
#include "stocking/clearing.h"

// The sheets in which the referee writes. What is written is kept however they are left.
namespace tenfoot {
namespace {

Page writingSheet(Page page, std::shared_ptr<Form> form, std::function<bool()> keep) {
  page.deedLabel = "Done";
  page.deed = [form, keep = std::move(keep)] { return !form->changed() || keep(); };
  page.form = std::move(form);
  page.keptOnLeaving = true;
  return page;
}

Form::Answers answersFor(const Content& content) {
  return {{"kind", std::string(nameOf(content.kind))},
          {"seen", content.seen},
          {"hidden", content.hidden},
          {"count", std::to_string(content.count)},
          {"hitDice", content.writtenHitDice.empty() ? std::to_string(content.hitDice) : content.writtenHitDice},
          {"value", std::to_string(content.value)}};
}

void drawThingFields(Ui& ui, Column& column, Form& form) {
  sectionTitle(ui, column, "What players see");
  ui.field("seen", column.cutTop(96), "lines", "What players see", form["seen"]);
  sectionTitle(ui, column, "For you alone");
  ui.field("hidden", column.cutTop(120), "lines", "For you alone", form["hidden"]);
  if (form["kind"] != "monster" && form["kind"] != "treasure") return;
  sectionTitle(ui, column, "For the floor's totals");
  if (form["kind"] == "monster") {
    stepper(ui, column, "count", "How many", form["count"], 0, limits::monsters);
    Rect line = column.cutTop(touchSize + 8).inset(0, 4);
    ui.field("hit-dice", line.cutRight(2 * touchSize + 76), "line", "Hit dice each", form["hitDice"], "2, 2+1 or 1/2");
    ui.line(line, "Hit dice each", type::body, ui.look().text);
  } else {
    stepper(ui, column, "value", "Value in gp", form["value"], 0, limits::gold, 50);
  }
}

JsonWriter& writeThingFields(JsonWriter& json, Form& form) {
  if (form["kind"] == "monster") {
    json.field("count", form.number("count", "How many", 0, limits::monsters));
    json.field("hitDice", trimmed(form["hitDice"]).empty() ? "0" : form["hitDice"]);
  }
  if (form["kind"] == "treasure") json.field("value", form.number("value", "Value in gp", 0, limits::gold));
  return json.field("seen", form["seen"]).field("hidden", form["hidden"]);
}

// Its place in the room may shift between one opening of its sheet and the next.
std::string markOf(const Content& content) {
  return phrase("{:x}", static_cast<std::uint64_t>(tagOf(content.seen + content.hidden)));
}

}  // namespace

Page thingSheet(Workspace& workspace, SpaceId id, std::size_t thing) {
  const Content& content = workspace.dungeon()[id].contents[thing];
  const auto form = std::make_shared<Form>(phrase("thing {} {}", numberOf(id), markOf(content)), answersFor(content));
  const auto onThing = [id, thing](std::string_view name) {
    return std::move(command(name).field("space", numberOf(id)).field("thing", thing));
  };
  const bool removable = !isPartOfMap(content) || content.marks.empty();
  const auto body = [&workspace, form, onThing, removable](Ui& ui, Column& column, Sheets& sheets) {
    drawThingFields(ui, column, *form);
    column.cutTop(6);
    if (!removable || !row(ui, column, "remove-thing", {"trash-2", "Remove"})) return;
    sheets.submit([&workspace, onThing] {
      JsonWriter json = onThing("remove");
      return runWithUndo(workspace, json);
    });
  };
  return writingSheet({"thing", thingLabel(content), body}, form, [&workspace, form, onThing] {
    JsonWriter json = onThing("edit");
    return workspace.run(writeThingFields(json, *form));
  });
}

std::optional<Page> thingSheet(Workspace& workspace, SpaceId id, std::string_view mark) {
  const std::vector<Content>& contents = workspace.dungeon()[id].contents;
  const auto found = std::ranges::find(contents, mark, markOf);
  if (found == contents.end()) return std::nullopt;
  return thingSheet(workspace, id, static_cast<std::size_t>(found - contents.begin()));
}

Page newThingSheet(Workspace& workspace, SpaceId id) {
  const auto form =
      std::make_shared<Form>(phrase("new-thing {}", numberOf(id)), answersFor({.count = 1, .hitDice = 1}));
  const auto body = [form](Ui& ui, Column& column, Sheets&) {
    chips(ui, column, "kind", addableKinds(), (*form)["kind"]);
    drawThingFields(ui, column, *form);
  };
  return writingSheet({"new-thing", "Write your own", body}, form, [&workspace, id, form] {
    if (trimmed((*form)["seen"]).empty() && trimmed((*form)["hidden"]).empty()) return true;
    return workspace.run(
        writeThingFields(command("add").field("space", numberOf(id)).field("kind", (*form)["kind"]), *form));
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
    return workspace.run(command("edit").field("space", numberOf(id)).field("name", (*form)["name"]));
  });
}

Page historySheet(Workspace& workspace) {
  const auto form = std::make_shared<Form>("history", Form::Answers{{"text", workspace.dungeon().header.history}});
  const auto body = [form](Ui& ui, Column& column, Sheets&) {
    ui.field("history", column.cutTop(170), "lines", "History", (*form)["text"],
             "Who dug it, and what became of them?");
  };
  return writingSheet({"history", "History", body}, form,
                      [&workspace, form] { return workspace.run(command("edit").field("history", (*form)["text"])); });
}

Page notesSheet(Workspace& workspace, SpaceId id) {
  const Space& space = workspace.shown()[id];
  const auto form = std::make_shared<Form>(phrase("notes {}", numberOf(id)), Form::Answers{{"text", space.notes}});
  const auto body = [form](Ui& ui, Column& column, Sheets&) {
    ui.field("notes", column.cutTop(170), "lines", "Notes", (*form)["text"], "What happened here?");
  };
  return writingSheet({"notes", "Notes on " + spaceReference(space), body}, form, [&workspace, id, form] {
    return workspace.run(command("note").field("space", numberOf(id)).field("text", (*form)["text"]));
  });
}

Page renameSheet(Workspace& workspace) {
  const auto form = std::make_shared<Form>("rename", Form::Answers{{"name", workspace.dungeon().header.name}});
  const auto body = [form](Ui& ui, Column& column, Sheets& sheets) {
    column.cutTop(4);
    if (ui.field("name", column.cutTop(touchSize), "line", "Name", (*form)["name"])) sheets.submit();
  };
  const auto rename = [&workspace, form] { return workspace.run(command("rename").field("name", (*form)["name"])); };
  return {"rename", "Rename", body, "Rename", rename, form};
}

}  // namespace tenfoot
