#include "platform/party_reading.h"

#include "dungeon/wording.h"
#include "factions/restocking.h"
#include "formats/save_fields.h"
#include "play/clock.h"
#include "play/visit_report.h"
#include "workspace/fight_card.h"

namespace tenfoot {
namespace {

void writeFight(JsonWriter& json, const FightCard& card) {
  if (card.foes.empty()) {
    json.value(nullptr);
    return;
  }
  json.beginObject().field("space", numberOf(card.space)).key("opening").beginList();
  for (const auto& [label, text] : card.opening) json.value(phrase("{}: {}", label, text));
  json.endList().key("foes").beginList();
  for (const FoeCard& foe : card.foes) {
    json.beginObject()
        .field("id", numberOf(foe.id))
        .field("heading", joined({foe.heading, foe.armour}, ", "))
        .field("notes", foe.notes);
    json.key("hitPoints").beginList();
    for (const auto& [left, whole] : foe.hitPoints) json.list(std::array{left, whole});
    writeOffers(json.endList(), "rolls", foe.rolls);
    writeOffers(json, "saves", foe.saves);
    json.endObject();
  }
  writeOffers(json.endList(), "next", {card.next});
  writeOffers(json, "endings", card.endings);
  json.endObject();
}

void writeLatestVisit(JsonWriter& json, const Workspace& workspace) {
  const Dungeon& dungeon = workspace.dungeon();
  const VisitReport report = reportOf(dungeon, dungeon.header.visit, workspace.solo());
  json.key("report").beginList().value(phrase("{}: {}", report.title, report.summary));
  for (const auto& [title, lines] : report.sections) json.value(phrase("{}: {}", title, joined(lines, "\n")));
  json.endList().key("changes").beginList();
  for (const auto& [room, text] : workspace.solo() ? std::vector<RoomChange>() : changesBeforeVisit(dungeon))
    json.value(phrase("{}: {}", capitalised(spaceReference(dungeon[room])), text));
  json.endList();
}

}  // namespace

void writeOffers(JsonWriter& json, std::string_view key, const std::vector<Offer>& offers) {
  json.key(key).beginList();
  for (const Offer& offer : offers) {
    // The canvas has this one twice.
    if (!offer.command || offer.id == "face") continue;
    const bool isDoor = offer.place == Offer::Place::Door;
    json.beginObject()
        .field("id", offer.id)
        .field("label", isDoor ? phrase("{} ({})", offer.label, offer.hint) : offer.label);
    json.field("urgent", isDoor || offer.place == Offer::Place::Top || offer.place == Offer::Place::Card ||
                             offer.place == Offer::Place::Loot);
    json.key("command").raw(writeRequest({*offer.command})).endObject();
  }
  json.endList();
}

void writePlay(JsonWriter& json, const Workspace& workspace) {
  if (workspace.showsPlayers() || workspace.usage == Usage::Reading) {
    json.value(nullptr);
    return;
  }
  const Dungeon& dungeon = workspace.dungeon();
  const Party& party = workspace.party();
  json.beginObject().field("inside", workspace.isPartyInside()).key("lines").beginList();
  if (const Space* place = workspace.shown().find(party.space)) {
    json.value(phrase("The party is in {}. {}", spaceReference(*place), clockWording(dungeon)));
    if (party.stoppedAt != ExitId::None) json.value(hindranceWording(dungeon, party.stoppedAt));
    if (const auto torches = spareLights(dungeon, Light::Torch))
      json.value(phrase("Spare torches: {}. Spare flasks of oil: {}.", *torches,
                        spareLights(dungeon, Light::Lantern).value_or(0)));
  }
  std::vector<Offer> offers = partyOffers(workspace);
  for (const auto& [name, turnsLeft] : party.timers) {
    json.value(phrase("{}: {} left.", name, counted(turnsLeft, "turn")));
    offers.push_back(
        {.id = "stop-timer:" + name, .label = "Stop the timer for " + name, .command = command::SetTimer{name}});
  }
  writeOffers(json.endList(), "offers", offers);
  writeFields(json, dungeon.orBlank(RosterId::Only));
  writeLatestVisit(json, workspace);
  writeFight(json.key("fight"), fightCard(dungeon));
  json.endObject();
}

}  // namespace tenfoot
