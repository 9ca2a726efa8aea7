#include "sheets/adventure.h"

#include "commands/adventure_commands.h"
#include "dungeon/wording.h"
#include "sheets/factions.h"
#include "ui/widgets.h"

namespace tenfoot {
namespace {

// What the sheet shows, which is worked out again only when the dungeon changes.
struct Reading {
  std::string tab = "situation";
  std::vector<BriefingSection> sections;
  int revision = -1;
};

std::string_view tabOf(const BriefingSection& section) {
  const Part part = section.items.front().choice.part;
  return part < Part::Faction ? "situation" : nameOf(part);
}

std::string partAddress(const PartChoice& choice) {
  return phrase("part {} {} {}", choice.floor, nameOf(choice.part), choice.row);
}

bool drawItem(Ui& ui, Column& column, const BriefingItem& item, bool isTable) {
  Column words = column;
  if (isTable) words.left += 44;
  words.right -= item.locked ? 24 : 0;
  const auto text = [&](Column& inner) {
    inner.cutTop(7);
    if (!isTable) ui.paragraph(inner, item.label, type::label, ui.look().accent);
    ui.paragraph(inner, plainly(item.text), isTable ? type::small : type::body, ui.look().text);
    inner.cutTop(8);
  };
  Rect rect = column.cutTop(std::max(touchSize, ui.measure(words, text)));
  ui.fill(column.cutTop(1), ui.look().rule);
  const PartChoice& choice = item.choice;
  const bool tapped =
      ui.tappable(phrase("part:{}:{}:{}", nameOf(choice.part), choice.floor, choice.row + numberOf(choice.area)),
                  rect.inset(-8, 0));
  text(words);
  Rect top = rect.cutTop(36);
  if (isTable) ui.line(top.cutLeft(44), item.label, type::label, ui.look().accent);
  if (item.locked) ui.icon(top.cutRight(20).centre(), "lock", ui.look().muted, 16);
  return tapped;
}

void drawTabs(Ui& ui, Rect bar, std::string& chosen) {
  constexpr std::array<std::array<const char*, 3>, 4> tabs{{{"situation", "scroll-text", "Story"},
                                                            {"faction", "users", "Factions"},
                                                            {"rumour", "ear", "Rumours"},
                                                            {"wandering", "footprints", "Wandering"}}};
  const float width = bar.width() / tabs.size();
  for (const auto& [tab, icon, label] : tabs) {
    if (barButton(ui, phrase("adventure:{}", tab), bar.cutLeft(width), icon, label,
                  chosen == tab ? ui.look().accent : ui.look().muted))
      chosen = tab;
  }
}

void drawFootOfTab(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets, const std::string& tab) {
  const auto offer = [&](const char* id, const RowLook& look, const PartChoice& choice) {
    if (row(ui, column, id, look)) workspace.runWithUndo(command::Adventure{choice});
  };
  const Dungeon& dungeon = workspace.dungeon();
  const int floor = dungeon.find(situationOf(workspace.floor)) == nullptr ? 0 : workspace.floor;
  column.cutTop(6);
  if (tab == "situation") {
    offer("reroll-situation", {"dices", "Roll another situation", "What is locked, or yours, stays"}, {});
    if (floor != 0)
      offer("reroll-floor-situation", {"dices", phrase("Roll another for floor {}", floor)}, {Part::Situation, floor});
  } else if (tab == "rumour") {
    offer("reroll-rumours", {"dices", "Roll other rumours"}, {Part::Rumour, floor});
  } else if (tab == "wandering" && dungeon.ownTables().inSlot("wandering") != nullptr) {
    hint(ui, column, "The clock rolls on your own table, which is under Tables.");
  } else if (tab == "wandering" && row(ui, column, "add-wanderer", {"plus", "Add a row"})) {
    if (auto sheet = partSheet(workspace, {Part::Wandering, workspace.floor})) sheets.push(std::move(*sheet));
  }
}

std::optional<BriefingItem> itemFor(const Dungeon& dungeon, const PartChoice& choice) {
  for (const BriefingSection& section : wholeBriefing(dungeon, std::max(1, choice.floor))) {
    const auto found = std::ranges::find(section.items, choice, &BriefingItem::choice);
    if (found != section.items.end()) return *found;
  }
  return std::nullopt;
}

std::string titleOf(const BriefingItem& item) {
  if (item.choice.part == Part::Rumour) return "Rumour " + item.label;
  return item.choice.part == Part::Wandering ? joined({"Wandering", item.label}, ", ") : item.label;
}

}  // namespace

void drawPartTools(Ui& ui, Column& column, Workspace& workspace, const PartChoice& choice, bool locked) {
  Rect line = column.cutTop(touchSize + 12).inset(0, 6);
  if (button(ui, "lock-part", line.cutRight(line.width() / 2 - 3), locked ? "lock" : "lock-open",
             locked ? "Unlock" : "Lock"))
    workspace.run(command::Adventure{.choice = choice, .locked = !locked});
  line.cutRight(6);
  if (!locked && button(ui, "reroll-part", line, "dices", "Reroll")) workspace.runWithUndo(command::Adventure{choice});
}

void drawRoomLinks(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets, const Prose& text) {
  std::vector<Option> rooms;
  for (const Run& run : text) {
    const std::string value = std::to_string(numberOf(run.link));
    if (workspace.shown().find(run.link) != nullptr && !std::ranges::contains(rooms, value, &Option::value))
      rooms.push_back({value, capitalised(spaceReference(workspace.shown()[run.link]))});
  }
  std::string chosen;
  if (rooms.empty() || !chips(ui, column, "go", rooms, chosen)) return;
  workspace.show(static_cast<SpaceId>(parseInteger(chosen).value_or(0)));
  sheets.close();
}

Page adventureSheet(Workspace& workspace) {
  const auto reading = std::make_shared<Reading>();
  const auto body = [&workspace, reading](Ui& ui, Column& column, Sheets& sheets) {
    if (std::exchange(reading->revision, workspace.revision()) != workspace.revision())
      reading->sections = wholeBriefing(workspace.shown(), workspace.floor);
    if (reading->sections.empty()) {
      sheets.close();
      return;
    }
    drawTabs(ui, column.cutTop(touchSize + 10), reading->tab);
    bool isFirst = true;
    for (const BriefingSection& section : reading->sections) {
      if (tabOf(section) != reading->tab) continue;
      if (!std::exchange(isFirst, false) || section.isTable) sectionTitle(ui, column, section.title);
      for (const BriefingItem& item : section.items) {
        if (!drawItem(ui, column, item, section.isTable)) continue;
        auto sheet = item.choice.part == Part::Faction ? areaSheet(workspace, item.choice.area)
                                                       : partSheet(workspace, item.choice);
        if (sheet) sheets.push(std::move(*sheet));
      }
    }
    if (workspace.referees()) drawFootOfTab(ui, column, workspace, sheets, reading->tab);
  };
  return {"adventure", "The adventure", body};
}

std::optional<Page> partSheet(Workspace& workspace, const PartChoice& choice) {
  const bool isNew = choice.part == Part::Wandering && choice.row == 0;
  const std::optional<BriefingItem> opened = isNew ? BriefingItem{choice} : itemFor(workspace.shown(), choice);
  if (!opened || !workspace.shown().hasAdventure()) return std::nullopt;
  const auto form = std::make_shared<Form>(partAddress(choice), Form::Answers{{"text", opened->words}});
  const auto body = [&workspace, item = *opened, form, isNew, revision = workspace.revision()](Ui& ui, Column& column,
                                                                                               Sheets& sheets) mutable {
    const PartChoice choice = item.choice;
    if (!isNew && std::exchange(revision, workspace.revision()) != revision) {
      const auto now = itemFor(workspace.shown(), choice);
      // The field would hold words that have been rolled away.
      if (!now || now->words != item.words) sheets.back();
      item = now.value_or(item);
    }
    const bool isName = choice.part == Part::Boss || choice.part == Part::Prize;
    if (!workspace.referees() || isName) ui.paragraph(column, plainly(item.text), type::body, ui.look().text);
    drawRoomLinks(ui, column, workspace, sheets, item.text);
    if (!workspace.referees()) return;
    column.cutTop(6);
    if (ui.field("text", column.cutTop(isName ? touchSize : 150), isName ? "line" : "lines", isName ? "Name" : "Words",
                 (*form)["text"], isNew ? "What is met?" : "") &&
        isName)
      sheets.submit();
    if (choice.part == Part::Rumour && !form->changed()) {
      bool holds = item.isTrue;
      if (toggle(ui, column, "true", "True", holds))
        workspace.run(command::Adventure{.choice = choice, .isTrue = holds});
    }
    if (!isNew && !form->changed()) drawPartTools(ui, column, workspace, choice, item.locked);
  };
  const auto keep = [&workspace, choice, form] {
    return workspace.run(command::Adventure{.choice = choice, .text = (*form)["text"]});
  };
  return writingSheet({"part", titleOf(*opened), body}, form, keep);
}

}  // namespace tenfoot
