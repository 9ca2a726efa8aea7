// The encounter's card.
#include "sheets/play.h"
#include "workspace/fight_card.h"

namespace tenfoot {
namespace {

class FightSheet {
 public:
  static constexpr float padHeight = 232;

  explicit FightSheet(Workspace& workspace) : workspace_(workspace), opened_(workspace.revision()) {}

  void draw(Ui& ui, Column& column, Sheets& sheets) {
    if (std::exchange(revision_, workspace_.revision()) != revision_) refresh();
    if (card_.foes.empty()) sheets.close();
    for (const auto& [label, text] : card_.opening) {
      Column words = column;
      ui.line(words.cutLeft(76).cutTop(ui.reading(type::small).size), label, type::label, ui.look().accent);
      ui.paragraph(words, text, type::small, ui.look().text);
      column.top = words.top + 3;
    }
    drawParty(ui, column);
    for (std::size_t place = 0; place < card_.foes.size(); ++place) drawHeads(ui, column, place);
    // All who can be hit come first, so that a hit needs no scrolling.
    for (const FoeCard& foe : card_.foes) drawDeeds(ui, column, foe);
  }

  void drawPad(Ui& ui, Rect rect) {
    if (card_.foes.empty()) return;
    ui.fill(rect.cutTop(1), ui.look().rule);
    rect = rect.inset(margin - 2, 4);
    Rect top = rect.cutTop(72);
    const Offer& next = card_.next;
    const Rect nextButton = top.cutRight(ui.widthOf(next.label, type::strong) + 24).inset(2, 14);
    if (button(ui, next.id, nextButton, "", next.label, emphasisOf(next))) roll(next);
    drawOutcome(ui, top.inset(2, 2));
    for (const auto& keys : {std::array{1, 2, 3, 4, 5, 6, 7}, std::array{8, 9, 10, 20, downKey, healKey, undoKey}}) {
      Rect line = rect.cutTop(touchSize + 4);
      const float width = line.width() / static_cast<float>(keys.size());
      for (const int key : keys) drawKey(ui, line.cutLeft(width).inset(2, 2), key);
    }
    Rect line = rect.cutBottom(touchSize + 4);
    for (const Offer& ending : card_.endings) {
      const Rect place = line.cutLeft(rect.width() / static_cast<float>(card_.endings.size())).inset(2, 2);
      if (button(ui, ending.id, place, "", ending.label, emphasisOf(ending))) accept(workspace_, ending);
    }
  }

 private:
  static constexpr int downKey = 1'000'000;
  static constexpr std::size_t ofParty = ~std::size_t{0};
  static constexpr int healKey = 0;
  static constexpr int undoKey = -1;
  // Past so many, only the first that still stand are listed.
  static constexpr std::size_t mostHeads = 40;

  static Emphasis emphasisOf(const Offer& offer) { return offer.isOn ? Emphasis::Primary : Emphasis::Plain; }

  // The target stays when it falls, so that the rest of a great blow cannot spill on to the next.
  void refresh() {
    card_ = fightCard(workspace_.dungeon());
    characters_ = workspace_.dungeon().orBlank(RosterId::Only).characters;
    const std::size_t heads = group_ < card_.foes.size() ? card_.foes[group_].hitPoints.size()
                              : group_ == ofParty        ? characters_.size()
                                                         : 0;
    if (head_ >= heads) group_ = head_ = 0;
  }

  void offerTarget(ButtonFlow& flow, const std::string& id, const std::string& label, std::size_t group,
                   std::size_t head) {
    if (!flow.add(id, label, group == group_ && head == head_ ? Emphasis::Primary : Emphasis::Plain, 20)) return;
    group_ = group;
    head_ = head;
  }

  void drawParty(Ui& ui, Column& column) {
    ButtonFlow flow(ui, column);
    for (std::size_t place = 0; place < characters_.size(); ++place)
      offerTarget(flow, phrase("ally:{}", place),
                  phrase("{} {}", characters_[place].name, characters_[place].hitPoints), ofParty, place);
  }

  void deal(int key) {
    const int sign = std::exchange(heals_, false) && key != downKey ? -1 : 1;
    if (group_ != ofParty) {
      const FoeCard& foe = card_.foes[group_];
      roll({.command = command::Hit{foe.id, static_cast<int>(head_),
                                    sign * (key == downKey ? foe.hitPoints[head_].first : key)}});
      return;
    }
    std::vector<Character> characters = characters_;
    int& hitPoints = characters[head_].hitPoints;
    hitPoints = key == downKey ? 0 : hitPoints - sign * key;
    roll({.command = command::SetRoster{characters}});
  }

  // The card shows what came of it, so no toast need.
  void roll(const Offer& offer) {
    if (offer.command) workspace_.run(*offer.command, [&workspace = workspace_] { workspace.toast = {}; });
  }

  void drawHeads(Ui& ui, Column& column, std::size_t place) {
    const FoeCard& foe = card_.foes[place];
    column.cutTop(4);
    Rect line = column.cutTop(28);
    ui.line(line.cutRight(ui.widthOf(foe.armour, type::label) + 2), foe.armour, type::label, ui.look().muted);
    ui.line(line, foe.heading, type::heading, ui.look().text);
    ButtonFlow heads(ui, column);
    for (std::size_t head = 0, listed = 0; head < foe.hitPoints.size() && listed < mostHeads; ++head) {
      const auto [left, whole] = foe.hitPoints[head];
      if (left == 0 && foe.hitPoints.size() > mostHeads) continue;
      ++listed;
      offerTarget(heads, phrase("foe:{}:{}", place, head), left == 0 ? "down" : phrase("{}/{}", left, whole), place,
                  head);
    }
  }

  void drawDeeds(Ui& ui, Column& column, const FoeCard& foe) {
    column.cutTop(6);
    ui.fill(column.cutTop(1), ui.look().rule);
    column.cutTop(4);
    if (card_.foes.size() > 1) ui.paragraph(column, foe.heading, type::label, ui.look().accent);
    ButtonFlow rolls(ui, column);
    for (const Offer& offer : foe.rolls) {
      if (rolls.add(offer.id, offer.label, Emphasis::Plain, 20)) roll(offer);
    }
    Rect line = column.cutTop(foe.saves.empty() ? 0 : touchSize + 6).inset(-2, 3);
    const float whole = line.width();
    for (const Offer& offer : foe.saves) {
      const Rect cell = line.cutLeft(whole / static_cast<float>(foe.saves.size())).inset(2, 0);
      ui.fill(cell, ui.look().raised, 10);
      Rect words = cell.inset(1, 3);
      ui.line(words.cutTop(17), offer.shortLabel, {Face::Text, 17}, ui.look().text, Align::Centre);
      ui.line(words, offer.hint, type::label, ui.look().text, Align::Centre);
      if (ui.tappable(offer.id, cell)) roll(offer);
    }
    hint(ui, column, foe.notes);
  }

  void drawOutcome(Ui& ui, Rect rect) const {
    const std::string news = workspace_.outcome();
    const bool isNews = !heals_ && !news.empty() && revision_ != opened_;
    const std::string text = isNews ? news : heals_ ? "Tap how much it heals." : "Tap who is hit, and then the damage.";
    const auto write = [&](Column& column) {
      ui.paragraph(column, text, isNews ? type::label : type::small, isNews ? ui.look().text : ui.look().muted);
    };
    ui.scroll("fight-news", rect.inset(-margin, 0), [&](Column& column) {
      column.cutTop(std::max(0.0F, (rect.height() - ui.measure(column, write)) / 2 - 4));
      write(column);
    });
  }

  void drawKey(Ui& ui, const Rect& rect, int key) {
    const auto captioned = [&](const char* id, const char* icon, const char* label, bool isOn = false) {
      ui.fill(rect, isOn ? ui.look().accent : ui.look().raised, 10);
      const Colour ink = isOn ? ui.look().onAccent : ui.look().text;
      Rect words = rect.inset(0, 3);
      ui.icon(words.cutTop(21).centre(), icon, ink, 18);
      ui.line(words, label, {Face::Bold, 16}, ink, Align::Centre);
      return ui.tappable(id, rect);
    };
    if (key == undoKey) {
      if (captioned("fight-undo", "undo-2", "Undo")) workspace_.undo();
    } else if (key == healKey) {
      if (captioned("heal", "heart", "Heal", heals_)) heals_ = !heals_;
    } else if (key == downKey ? captioned("damage:all", "skull", "Kill")
                              : button(ui, phrase("damage:{}", key), rect, "", std::to_string(key))) {
      if (!ui.input().secondTap) deal(key);
    }
  }

  Workspace& workspace_;
  int opened_;
  int revision_ = -1;
  FightCard card_;
  std::vector<Character> characters_;
  // The creature that the next hit falls on.
  std::size_t group_ = 0;
  std::size_t head_ = 0;
  bool heals_ = false;
};

}  // namespace

Page fightSheet(Workspace& workspace) {
  const auto sheet = std::make_shared<FightSheet>(workspace);
  return {.id = "fight",
          .title = "Encounter",
          .body = [sheet](Ui& ui, Column& column, Sheets& sheets) { sheet->draw(ui, column, sheets); },
          .padHeight = FightSheet::padHeight,
          .pad = [sheet](Ui& ui, Rect rect, Sheets&) { sheet->drawPad(ui, rect); }};
}

}  // namespace tenfoot
