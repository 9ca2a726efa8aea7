#include "tables/own/paste.h"

#include "commands/table_commands.h"
#include "sheets/tables.h"
#include "support/text.h"
#include "tables/table_writer.h"

// Typing or pasting a table, and seeing at once how it is read.
namespace tenfoot {
namespace {

class TableEditor {
 public:
  // `replacing` is the key of one of the referee's tables or the id of a procedure's; empty for a new one.
  TableEditor(Workspace& workspace, std::string replacing, Form& form)
      : workspace_(workspace), replacing_(std::move(replacing)), form_(form) {}

  void draw(Ui& ui, Column& column) {
    ui.field("table-text", column.cutTop(150), "lines", "The table", form_["text"],
             "d6 Monsters\n1-3 2d4 goblins\n4-5 Giant rat\n6 Ogre");
    const Rect opener = column.cutTop(touchSize + 12).inset(0, 6);
    button(ui, "open-table", opener, "folder-open", "Open a file");
    std::string opened;
    ui.field("table-file", opener, "file", "Open a table or a theme file", opened);
    if (!opened.empty()) form_["text"] = std::move(opened);
    if (form_["text"] != read_) {
      read();
      // This frame's rows are counted already.
      ui.animate();
    }
    ui.paragraph(column, problem_, type::strong, ui.look().accent);
    if (!pasted_) {
      if (problem_.empty())
        hint(ui, column, "Plain text, Markdown, CSV, a Foundry RollTable or a Tenfoot theme. Any die will do.");
      return;
    }
    const Table& first = pasted_->keys.empty() ? none_ : pasted_->own.find(pasted_->keys[0])->table();
    ui.paragraph(column,
                 pasted_->isTheme || pasted_->keys.size() > 1
                     ? phrase("Read as {}{}.", pasted_->isTheme ? "a theme of " : "",
                              counted(std::ssize(pasted_->keys), "table"))
                     : phrase("Read as {}, with {}.", first.dice.text(), counted(std::ssize(first.rows), "row")),
                 type::strong, ui.look().text);
    for (const std::string& note : pasted_->notes) hint(ui, column, note);
    if (takesSlot()) chooseSlot(ui, column, workspace_.dungeon(), form_["slot"], showsAllSlots_);
  }

  std::size_t lineCount() const { return lines_.size(); }

  void drawLine(Ui& ui, Column& column, std::size_t item) const {
    if (item >= lines_.size()) return;
    const auto& [table, row] = lines_[item];
    row == nullptr ? sectionTitle(ui, column, table->name) : drawTableRow(ui, column, *row);
  }

  bool add() {
    const command::AddTable add{.text = form_["text"],
                                .slot = takesSlot() ? std::optional(form_["slot"]) : std::nullopt,
                                .replace = replacing_};
    std::string news = phrase("{} Rooms already rolled stay as they are.",
                              pasted_ && pasted_->isTheme ? "The theme is in use." : "The table is kept.");
    return workspace_.run(add, [&workspace = workspace_, news] { workspace.notify(news); });
  }

 private:
  bool takesSlot() const { return !replacing_.contains('.') && pasted_ && !pasted_->isTheme; }

  void read() {
    read_ = form_["text"];
    lines_.clear();
    pasted_.reset();
    problem_.clear();
    if (trimmed(read_).empty()) return;
    const Dungeon& dungeon = workspace_.dungeon();
    try {
      pasted_ = pasteTables(dungeon.ownTables(), dungeon.header.theme, {.text = read_, .replacing = replacing_});
    } catch (const Refusal& refusal) {
      problem_ = capitalised(refusal.what()) + '.';
      return;
    }
    for (const std::string& key : pasted_->keys) {
      const Table& table = pasted_->own.find(key)->table();
      lines_.emplace_back(&table, nullptr);
      for (const Row& row : table.rows) lines_.emplace_back(&table, &row);
    }
  }

  Workspace& workspace_;
  std::string replacing_;
  Form& form_;
  std::string read_;
  std::optional<Pasted> pasted_;
  std::string problem_;
  // A table's heading has no row.
  std::vector<std::pair<const Table*, const Row*>> lines_;
  Table none_;
  bool showsAllSlots_ = false;
};

}  // namespace

Page pasteSheet(Workspace& workspace, const std::string& name) {
  const OwnTable* own = workspace.dungeon().ownTables().find(name);
  const bool replaces = own != nullptr || name.contains('.');
  Form::Answers start{{"text", ""}, {"slot", ""}};
  // A table may have gone since its draft was begun, which is then for a new one.
  const bool exists = !name.empty() && workspace.attempt([&] {
    Table copy = tableShown(workspace.dungeon(), name);
    if (!replaces) copy.name = "My " + lowered(copy.name);
    start = {{"text", writeTable(copy, TableFormat::Text)},
             {"slot", own != nullptr ? own->slot
                      : replaces     ? ""
                                     : name}};
  });
  Page page{"paste", exists ? "Edit the table" : "Add a table"};
  page.form = std::make_shared<Form>("paste " + name, std::move(start));
  const auto editor = std::make_shared<TableEditor>(workspace, exists && replaces ? name : "", *page.form);
  page.body = [editor](Ui& ui, Column& column, Sheets&) { editor->draw(ui, column); };
  page.actionLabel = "Keep it";
  page.action = [editor] { return editor->add(); };

  page.count = [editor] { return editor->lineCount(); };
  page.item = [editor](Ui& ui, Column& column, Sheets&, std::size_t item) { editor->drawLine(ui, column, item); };
  return page;
}

}  // namespace tenfoot
