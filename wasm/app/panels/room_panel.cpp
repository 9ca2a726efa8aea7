#include "dungeon/wording.h"
#include "editing/tracing.h"
#include "panels/panels.h"
#include "sheets/factions.h"
#include "sheets/key_sheets.h"
#include "sheets/play.h"
#include "support/text.h"
#include "workspace/offers.h"

namespace tenfoot {
namespace {

struct CardAction {
  std::string id;
  std::string icon;
  std::string label;
  bool isWholeCard = false;
};

// True if its action, which stands in its top corner, was tapped.
bool drawCard(Ui& ui, Column& column, std::string_view label, std::string_view text, const CardAction& action = {}) {
  const auto content = [&](Column& inner) {
    inner.cutTop(action.id.empty() ? 7 : 12);
    ui.paragraph(inner, label, type::label, ui.look().accent);
    inner.cutTop(action.id.empty() ? 0 : 6);
    ui.paragraph(inner, text, type::body, ui.look().text);
    inner.cutTop(9);
  };
  column.cutTop(8);
  Column inner = column.inset(12, 0);
  Rect card = column.cutTop(ui.measure(inner, content));
  ui.fill(card, ui.look().raised, 10);
  content(inner);
  if (action.id.empty()) return false;
  const Rect whole = card;
  const Rect corner = card.cutTop(touchSize).cutRight(ui.widthOf(action.label, type::label) + 48);
  Rect rest = corner.inset(10, 0);
  ui.icon(rest.cutLeft(24).centre() - Vec{2, 0}, action.icon, ui.look().text, 18);
  ui.line(rest, action.label, type::label, ui.look().text);
  return ui.tappable(action.id, action.isWholeCard ? whole : corner);
}

void drawHeading(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets, SpaceId id) {
  const Space& space = workspace.shown()[id];
  Rect heading = column.cutTop(touchSize);
  heading.right += 8;
  if (workspace.referees()) {
    if (iconButton(ui, "edit-room", heading.cutRight(touchSize), "pencil")) sheets.open(editRoomSheet(workspace, id));
    const Rect lock = heading.cutRight(touchSize);
    ui.icon(lock.centre(), space.locked ? "lock" : "lock-open", space.locked ? ui.look().accent : ui.look().muted, 20);
    if (ui.tappable("lock", lock)) setLocked(workspace, id, !space.locked);
  }
  if (const std::string label = spaceLabel(space); !label.empty()) {
    // The two faces sit differently on their lines.
    Rect place = heading.cutLeft(ui.widthOf(label, {Face::Bold, 30}) + 10);
    place.cutTop(3);
    ui.line(place, label, {Face::Bold, 30}, ui.look().accent);
  }
  const std::string name = spaceName(space);
  ui.line(heading, name, ui.widthOf(name, type::title) > heading.width() ? type::heading : type::title, ui.look().text);
  column.top -= 6;
  ui.paragraph(column, spaceSummary(space), type::small, ui.look().muted);
}

// It leads to the first other room that it speaks of.
void drawLinkedCard(Ui& ui, Column& column, Workspace& workspace, const std::string& id, std::string_view label,
                    const Prose& text) {
  const auto link = std::ranges::find_if(
      text, [&](const Run& run) { return run.link != SpaceId::None && run.link != workspace.selected; });
  const CardAction visit =
      link == text.end() ? CardAction()
                         : CardAction{id, "locate-fixed", capitalised(spaceReference(workspace.shown()[link->link]))};
  if (drawCard(ui, column, label, plainly(text), visit)) workspace.show(link->link);
}

// A monster's card opens its encounter, and under a treasure's are its pieces.
void drawHidden(Ui& ui, Column& column, Workspace& workspace, SpaceId id, const KeyEntry::Line& line,
                const std::vector<Offer>& offers) {
  const Content& content = workspace.shown()[id].contents[line.thing];
  const auto encounter = std::ranges::find_if(
      offers, [&](const Offer& offer) { return offer.place == Offer::Place::Card && offer.thing == line.thing; });
  if (encounter != offers.end()) {
    if (drawCard(ui, column, line.label, line.text, {encounter->id, encounter->icon, encounter->shortLabel, true}))
      accept(workspace, *encounter);
  } else if (content.kind() == ContentKind::Monster) {
    drawCard(ui, column, line.label, line.text);
  } else {
    drawLinkedCard(ui, column, workspace, content.isLink() ? "other-half" : phrase("mention:{}", line.thing),
                   line.aside.empty() ? line.heading : phrase("{} · {}", line.label, lowered(line.heading)),
                   line.prose);
  }
}

void drawLoot(Ui& ui, Column& column, Workspace& workspace, const std::vector<Offer>& offers,
              const std::function<bool(std::size_t)>& isOf) {
  for (const Offer& offer : offers) {
    if (offer.place == Offer::Place::Loot && isOf(offer.thing) && row(ui, column, offer.id, {offer.icon, offer.label}))
      accept(workspace, offer);
  }
}

// What has stopped the party, or where it might go.
void drawNextStep(Ui& ui, Column& column, Workspace& workspace, const std::vector<Offer>& offers) {
  for (const Offer& offer : offers) {
    if (offer.place == Offer::Place::Top && button(ui, offer.id, column.cutTop(touchSize + 8).inset(0, 4), offer.icon,
                                                   offer.label, offer.isOn ? Emphasis::Primary : Emphasis::Plain))
      accept(workspace, offer);
  }
  if (!std::ranges::contains(offers, Offer::Place::Door, &Offer::place)) return;
  column.cutTop(4);
  ui.paragraph(column, hindranceWording(workspace.dungeon(), workspace.party().stoppedAt), type::strong,
               ui.look().accent);
  drawDoorOffers(ui, column, workspace, offers);
}

void drawEntry(Ui& ui, Column& column, Workspace& workspace, SpaceId id, const std::vector<Offer>& offers) {
  const KeyEntry entry = keyEntry(workspace.shown(), id);
  column.cutTop(4);
  ui.paragraph(column, entry.seen, type::body, ui.look().text);
  for (const KeyEntry::Line& line : entry.hidden) {
    drawHidden(ui, column, workspace, id, line, offers);
    drawLoot(ui, column, workspace, offers, [&](std::size_t thing) { return thing == line.thing; });
  }
  drawLoot(ui, column, workspace, offers,
           [&](std::size_t thing) { return !std::ranges::contains(entry.hidden, thing, &KeyEntry::Line::thing); });
  for (const auto& [text, fate] : entry.struck) {
    column.cutTop(6);
    ui.struckParagraph(column, text, type::body, ui.look().muted);
    hint(ui, column, capitalised(fate));
  }
  for (const ExitId exit : workspace.shown().exitsOf(id)) {
    const Prose notes = doorNotes(workspace.shown(), exit, id);
    const Exit& way = workspace.shown()[exit];
    if (!notes.empty() && (way.secret || way.trapped || way.state == ExitState::Locked))
      drawLinkedCard(ui, column, workspace, phrase("door-key:{}", numberOf(exit)),
                     exitWording(workspace.shown(), exit, id), notes);
  }
  if (const std::string& notes = workspace.shown()[id].notes; !notes.empty()) drawCard(ui, column, "Your notes", notes);
}

void drawHolders(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets, SpaceId id) {
  const Dungeon& dungeon = workspace.shown();
  const Space& room = dungeon[id];
  if (!room.isRoom()) return;
  column.cutTop(4);
  if (room.area != AreaId::None) {
    if (areaRow(ui, column, "room-area", workspace.dungeon(), room.area,
                {"", dungeon[room.area].name, areaWording(dungeon, room.area)}))
      sheets.open(areaSheet(workspace, room.area));
  }
}

// As many of the space's rolls as fit on a line. True if it was tapped.
bool drawDiceStrip(Ui& ui, Column& column, const Dungeon& dungeon, const std::vector<std::size_t>& rolls) {
  if (rolls.empty()) return false;
  column.cutTop(6);
  const Rect strip = column.cutTop(touchSize);
  Rect rest = strip;
  ui.icon(rest.cutRight(24).centre(), "chevron-down", ui.look().muted, 18);
  for (const std::size_t index : rolls) {
    const Roll& roll = dungeon.log[index];
    if (roll.table == nullptr || roll.setAside || roll.swappedFor != nullptr) continue;
    const std::string die = phrase("{} {}", diceLabel(roll), roll.total());
    const std::string result = capitalised(roll.result());
    const float width = std::min(std::max(ui.widthOf(die, type::label), ui.widthOf(result, type::small)) + 16, 132.0F);
    if (width > rest.width()) break;
    Rect chip = rest.cutLeft(width).inset(0, 1);
    rest.cutLeft(5);
    ui.fill(chip, ui.look().raised, 8);
    chip = chip.inset(8, 3);
    ui.line(chip.cutTop(18), die, type::label, ui.look().muted);
    ui.line(chip, result, type::small, ui.look().text);
  }
  return ui.tappable("dice-strip", strip);
}

// Returns the exit that was tapped, if any.
ExitId drawExits(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets, SpaceId id) {
  const Dungeon& dungeon = workspace.shown();
  ExitId tapped = ExitId::None;
  if (dungeon[id].hasWalls() || !dungeon.exitsOf(id).empty()) sectionTitle(ui, column, "Exits");
  for (const ExitId exitId : dungeon.exitsOf(id)) {
    const Exit& exit = dungeon[exitId];
    const RowLook look{
        exit.unexplored() ? "dices"
        : exit.inWall()   ? "door-open"
                          : "layers",
        phrase("{}, {}", exitWording(dungeon, exitId, id), destinationWording(dungeon, exitId, id)),
        capitalised(joined(
            {exit.secret ? "" : dungeon.orBlank(doorOf(exitId)).make, onwardWording(dungeon, exitId, id)}, "; ")),
        exit.unexplored()};
    Column words = column;
    words.right -= touchSize;
    if (row(ui, words, phrase("way:{}", numberOf(exitId)), look)) tapped = exitId;
    const Rect more{words.right + 8, column.top, column.right + 8, words.top};
    column.top = words.top;
    if (exit.to != SpaceId::Outside && workspace.usage != Usage::Reading &&
        iconButton(ui, phrase("way-more:{}", numberOf(exitId)), more, "ellipsis"))
      sheets.open(exitSheet(workspace, exitId, id));
  }
  return tapped;
}

void drawOffers(Ui& ui, Column& column, Workspace& workspace, const std::vector<Offer>& offers, Offer::Place place) {
  for (const Offer& offer : offers) {
    if (offer.place == place && row(ui, column, offer.id, {offer.icon, offer.label, offer.hint}))
      accept(workspace, offer);
  }
}

}  // namespace

void RoomPanel::draw(Ui& ui, Workspace& workspace, Sheets& sheets, const Rect& rect) {
  const Dungeon& dungeon = workspace.shown();
  const SpaceId id = workspace.selected;
  if (id == SpaceId::None) {
    ui.scroll("room", rect, [&](Column& column) {
      ui.paragraph(column,
                   blankOn(dungeon, workspace.floor) != SpaceId::None
                       ? "This floor is blank. Tap Edit, to draw rooms or to pin them on a picture."
                       : "Tap a room to read it, or any ? to roll what lies beyond.",
                   type::body, ui.look().muted);
    });
    return;
  }
  if (id != shown_) ui.rewind("room");
  if (id != shown_ || revision_ != workspace.revision()) {
    shown_ = id;
    revision_ = workspace.revision();
    rolls_.clear();
    for (std::size_t index = 0; index < dungeon.log.size(); ++index) {
      if (dungeon.log[index].space == id) rolls_.push_back(index);
    }
  }

  ExitId way = ExitId::None;
  ui.list("room", rect, rolls_.size() + 1, [&](Column& column, std::size_t item) {
    if (item > 0) {
      drawRoll(ui, workspace, sheets, column, "room-roll", rolls_[item - 1]);
      return;
    }
    drawHeading(ui, column, workspace, sheets, id);
    const std::vector<Offer> offers = offersFor(workspace, id);
    drawNextStep(ui, column, workspace, offers);
    drawEntry(ui, column, workspace, id, offers);
    drawOffers(ui, column, workspace, offers, Offer::Place::First);
    if (drawDiceStrip(ui, column, dungeon, rolls_)) ui.jumpTo("room", 1);
    drawHolders(ui, column, workspace, sheets, id);
    drawMarkings(ui, column, workspace, offers);
    if (const ExitId tapped = drawExits(ui, column, workspace, sheets, id); tapped != ExitId::None) way = tapped;
    drawOffers(ui, column, workspace, offers, Offer::Place::List);
    drawEvents(ui, column, workspace.shown()[id].history);
    if (!rolls_.empty()) sectionTitle(ui, column, "Rolls");
  });
  if (way == ExitId::None) return;
  if (dungeon[way].unexplored()) {
    workspace.explore(way);
  } else {
    workspace.show(dungeon[way].otherSide(id));
  }
}

}  // namespace tenfoot
