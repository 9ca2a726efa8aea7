#include "sheets/tables.h"

#include "commands/table_commands.h"
#include "dungeon/wording.h"
#include "host.h"
#include "procedures/procedure.h"
#include "sheets/kept.h"
#include "sheets/key_sheets.h"
#include "support/sorting.h"
#include "support/text.h"
#include "tables/columns.h"
#include "tables/own/slots.h"
#include "tables/own/theme_file.h"
#include "tables/table_writer.h"

namespace tenfoot {
namespace {

std::string sizeWording(const Table& table) {
  return phrase("{}, {}", table.dice.text(), counted(std::ssize(table.rows), "row"));
}

// One table, as it stands now: undoing may take it away while it is shown.
class TableView {
 public:
  TableView(Workspace& workspace, std::string name) : workspace_(workspace), name_(std::move(name)) { refresh(); }

  const Table& table() const { return table_; }

  void draw(Ui& ui, Column& column, Sheets& sheets) {
    if (!refresh()) {
      sheets.back();
      return;
    }
    hint(ui, column, sizeWording(table_));
    Rect buttons = column.cutTop(touchSize + 12).inset(0, 6);
    if (button(ui, "table:roll", buttons.cutLeft(buttons.width() / 2 - 4), "dices", "Roll", Emphasis::Primary)) roll();
    buttons.cutLeft(8);
    if (button(ui, "table:edit", buttons, "pencil", own() != nullptr ? "Edit" : "Edit a copy"))
      sheets.push(pasteSheet(workspace_, name_));
    ui.paragraph(column, rolled_, type::strong, ui.look().accent);
    if (own() != nullptr && !own()->isCopy()) plug(ui, column);
    sectionTitle(ui, column, "Save as");
    if (std::string format;
        chips(ui, column, "table:save", {{"text", "Text"}, {"markdown", "Markdown"}, {"csv", "CSV"}}, format))
      save(named<TableFormat>(format).value_or(TableFormat::Text));
    if (own() != nullptr &&
        row(ui, column, "table:remove", {"trash-2", own()->isCopy() ? "Go back to the original" : "Remove this table"}))
      workspace_.runWithUndo(command::RemoveTable{own()->key});
    ui.paragraph(column, warning_, type::small, ui.look().accent);
    column.cutTop(8);
  }

 private:
  const OwnTable* own() const { return workspace_.dungeon().ownTables().find(name_); }

  bool refresh() {
    if (std::exchange(edition_, workspace_.dungeon().header.tables) == edition_ && !table_.rows.empty()) return true;
    const auto refusal = refusalOf([&] {
      table_ = tableShown(workspace_.dungeon(), name_);
      warning_ = own() == nullptr ? "" : removalWarning(workspace_.dungeon(), name_);
    });
    if (refusal) table_.rows.clear();
    return !table_.rows.empty();
  }

  void roll() {
    workspace_.run(command::RollTable{name_, workspace_.dungeon().levelOf(workspace_.floor)},
                   [this] { rolled_ = workspace_.dungeon().actions.back().label.substr(0, 2000); });
  }

  void plug(Ui& ui, Column& column) {
    std::string slot = own()->slot;
    if (chooseSlot(ui, column, workspace_.dungeon(), slot, showsAllSlots_)) workspace_.run(command::Plug{name_, slot});
    if (bool only = own()->only; slot == "monsters" && toggle(ui, column, "only", onlyTheseMonsters, only))
      workspace_.run(command::Plug{.table = name_, .only = only});
    bool noRepeats = own()->noRepeats;
    if (toggle(ui, column, "no-repeats", "Avoid repeats", noRepeats))
      workspace_.run(command::Plug{.table = name_, .noRepeats = noRepeats});
    hint(ui, column, "Swaps a result that has come up lately for one that has not, and says so in the log.");
  }

  void save(TableFormat format) const {
    constexpr std::array endings{"txt", "md", "csv"};
    constexpr std::array types{"text/plain", "text/markdown", "text/csv"};
    const auto index = static_cast<std::size_t>(format);
    host::saveFile(phrase("{}.{}", table_.name, endings[index]), types[index], writeTable(table_, format));
  }

  Workspace& workspace_;
  std::string name_;
  Table table_;
  int edition_ = 0;
  std::string rolled_;
  // Against removing it.
  std::string warning_;
  bool showsAllSlots_ = false;
};

Page tableSheet(Workspace& workspace, const std::string& name) {
  const auto view = std::make_shared<TableView>(workspace, name);
  Page page{"table", view->table().name};
  page.body = [view](Ui& ui, Column& column, Sheets& sheets) { view->draw(ui, column, sheets); };
  page.count = [view] { return view->table().rows.size(); };
  page.item = [view](Ui& ui, Column& column, Sheets&, std::size_t item) {
    if (item < view->table().rows.size()) drawTableRow(ui, column, view->table().rows[item]);
  };
  return page;
}

Page slotsSheet(Workspace& workspace) {
  return {"slots", "The theme's tables", [&workspace](Ui& ui, Column& column, Sheets& sheets) {
            const Theme& base = shippedTheme(workspace.dungeon().header.theme);
            for (const std::string& slot : slotsOf(base)) {
              const OwnTable* own = workspace.dungeon().ownTables().inSlot(slot);
              const std::string detail = own != nullptr ? "Yours: " + own->table().name
                                         : slot == "treasure"
                                             ? "Each procedure rolls its own, unless you keep a copy of this"
                                             : sizeWording(base[tagOf(slot)]);
              if (row(ui, column, "slot:" + slot, {"", inPlainWords(slot), detail, own != nullptr}))
                sheets.push(tableSheet(workspace, own != nullptr ? own->key : slot));
            }
          }};
}

// "OSRIC" for osric.8.
std::string groupOfTable(std::string_view id) {
  const std::string_view start = id.substr(0, id.find('.'));
  for (const Procedure& procedure : allProcedures()) {
    if (procedure.id == start) return std::string(procedure.name);
  }
  return start == "restock"                          ? "Restocking"
         : start == "mega" || start == "megadungeon" ? "Megadungeons"
                                                     : "Stocking and play";
}

class ProcedureTables {
 public:
  explicit ProcedureTables(Workspace& workspace) : workspace_(workspace) {
    for (const std::string& id : procedureTableIds()) {
      const Table& table = commonTheme()[tagOf(id)];
      Listed& listed = tables_.emplace_back(id, groupOfTable(id), tableTitle(table));
      listed.words = joined({id, listed.group, listed.title}, " ");
      for (const Row& row : table.rows) listed.words += ' ' + row.text;
      listed.words = lowered(listed.words);
    }
    sortBy(tables_, [](const Listed& listed) {
      return std::pair(std::ranges::find(allProcedures(), listed.group, &Procedure::name) - allProcedures().begin(),
                       listed.group);
    });
  }

  void operator()(Ui& ui, Column& column, Sheets& sheets) {
    ui.field("table-search", column.cutTop(touchSize), "line", "Search the tables", query_, "Search names and results");
    hint(ui, column, "In a copy you can change the rolls that give each result, and the sizes of rooms.");
    const std::string wanted = lowered(trimmed(query_));
    std::string group;
    for (const Listed& listed : tables_) {
      if (!listed.words.contains(wanted)) continue;
      const bool isOpen = !wanted.empty() || listed.group == open_;
      if (std::exchange(group, listed.group) != listed.group) {
        if (!wanted.empty()) {
          sectionTitle(ui, column, group);
        } else if (row(ui, column, "group:" + listed.id.substr(0, listed.id.find('.')),
                       {isOpen ? "chevron-up" : "chevron-down", group, "", isOpen})) {
          open_ = isOpen ? "" : group;
        }
      }
      const bool copied = workspace_.dungeon().ownTables().find(listed.id) != nullptr;
      if (isOpen &&
          row(ui, column, "table:" + listed.id,
              {"", listed.title, copied ? "Your copy" : sizeWording(commonTheme()[tagOf(listed.id)]), copied}))
        sheets.push(tableSheet(workspace_, listed.id));
    }
    if (group.empty()) hint(ui, column, "No table has that.");
  }

 private:
  struct Listed {
    std::string id;
    std::string group;
    std::string title;
    std::string words;
  };

  Workspace& workspace_;
  std::vector<Listed> tables_;
  std::string query_;
  std::string open_;
};

}  // namespace

Page tablesSheet(Workspace& workspace) {
  return {"tables", "Tables", [&workspace](Ui& ui, Column& column, Sheets& sheets) {
            const Dungeon& dungeon = workspace.dungeon();
            if (row(ui, column, "paste", {"plus", "Add a table", "Paste one, or open a table or a theme file", true}))
              sheets.push(pasteSheet(workspace, ""));
            if (!dungeon.ownTables().tables.empty()) sectionTitle(ui, column, "Yours");
            for (const OwnTable& own : dungeon.ownTables().tables) {
              const std::string use = own.isCopy()       ? "in place of " + groupOfTable(own.key) + "'s"
                                      : own.slot.empty() ? "not plugged in"
                                                         : "used for " + lowered(inPlainWords(own.slot));
              if (row(ui, column, "table:" + own.key,
                      {"list", own.table().name, phrase("{}; {}", sizeWording(own.table()), use)}))
                sheets.push(tableSheet(workspace, own.key));
            }
            sectionTitle(ui, column, "Built in");
            if (row(ui, column, "slots", {"book-open", "The theme's tables", dungeon.theme().name()}))
              sheets.push(slotsSheet(workspace));
            if (row(ui, column, "procedure-tables", {"dices", "The procedures' tables"}))
              sheets.push({"procedure-tables", "The procedures' tables", ProcedureTables(workspace)});
            if (row(ui, column, "chart", {"scroll-text", "Kilodungeon's d1000 chart"}))
              sheets.push(chartSheet(workspace));
            const auto file = [&] { return writeThemeFile(dungeon.ownTables(), dungeon.header.theme); };
            if (!dungeon.ownTables().tables.empty() && workspace.usage == Usage::App &&
                row(ui, column, "keep:theme",
                    {"library", "Keep the theme in the library", "New dungeon will offer it, with your tables"})) {
              keepTheme(workspace, file());
              workspace.notify("It is in the library.");
            }
            if (row(ui, column, "export:theme",
                    {"download", "Save the theme to a file", "With your tables, to share or to use again"}))
              host::saveFile(dungeon.header.name + ".theme.json", "application/json", file());
          }};
}

bool chooseSlot(Ui& ui, Column& column, const Dungeon& dungeon, std::string& slot, bool& showsAll) {
  constexpr std::size_t common = 6;
  std::vector<Option> options{{"none", "Nothing"}};
  for (const std::string& known : slotsOf(shippedTheme(dungeon.header.theme))) {
    if (showsAll || options.size() <= common || known == slot) options.push_back({known, inPlainWords(known)});
  }
  if (!showsAll) options.push_back({"more", "More…"});
  sectionTitle(ui, column, "Use it for");
  std::string chosen = slot.empty() ? "none" : slot;
  if (!chips(ui, column, "slot", options, chosen)) return false;
  showsAll |= chosen == "more";
  if (chosen == "more") return false;
  slot = chosen == "none" ? "" : chosen;
  return true;
}

void drawTableRow(Ui& ui, Column& column, const Row& row) {
  std::vector<std::string> fields;
  fields.reserve(row.fields.size());
  for (const auto& [name, value] : row.fields)
    fields.push_back(phrase("{}: {}", columnHeader(name), withBareDice(value)));
  tableRow(ui, column, rangeText(row.from, row.to), withBareDice(row.text), joined(fields, " · "));
}

}  // namespace tenfoot
