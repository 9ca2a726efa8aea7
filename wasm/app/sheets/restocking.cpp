#include "factions/restocking.h"

#include "commands/revision.h"
#include "dungeon/wording.h"
#include "factions/odds.h"
#include "sheets/factions.h"
#include "sheets/forms.h"
#include "support/text.h"

namespace tenfoot {
namespace {

class Prospects {
 public:
  Prospects(Workspace& workspace, std::shared_ptr<Form> form) : workspace_(workspace), form_(std::move(form)) {}

  void draw(Ui& ui, Column& column, Sheets& sheets) {
    if (counted_ != form_->soundSettings()) count();
    const Dungeon& dungeon = workspace_.dungeon();
    if (workspace_.solo()) {
      hint(ui, column, "Time passes, and whatever the party has cleared may fill again. It will have to go and see.");
    } else if (due_.empty()) {
      hint(ui, column, "No area is cleared, so none will be rolled. Mark them on a room's sheet, or under Factions.");
    }
    for (const auto& [id, ways] : std::span(due_).first(std::min(due_.size(), mostListed))) {
      if (areaRow(ui, column, phrase("due:{}", numberOf(id)), workspace_.shown(), id,
                  {"", dungeon[id].name, (ways == 0 ? "Cannot restock: " : "Restocks ") + chanceWording(ways, ways_)}))
        sheets.push(areaSheet(workspace_, id));
    }
    if (due_.size() > mostListed)
      hint(ui, column, phrase("And {} more.", withCommas(std::ssize(due_) - static_cast<int>(mostListed))));
    if (offersVariants_) offerVariants(ui, column);
    if (row(ui, column, "restock-more", {showsAll_ ? "chevron-up" : "chevron-down", "All variants, and the odds"}))
      showsAll_ = !showsAll_;
    if (!showsAll_) return;
    editSettings(ui, column, *form_, dungeon.theme(), "restock");
    drawOdds(ui, column, charts_);
  }

  bool roll(std::function<void()> whenDone) const {
    return workspace_.run(Request{command::Restock{}, form_->changedSettings()}, std::move(whenDone));
  }

 private:
  static constexpr std::size_t mostListed = 30;

  Settings settings() const { return {*counted_, workspace_.dungeon().theme().settings()}; }

  void count() {
    constexpr int oneInTiny = 10;
    counted_ = form_->soundSettings();
    const Dungeon& dungeon = workspace_.dungeon();
    const RestockRule rule(settings());
    ways_ = rule.ways();
    due_.clear();
    // An area's odds would tell a lone player the hit dice of holders that the party never met.
    offersVariants_ |= workspace_.solo();
    for (const AreaId id : workspace_.solo() ? std::vector<AreaId>() : areasDue(dungeon, settings())) {
      due_.emplace_back(id, rule.waysToRestock(thresholdOf(dungeon, id)));
      offersVariants_ |= due_.back().second * oneInTiny < ways_;
    }
    charts_ = oddsOf("restock", due_.empty() ? dungeon.levelOf(workspace_.floor) : thresholdOf(dungeon, due_[0].first),
                     settings(), dungeon.theme());
  }

  void offerVariants(Ui& ui, Column& column) {
    column.cutTop(6);
    hint(ui, column, "As written, weak holders on a shallow level seldom come back. These make it likelier.");
    bool swapped = settings().text("restock.variant") == "swapped";
    if (toggle(ui, column, "offer:swapped", "The lowest die decides", swapped))
      form_->changeSetting("restock.variant", swapped ? "swapped" : "written", workspace_.dungeon().theme());
    bool orEqual = settings().isOn("restock.or-equal");
    if (toggle(ui, column, "offer:or-equal", "Equal to the level counts", orEqual))
      form_->changeSetting("restock.or-equal", orEqual ? "on" : "off", workspace_.dungeon().theme());
  }

  Workspace& workspace_;
  std::shared_ptr<Form> form_;
  std::optional<SettingValues> counted_;
  std::vector<std::pair<AreaId, int>> due_;
  int ways_ = 0;
  std::vector<OddsChart> charts_;
  bool offersVariants_ = false;
  bool showsAll_ = false;
};

const Event* latestRestocking(const Dungeon& dungeon, AreaId id) {
  const Area* area = dungeon.find(id);
  if (area == nullptr) return nullptr;
  const auto found = std::ranges::find_if(
      area->history, [&](const Event& event) { return event.roll > 0 && event.visit == dungeon.header.visit; });
  return found == area->history.end() ? nullptr : &*found;
}

std::vector<AreaId> areasRolled(const Dungeon& dungeon) {
  std::vector<AreaId> areas = dungeon.areas();
  std::erase_if(areas, [&](AreaId id) { return latestRestocking(dungeon, id) == nullptr; });
  return areas;
}

void drawResult(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets, AreaId id) {
  const Dungeon& dungeon = workspace.dungeon();
  const Event* event = latestRestocking(dungeon, id);
  if (event == nullptr || dungeon.roomsOf(id).empty()) return;
  ui.fill(column.cutTop(1), ui.look().rule);
  const SpaceId seat = dungeon.roomsOf(id).front();
  if (areaRow(ui, column, phrase("result:{}", numberOf(id)), workspace.dungeon(), id,
              {"", dungeon[id].name, phrase("Floor {}, {}", dungeon[seat].floor, roomsWording(dungeon, id))})) {
    workspace.show(seat);
    sheets.close();
  }
  for (const std::string_view line : split(event->text, '\n')) {
    ui.paragraph(column, line, type::small, ui.look().text);
    column.cutTop(3);
  }
  if (canRevise(dungeon, event->roll - 1) &&
      button(ui, phrase("reroll-area:{}", numberOf(id)), column.cutTop(touchSize + 8).inset(0, 4).cutLeft(170), "dices",
             "Reroll this"))
    workspace.run(command::Revise{event->roll});
  column.cutTop(8);
}

}  // namespace

Page restockSheet(Workspace& workspace) {
  const auto form = std::make_shared<Form>("restock", Form::Answers{}, workspace.dungeon().header.settings);
  const auto prospects = std::make_shared<Prospects>(workspace, form);
  const auto body = [prospects, &workspace](Ui& ui, Column& column, Sheets& sheets) {
    if (!workspace.solo() && workspace.dungeon().header.visit > 1 &&
        row(ui, column, "report", {"scroll-text", "Read the last report"}))
      sheets.push(reportSheet(workspace));
    prospects->draw(ui, column, sheets);
  };
  return {"restock",
          "The party returns",
          body,
          "Roll",
          [prospects, &workspace] {
            return prospects->roll([&workspace] {
              workspace.reportDue = !workspace.solo();
              if (workspace.solo()) workspace.notify("Time has passed. Go and see what has changed.");
            });
          },
          form};
}

Page reportSheet(Workspace& workspace) {
  const auto areas = std::make_shared<std::vector<AreaId>>(areasRolled(workspace.dungeon()));
  Page page{"report", phrase("Before visit {}", workspace.dungeon().header.visit)};
  page.body = [areas](Ui& ui, Column& column, Sheets&) {
    hint(ui, column, areas->empty() ? "No area was rolled." : "Rooms that changed are outlined on the map.");
    column.cutTop(6);
  };
  page.count = [areas] { return areas->size(); };
  page.item = [&workspace, areas](Ui& ui, Column& column, Sheets& sheets, std::size_t item) {
    drawResult(ui, column, workspace, sheets, (*areas)[item]);
  };
  page.actionLabel = "Keep these";
  page.action = [] { return true; };
  return page;
}

}  // namespace tenfoot
