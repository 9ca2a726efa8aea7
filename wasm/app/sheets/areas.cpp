#include <ranges>
#include "dungeon/standing.h"
#include "dungeon/wording.h"
#include "map/badge.h"
#include "sheets/adventure.h"
#include "sheets/factions.h"
#include "sheets/key_sheets.h"
#include "support/text.h"

namespace tenfoot {
namespace {

bool exists(const Dungeon& dungeon, AreaId id) { return dungeon.find(id) != nullptr && !dungeon.roomsOf(id).empty(); }

RowLook lookOf(const Dungeon& dungeon, AreaId id) {
  if (dungeon.roomsOf(id).empty()) return {"", dungeon[id].name, "Their rooms are not yet rolled"};
  const Standing standing = standingOf(dungeon, id);
  return {"", dungeon[id].name,
          capitalised(joined(
              {roomsWording(dungeon, id), standing == Standing::Held ? "" : std::string(nameOf(standing))}, " · "))};
}

void beginAssigning(Workspace& workspace, Sheets& sheets, AreaId id) {
  workspace.show(workspace.dungeon().roomsOf(id).front());
  workspace.assigning = id;
  sheets.close();
}

Page mergeSheet(Workspace& workspace, AreaId id) {
  const int floor = workspace.dungeon()[workspace.dungeon().roomsOf(id).front()].floor;
  auto others = areasOn(workspace.dungeon(), floor);
  std::erase(others, id);
  Page page{"merge", "Take in another area"};
  page.count = [count = others.size()] { return count; };
  page.item = [&workspace, id, others](Ui& ui, Column& column, Sheets& sheets, std::size_t item) {
    const AreaId other = others[item];
    if (!exists(workspace.dungeon(), other) || !areaRow(ui, column, phrase("merge:{}", numberOf(other)),
                                                        workspace.dungeon(), other, lookOf(workspace.dungeon(), other)))
      return;
    workspace.runWithUndo(command::Merge{other, id});
    sheets.back();
  };
  return page;
}

}  // namespace

bool areaRow(Ui& ui, Column& column, const std::string& id, const Dungeon& dungeon, AreaId area, const RowLook& look) {
  Rect rect = column.cutTop(rowHeight(ui, column.width() - 56, look, 54));
  const bool tapped = ui.tappable(id, rect.inset(-8, 0));
  drawBadge(ui, rect.cutLeft(36).centre() - Vec{6, 0}, 22, dungeon, area);
  ui.icon(rect.cutRight(20).centre(), "chevron-right", ui.look().muted, 18);
  drawRow(ui, rect, look);
  return tapped;
}

void drawMarkings(Ui& ui, Column& column, Workspace& workspace, const std::vector<Offer>& offers) {
  Rect line;
  for (const Offer& offer : offers) {
    if (offer.place != Offer::Place::Switches) continue;
    if (line.empty()) line = column.cutTop(touchSize + 8).inset(0, 4);
    // The longest word gets the most room.
    const Rect rect = line.cutLeft((column.width() - 12) * (offer.shortLabel.size() > 7 ? 0.38F : 0.31F));
    line.cutLeft(6);
    if (button(ui, offer.id, rect, "", offer.shortLabel, offer.isOn ? Emphasis::Primary : Emphasis::Plain))
      accept(workspace, offer);
  }
}

void drawEvents(Ui& ui, Column& column, const std::vector<Event>& history) {
  // One switch serves for all, so whoever wants the past need ask only once.
  static bool showsEarlier = false;
  if (history.empty()) return;
  sectionTitle(ui, column, "History");
  for (const Event& event : std::views::reverse(history)) {
    if (showsEarlier || event.visit >= history.back().visit - 1)
      tableRow(ui, column, phrase("Visit {}", event.visit), event.text, "");
  }
  if (history.front().visit < history.back().visit - 1)
    toggle(ui, column, "earlier-visits", "Earlier visits", showsEarlier);
}

Page factionSheet(Workspace& workspace, AreaId id) {
  const Area& area = workspace.dungeon()[id];
  const auto form =
      std::make_shared<Form>(phrase("faction {}", numberOf(id)), Form::Answers{{"name", area.name},
                                                                               {"aim", wording(area.aim)},
                                                                               {"offer", wording(area.offer)},
                                                                               {"views", wording(area.views)}});
  const auto body = [form, hasLeader = area.leader != RoleId::None](Ui& ui, Column& column, Sheets& sheets) {
    sectionTitle(ui, column, "Name");
    if (ui.field("name", column.cutTop(touchSize), "line", "Name", (*form)["name"])) sheets.submit();
    sectionTitle(ui, column, "Aim");
    if (ui.field("aim", column.cutTop(touchSize), "line", "Aim", (*form)["aim"])) sheets.submit();
    if (!hasLeader) return;
    sectionTitle(ui, column, "They offer");
    if (ui.field("offer", column.cutTop(touchSize), "line", "They offer", (*form)["offer"])) sheets.submit();
    sectionTitle(ui, column, "What they think of the others");
    ui.field("views", column.cutTop(110), "lines", "What they think of the others", (*form)["views"]);
  };
  const auto keep = [&workspace, id, form] {
    return workspace.run(
        command::EditArea{id, (*form)["name"], (*form)["aim"], {}, form->ifChanged("offer"), form->ifChanged("views")});
  };
  return writingSheet({"faction", "The faction", body}, form, keep);
}

Page areasSheet(Workspace& workspace) {
  const auto areas = std::make_shared<std::vector<AreaId>>(areasOn(workspace.shown(), workspace.floor));
  Page page{"areas", phrase("Factions of floor {}", workspace.floor)};
  page.body = [&workspace, areas](Ui& ui, Column& column, Sheets&) {
    if (areas->empty())
      hint(ui, column, workspace.solo() ? "Solo play keeps them hidden." : "None yet. They come with the monsters.");
  };
  page.count = [areas] { return areas->size(); };
  page.item = [&workspace, areas](Ui& ui, Column& column, Sheets& sheets, std::size_t item) {
    const AreaId id = (*areas)[item];
    if (exists(workspace.dungeon(), id) &&
        areaRow(ui, column, phrase("area:{}", numberOf(id)), workspace.dungeon(), id, lookOf(workspace.dungeon(), id)))
      sheets.push(areaSheet(workspace, id));
  };
  return page;
}

Page areaSheet(Workspace& workspace, AreaId id) {
  return {"area", "Area", [&workspace, id](Ui& ui, Column& column, Sheets& sheets) {
            const Dungeon& dungeon = workspace.dungeon();
            if (dungeon.find(id) == nullptr || (!exists(dungeon, id) && dungeon[id].leader == RoleId::None)) {
              sheets.back();
              return;
            }
            if (areaRow(ui, column, "faction", workspace.dungeon(), id, lookOf(dungeon, id)))
              sheets.push(factionSheet(workspace, id));
            const Prose about = factionProse(dungeon, id);
            ui.paragraph(column, plainly(about), type::body, ui.look().text);
            drawRoomLinks(ui, column, workspace, sheets, about);
            if (dungeon[id].leader != RoleId::None && workspace.referees())
              drawPartTools(ui, column, workspace, {.part = Part::Faction, .area = id}, dungeon[id].locked);
            if (!exists(dungeon, id)) return;
            column.cutTop(6);
            const bool looted =
                std::ranges::all_of(dungeon.roomsOf(id), [&](SpaceId room) { return dungeon[room].looted; });
            drawMarkings(ui, column, workspace, markingOffers(SpaceId::None, id, standingOf(dungeon, id), looted));
            if (row(ui, column, "assign", {"locate-fixed", "Choose its rooms on the map"}))
              beginAssigning(workspace, sheets, id);
            if (row(ui, column, "merge", {"plus", "Take in another area"})) sheets.push(mergeSheet(workspace, id));
            if (row(ui, column, "holder", {"users", "Split it, or give a room away"})) {
              const bool inIt = workspace.selected != SpaceId::None && dungeon[workspace.selected].area == id;
              sheets.push(holderSheet(workspace, inIt ? workspace.selected : dungeon.roomsOf(id).back()));
            }
            drawEvents(ui, column, dungeon[id].history);
          }};
}

Page holderSheet(Workspace& workspace, SpaceId room) {
  const auto areas =
      std::make_shared<std::vector<AreaId>>(areasOn(workspace.dungeon(), workspace.dungeon()[room].floor));
  Page page{"holder", phrase("Who holds {}?", spaceReference(workspace.dungeon()[room]))};
  page.body = [&workspace, room](Ui& ui, Column& column, Sheets& sheets) {
    if (row(ui, column, "holder:new", {"plus", "A new faction", "Then tap the rooms that go with it"})) {
      workspace.run(command::Assign{{room}},
                    [&workspace, &sheets, room] { beginAssigning(workspace, sheets, workspace.dungeon()[room].area); });
    }
    if (!areaRow(ui, column, "holder:neutral", workspace.dungeon(), AreaId::None, {"", "Nobody"})) return;
    workspace.run(command::Assign{{room}, AreaId::None});
    sheets.closeIfAccepted(workspace);
  };
  page.count = [areas] { return areas->size(); };
  page.item = [&workspace, areas, room](Ui& ui, Column& column, Sheets& sheets, std::size_t item) {
    const AreaId id = (*areas)[item];
    if (!exists(workspace.dungeon(), id) || !areaRow(ui, column, phrase("holder:{}", numberOf(id)), workspace.dungeon(),
                                                     id, lookOf(workspace.dungeon(), id)))
      return;
    workspace.run(command::Assign{{room}, id});
    sheets.closeIfAccepted(workspace);
  };
  return page;
}

}  // namespace tenfoot
