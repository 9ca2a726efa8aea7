#include "commands/table_commands.h"
#include "sheets/kept.h"
#include "sheets/table_preview.h"
#include "sheets/tables.h"
#include "support/text.h"
#include "tables/own/references.h"
#include "tables/own/slots.h"
#include "tables/table_writer.h"

// Typing or pasting a table, and seeing at once how it is read.
namespace tenfoot {
namespace {

class TableEditor {
 public:
  // `replacing` is the key of one of the referee's tables or the id of a procedure's; empty for a new one.
  TableEditor(Workspace& workspace, std::string replacing, Form& form)
      : workspace_(workspace), replacing_(std::move(replacing)), form_(form), preview_(form) {}

  void draw(Ui& ui, Column& column) {
    ui.field("table-text", column.cutTop(150), "lines", "The table", form_["text"],
             "d6 Monsters\n1-3 2d4 goblins\n4-5 Giant rat\n6 Ogre");
    const Rect opener = column.cutTop(touchSize + 12).inset(0, 6);
    button(ui, "open-table", opener, "folder-open", "Open a file");
    std::string opened;
    ui.field("table-file", opener, "file", "Open a table or a theme file", opened);
    if (!opened.empty()) form_["text"] = std::move(opened);
    if (form_["text"] != read_[0] || form_["corrections"] != read_[1] || form_["base"] != read_[2]) {
      read();
      // This frame's rows are counted already.
      ui.animate();
    }
    ui.paragraph(column, problem_, type::strong, ui.look().accent);
    if (!pasted_) {
      if (problem_.empty())
        hint(ui, column, "Plain text, Markdown, HTML, CSV, Foundry, Inspiration Pad, Perchance or a Tenfoot theme.");
      return;
    }
    ui.paragraph(column, summary(), type::strong, ui.look().text);
    for (const std::string& warning : pasted_->warnings) hint(ui, column, warning);
    if (const std::string& now = workspace_.dungeon().header.theme;
        !pasted_->themesBase.empty() && pasted_->themesBase != now) {
      sectionTitle(ui, column, "What it lacks comes from");
      if (std::string base = pasted_->base; chips(ui, column, "base", optionsOf({now, pasted_->themesBase}), base))
        form_["base"] = base;
    }
    if (takesSlots() && pasted_->keys.size() == 1) drawSlot(ui, column, 0);
  }

  std::size_t lineCount() const { return preview_.count(); }

  void drawLine(Ui& ui, Column& column, std::size_t item) {
    preview_.draw(ui, column, item, [&](std::size_t table) {
      if (!takesSlots() || pasted_->keys.size() == 1) return;
      const std::string slot = slotOf(table);
      const RowLook look{"", slot.empty() ? "Not plugged in" : "Used for " + lowered(inPlainWords(slot)), "",
                         !slot.empty()};
      if (row(ui, column, phrase("use:{}", table + 1), look))
        choosing_ = choosing_ == table ? std::nullopt : std::optional(table);
      if (choosing_ == table) drawSlot(ui, column, table);
    });
  }

  bool add() {
    command::AddTable add{
        .text = form_["text"], .replace = replacing_, .corrections = preview_.corrections(), .base = form_["base"]};
    for (std::size_t table = 0; takesSlots() && table < pasted_->keys.size(); ++table)
      add.slots[pasted_->reading.tables[table].table.name] = slotOf(table);
    add.only = form_["only"] == "on";
    const bool isTheme = pasted_ && pasted_->isTheme;
    const std::string kept = isTheme                ? "The theme is in use."
                             : add.slots.size() > 1 ? "The tables are kept."
                                                    : "The table is kept.";
    return workspace_.run(add, [&workspace = workspace_, kept = kept, theme = isTheme ? add.text : ""] {
      if (!theme.empty()) keepTheme(workspace, theme);
      const std::string& news = workspace.dungeon().actions.back().news;
      workspace.notify(joined({kept, news.empty() ? "Rooms already rolled stay as they are." : news}, " "));
    });
  }

 private:
  // The text, its corrections, and the theme under a theme file.
  using Asked = std::array<std::string, 3>;

  bool takesSlots() const { return !replacing_.contains('.') && pasted_ && !pasted_->isTheme; }

  std::string summary() const {
    const auto faulty =
        std::ranges::count_if(pasted_->reading.grids, [](const ReadGrid& read) { return !read.problem.empty(); });
    if (pasted_->isTheme) return phrase("Read as a theme of {}.", counted(std::ssize(pasted_->keys), "table"));
    if (pasted_->keys.empty()) return "";
    if (pasted_->keys.size() > 1 || faulty > 0)
      return phrase("Read as {}.{}", counted(std::ssize(pasted_->keys), "table"),
                    faulty == 0 ? "" : phrase(" {} more will be left out, unless corrected below.", faulty));
    const Table& table = pasted_->own.find(pasted_->keys[0])->table();
    return phrase("Read as {}, with {}.", table.dice.text(), counted(std::ssize(table.rows), "row"));
  }

  // Empty until the referee has chosen.
  std::string& answerFor(std::size_t table) {
    return form_[table == 0 && (pasted_->keys.size() == 1 || !replacing_.empty()) ? "slot"
                                                                                  : "slot " + pasted_->keys[table]];
  }

  std::string slotOf(std::size_t table) {
    const std::string& answer = answerFor(table);
    if (!answer.empty()) return answer == "none" ? "" : answer;
    for (std::size_t other = 0; other < suggested_.size() && !suggested_[table].empty(); ++other) {
      if (answerFor(other) == suggested_[table]) return "";
    }
    return suggested_[table];
  }

  void drawSlot(Ui& ui, Column& column, std::size_t table) {
    std::string slot = slotOf(table);
    if (chooseSlot(ui, column, workspace_.dungeon(), slot, showsAllSlots_)) {
      for (std::size_t other = 0; other < pasted_->keys.size(); ++other) {
        if (answerFor(other) == slot) answerFor(other) = "none";
      }
      answerFor(table) = slot.empty() ? "none" : slot;
    }
    if (slot == "monsters") toggle(ui, column, "only", onlyTheseMonsters, form_["only"]);
  }

  // None takes a slot from one of the referee's tables, or is there only for another to roll on.
  void suggestSlots() {
    const std::vector<ReadTable>& tables = pasted_->reading.tables;
    const auto rolledOn = tablesRolledOn(pasted_->own, shippedTheme(pasted_->base));
    suggested_.clear();
    for (std::size_t table = 0; table < tables.size(); ++table) {
      const std::string slot = slotSuggestedBy(tables[table].table.name);
      const bool isFree =
          workspace_.dungeon().ownTables().inSlot(slot) == nullptr && !std::ranges::contains(suggested_, slot);
      suggested_.push_back(isFree && !rolledOn.contains(pasted_->keys[table]) ? slot : "");
    }
  }

  void read() {
    const std::string& text = form_["text"];
    if (const std::string& before = read_[0]; !before.empty() && before != text) {
      const bool isAnother = before.substr(0, before.find('\n')) != text.substr(0, text.find('\n'));
      if (isAnother || std::ranges::count(before, '\n') != std::ranges::count(text, '\n'))
        preview_.forgetCorrections(isAnother);
    }
    if (!tryToRead() && !form_["corrections"].empty()) {
      preview_.forgetCorrections(true);
      tryToRead();
    }
    read_ = {text, form_["corrections"], form_["base"]};
    preview_.show(pasted_ ? &*pasted_ : nullptr);
  }

  bool tryToRead() {
    pasted_.reset();
    problem_.clear();
    if (trimmed(form_["text"]).empty()) return true;
    const Dungeon& dungeon = workspace_.dungeon();
    const auto refusal = refusalOf([&] {
      pasted_ = pasteTables(dungeon.ownTables(), dungeon.header.theme,
                            {.text = form_["text"],
                             .corrections = preview_.corrections(),
                             .replacing = replacing_,
                             .base = form_["base"]});
      suggestSlots();
    });
    if (refusal) {
      pasted_.reset();
      problem_ = capitalised(refusal->what()) + '.';
    }
    return pasted_.has_value();
  }

  Workspace& workspace_;
  std::string replacing_;
  Form& form_;
  TablePreview preview_;
  Asked read_;
  std::optional<Pasted> pasted_;
  std::string problem_;
  std::vector<std::string> suggested_;
  std::optional<std::size_t> choosing_;
  bool showsAllSlots_ = false;
};

}  // namespace

Page pasteSheet(Workspace& workspace, const std::string& name) {
  const OwnTable* own = workspace.dungeon().ownTables().find(name);
  const bool replaces = own != nullptr || name.contains('.');
  Form::Answers start{{"text", ""}, {"slot", ""}, {"corrections", ""}, {"only", "off"}, {"base", ""}};
  // A table may have gone since its draft was begun, which is then for a new one.
  const bool exists = !name.empty() && workspace.attempt([&] {
    Table copy = tableShown(workspace.dungeon(), name);
    if (!replaces) copy.name = "My " + lowered(copy.name);
    start["text"] = writeTable(copy, TableFormat::Text);
    start["slot"] = own == nullptr ? (replaces ? "" : name) : own->slot.empty() ? "none" : own->slot;
    if (own != nullptr && own->only) start["only"] = "on";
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
