#include "factions/restocking.h"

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
    const bool byRooms = RestockRule(settings()).isByRooms();
    ui.paragraph(column,
                 byRooms ? "Room by room, which is Tenfoot's own rule: a d6 for each that was emptied. About one in "
                           "three gains monsters."
                         : phrase("By overloaded restocking, {}: three dice for each cleared area.", variantWording()),
                 type::body, ui.look().text);
    if (workspace_.isPartyInside())
      hint(ui, column, "The party is still inside, and will stay there. To send it home, end the visit under Play.");
    if (workspace_.solo()) {
      hint(ui, column, "The party will have to go and see what has changed.");
    } else if (byRooms) {
      hint(ui, column,
           emptied_ == 0 ? "No room is cleared or looted, so none will be rolled."
                         : counted(emptied_, "room") + " will be rolled.");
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
    if (offersVariants_ && !byRooms) offerVariants(ui, column);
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

  std::string variantWording() const {
    const std::string_view variant = settings().text("restock.variant");
    return variant == "written" ? "as written" : phrase("in its {} variant", variant);
  }

  void count() {
    constexpr int oneInTiny = 10;
    counted_ = form_->soundSettings();
    const Dungeon& dungeon = workspace_.dungeon();
    const RestockRule rule(settings());
    ways_ = rule.ways();
    due_.clear();
    emptied_ = std::ssize(emptiedRooms(dungeon));
    // An area's odds would tell a lone player the hit dice of holders that the party never met.
    offersVariants_ |= workspace_.solo();
    for (const AreaId id :
         workspace_.solo() || rule.isByRooms() ? std::vector<AreaId>() : areasDue(dungeon, settings())) {
      due_.emplace_back(id, rule.waysToRestock(thresholdOf(dungeon, id)));
      offersVariants_ |= due_.back().second * oneInTiny < ways_;
    }
    charts_ = oddsOf("restock", due_.empty() ? dungeon.levelOf(workspace_.floor) : thresholdOf(dungeon, due_[0].first),
                     settings(), dungeon.theme());
  }

  void offerVariants(Ui& ui, Column& column) {
    column.cutTop(6);
    hint(ui, column, "As written, weak holders on a shallow level seldom come back. These make it likelier.");
    if (row(ui, column, "offer:rooms",
            {"dices", "Roll room by room instead", "About one emptied room in three gains monsters"}))
      form_->changeSetting("restock.variant", "rooms", workspace_.dungeon().theme());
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
  long long emptied_ = 0;
  std::vector<OddsChart> charts_;
  bool offersVariants_ = false;
  bool showsAll_ = false;
};

}  // namespace

Page restockSheet(Workspace& workspace) {
  const auto form = std::make_shared<Form>("restock", Form::Answers{}, workspace.dungeon().header.settings);
  const auto prospects = std::make_shared<Prospects>(workspace, form);
  const auto body = [prospects, &workspace](Ui& ui, Column& column, Sheets& sheets) {
    if (!workspace.solo() && workspace.dungeon().header.visit > 1 &&
        row(ui, column, "report", {"scroll-text", "What changed last time"}))
      sheets.push(changesSheet(workspace));
    prospects->draw(ui, column, sheets);
  };
  return {"restock",
          "The party returns",
          body,
          "Roll",
          [prospects, &workspace] {
            return prospects->roll([&workspace] {
              workspace.sheetDue = workspace.solo() ? "" : "changes";
              if (workspace.solo()) workspace.notify("Time has passed. Go and see what has changed.");
            });
          },
          form};
}

}  // namespace tenfoot
