#include "editor/picture_sheets.h"

#include "commands/picture_commands.h"
#include "dungeon/scans.h"
#include "editing/tracing.h"
#include "importing/typed_key.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// The page reads the file, and gives the command: see main.ts.
void offerPicture(Ui& ui, Column& column, int floor, const RowLook& look) {
  Rect place = column;
  row(ui, column, phrase("choose-picture:{}", floor), look);
  place.bottom = column.top;
  std::string unused;
  ui.field(phrase("picture:{}", floor), place, "file", look.title, unused);
}

class KeyEditor {
 public:
  KeyEditor(Workspace& workspace, int floor, Form& form)
      : workspace_(workspace), floor_(floor), form_(form), rooms_(roomsByNumber(workspace.dungeon(), floor)) {}

  void draw(Ui& ui, Column& column) {
    ui.field("key-text", column.cutTop(150), "lines", "The key", form_["text"],
             "1. Guardroom. 3 orcs guard 40 sp.\n2. Well. A jade frog worth 25 gp lies at the bottom.");
    if (std::exchange(read_, form_["text"]) != read_) {
      read();
      ui.animate();
    }
    column.cutTop(6);
    ui.paragraph(column, problem_, type::strong, ui.look().accent);
    if (key_.entries.empty()) return;
    ui.paragraph(column, phrase("Read as {} {}.", key_.entries.size(), key_.entries.size() == 1 ? "entry" : "entries"),
                 type::strong, ui.look().text);
    hint(ui, column, "Your words are kept whole. Switch off any monster or treasure that is not really there.");
    if (!key_.preface.empty()) hint(ui, column, "What stands before the first entry becomes the dungeon's history.");
  }

  std::size_t count() const { return key_.entries.size(); }

  void drawEntry(Ui& ui, Column& column, std::size_t at) {
    constexpr std::size_t longestShown = 240;
    if (at >= count()) return;
    const TypedEntry& entry = key_.entries[at];
    tableRow(ui, column, rangeText(entry.first, entry.last), entry.name.empty() ? "No name" : entry.name,
             shortened(joined({entry.seen, entry.words}, " "), longestShown));
    for (const KeyFind& find : entry.finds) {
      if (bool isOn = form_[find.id].empty(); toggle(
              ui, column, "find:" + find.id, phrase("{}: {}", find.group ? "Monsters" : "Treasure", find.words), isOn))
        form_[find.id] = isOn ? "" : "off";
    }
  }

  bool apply() {
    command::PasteKey paste{floor_, form_["text"]};
    for (const TypedEntry& entry : key_.entries) {
      for (const KeyFind& find : entry.finds) {
        if (!form_[find.id].empty()) paste.skip.push_back(find.id);
      }
    }
    return workspace_.run(paste, [&workspace = workspace_] {
      workspace.mode = Mode::Play;
      workspace.cameraTarget.emplace();
      workspace.notify("The key is in its rooms. Tap one to read it.");
    });
  }

 private:
  void read() {
    key_ = {};
    problem_.clear();
    if (trimmed(read_).empty()) return;
    if (const auto refusal = refusalOf([&] { key_ = readTypedKey(workspace_.dungeon().themeOn(floor_), read_); }))
      problem_ = capitalised(refusal->plain) + '.';
    std::vector<std::string> lacking;
    for (const TypedEntry& entry : key_.entries) {
      for (int number = entry.first; number <= entry.last; ++number) {
        if (!rooms_.contains(number)) lacking.push_back(std::to_string(number));
      }
    }
    if (!lacking.empty())
      problem_ = phrase("Floor {} has no room {}. Close this, and pin or draw them first: your text will wait.", floor_,
                        shortened(listed(lacking, "or"), 80));
  }

  Workspace& workspace_;
  int floor_;
  Form& form_;
  std::map<int, SpaceId> rooms_;
  std::string read_;
  std::string problem_;
  TypedKey key_;
};

}  // namespace

Page pictureSheet(Workspace& workspace) {
  const auto body = [&workspace, opened = workspace.dungeon().actions.size()](Ui& ui, Column& column, Sheets& sheets) {
    const Dungeon& dungeon = workspace.dungeon();
    const int floor = workspace.floor;
    const bool hasPicture = underlayOf(dungeon, floor).has_value();
    if (dungeon.actions.size() != opened) sheets.close();
    offerPicture(ui, column, floor,
                 {"image", hasPicture ? "Change the picture" : "Choose a picture",
                  "A scan, a photograph or a published map", !hasPicture});
    if (hasPicture && row(ui, column, "set-scale", {"pencil-ruler", "Set its scale", "By two taps on its grid"})) {
      workspace.scaleDue = true;
      sheets.close();
    }
    if (dungeon.roomsOn(floor) > 0 &&
        row(ui, column, "paste-key", {"list-ordered", "Paste a key", "Each numbered entry goes to its room"}))
      sheets.open(pasteKeySheet(workspace, floor));
    if (!hasPicture && blankOn(dungeon, floor) != SpaceId::None &&
        row(ui, column, "draw-blank", {"pencil", "Draw without one"}))
      sheets.close();
    if (const int next = dungeon.floors().back() + 1; hasPicture && next <= limits::floors)
      offerPicture(ui, column, next, {"layers", phrase("Add floor {} from a picture", next)});
    if (hasPicture &&
        row(ui, column, "remove-picture", {"trash-2", "Take the picture away", "Its rooms and their key stay"}))
      workspace.runWithUndo(command::LayPicture{floor, ""});
  };
  return {"picture", "Picture and key", body};
}

Page scaleSheet(Workspace& workspace, Point from, Point to) {
  const auto answers = std::make_shared<Form::Answers>(Form::Answers{{"squares", ""}, {"side", "10"}});
  const auto body = [answers](Ui& ui, Column& column, Sheets&) {
    stepper(ui, column, "squares", "Squares between them", (*answers)["squares"], 1, 500);
    sectionTitle(ui, column, "One square is");
    chips(ui, column, "side", {{"5", "5 ft"}, {"10", "10 ft"}, {"20", "20 ft"}}, (*answers)["side"]);
  };
  const auto apply = [&workspace, answers, from, to] {
    const int squares = parseInteger(trimmed((*answers)["squares"])).value_or(0);
    if (squares < 1 || squares > 500) refuse("count the squares from one tap to the other: from 1 to 500");
    return workspace.run(
        command::ScalePicture{workspace.floor, from, to, squares * parseInteger((*answers)["side"]).value_or(0)},
        [&workspace] { workspace.cameraTarget = {.atOnce = true}; });
  };
  return {"scale", "How far apart?", body, "Set the scale", apply};
}

Page pasteKeySheet(Workspace& workspace, int floor) {
  Page page{"key", phrase("The key of floor {}", floor)};
  page.form = std::make_shared<Form>(phrase("key {}", floor), Form::Answers{{"text", ""}});
  const auto editor = std::make_shared<KeyEditor>(workspace, floor, *page.form);
  page.body = [editor](Ui& ui, Column& column, Sheets&) { editor->draw(ui, column); };
  page.actionLabel = "Key the rooms";
  page.action = [editor] { return editor->apply(); };
  page.count = [editor] { return editor->count(); };
  page.item = [editor](Ui& ui, Column& column, Sheets&, std::size_t at) { editor->drawEntry(ui, column, at); };
  return page;
}

}  // namespace tenfoot
