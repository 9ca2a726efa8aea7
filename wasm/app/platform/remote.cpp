// The Remote of shell/page/bridge.ts: the dungeon as the text view, links and the second window use it.
#include <emscripten/bind.h>

#include "dungeon/scans.h"
#include "dungeon/standing.h"
#include "formats/link_content.h"
#include "formats/text_view.h"
#include "platform/app.h"
#include "platform/party_reading.h"
#include "play/party.h"
#include "procedures/procedure.h"
#include "sheets/exports.h"
#include "support/text.h"
#include "workspace/procedure_offers.h"

namespace tenfoot {
namespace {

// The players' dungeon has ids of its own, so their text view has its own place in it.
SpaceId playersPlace = SpaceId::None;

// Each floor's: where it lies, and its checksum or, if it is to be lent, all of it.
void writePictures(JsonWriter& json, const Workspace& workspace, bool isWhole) {
  json.beginList();
  for (const ScanId id : workspace.isOpen() ? workspace.dungeon().idsFrom(ScanId{}) : std::vector<ScanId>()) {
    const auto underlay = underlayOf(workspace.dungeon(), static_cast<int>(numberOf(id)));
    if (!underlay) continue;
    FeetCodec::write(json.beginObject().field("floor", numberOf(id)).key("box"), underlay->box);
    isWhole ? json.field("image", underlay->scan->data) : json.field("checksum", underlay->scan->checksum);
    json.endObject();
  }
  json.endList();
}

std::string lendPictures() {
  JsonWriter json;
  writePictures(json, app().workspace, true);
  return json.take();
}

void borrowPictures(const std::string& json) {
  Workspace& workspace = app().workspace;
  Dungeon& lent = workspace.lentPictures;
  for (const ScanId id : lent.idsFrom(ScanId{})) lent.put(id, nullptr);
  workspace.attempt([&] {
    readJson(json, [&](const JsonValue& list) {
      for (const JsonValue& picture : list.items()) {
        const int floor = picture["floor"].integer(1, limits::floors);
        FeetCodec::read(picture["box"], lent.floor(floor).picture);
        lent.put(scanOf(floor), std::make_unique<Scan>(readScan(picture["image"].text())));
      }
    });
  });
}

std::string status() {
  const Workspace& workspace = app().workspace;
  const int layers = app().screen.sheetsOpen() + (workspace.commands.dieWanted() ? 1 : 0) +
                     (workspace.mode != Mode::Play || workspace.assigning != AreaId::None ? 1 : 0);
  JsonWriter json;
  json.beginObject()
      .field("ready", workspace.isOpen() && !workspace.commands.progress())
      .field("rolling", workspace.commands.progress().has_value())
      .field("revision", workspace.revision());
  json.field("floor", workspace.floor)
      .field("selected", numberOf(workspace.showsPlayers() ? playersPlace : workspace.selected))
      .field("toast", workspace.message());
  json.field("players", workspace.showsPlayers())
      .field("layers", layers)
      .field("problem", workspace.autosave.problem());
  writePictures(json.key("pictures"), workspace, false);
  json.field("textSize", static_cast<double>(app().ui.textSize)).key("die");
  const auto die = workspace.commands.dieWanted();
  if (!die) return json.value(nullptr).endObject().take();
  json.beginObject()
      .field("purpose", die->purpose)
      .field("sides", die->dice.sides)
      .field("count", workspace.commands.facesEntered());
  return json.endObject().endObject().take();
}

void writeOffersOf(JsonWriter& json, const Workspace& workspace, SpaceId id) {
  std::vector<Offer> offers = offersFor(workspace, id);
  // The canvas has these on the faction's own sheet.
  if (const AreaId area = offers.empty() ? AreaId::None : workspace.shown()[id].area; area != AreaId::None)
    offers.push_back(markingOffers(SpaceId::None, area, standingOf(workspace.dungeon(), area), false).front());
  writeOffers(json, "offers", offers);
}

std::string textView() {
  const Workspace& workspace = app().workspace;
  const Dungeon& dungeon = workspace.showsPlayers() ? workspace.players() : workspace.shown();
  const int floor = dungeon.hasFloor(workspace.floor) ? workspace.floor : dungeon[partyPlace(dungeon)].floor;
  JsonWriter json;
  writeTextView(json.beginObject(), dungeon, floor, workspace.showsPlayers() ? playersPlace : workspace.selected,
                [&](SpaceId id) { writeOffersOf(json, workspace, id); });
  writePlay(json.key("play"), workspace);
  const Setting& rules = settingFor("rules");
  json.field("rules", nameOf(dungeon.rules())).key("systems").beginObject();
  for (std::size_t at = 0; at < rules.choices.size(); ++at) json.field(rules.choices[at], rules.labels[at]);
  json.endObject();
  json.field("plays", !workspace.showsPlayers() && workspace.usage != Usage::Reading)
      .field("referees", workspace.referees());
  json.key("themes").list(shippedThemeIds()).key("procedures").beginObject();
  for (const ProcedureOffer& offer : procedureOffers(workspace)) json.field(offer.id, offer.name);
  return json.endObject().endObject().take();
}

void select(Workspace& workspace, SpaceId id) {
  if (!workspace.showsPlayers()) {
    workspace.show(id);
  } else if (const Space* space = workspace.players().find(id)) {
    playersPlace = id;
    workspace.showFloor(space->floor);
  }
}

void act(const std::string& action, int number) {
  Workspace& workspace = app().workspace;
  workspace.toast = {};
  switch (tagOf(action)) {
    case "select"_tag: select(workspace, static_cast<SpaceId>(number)); break;
    case "explore"_tag: workspace.explore(static_cast<ExitId>(number)); break;
    case "undo"_tag: workspace.undo(); break;
    case "redo"_tag: workspace.redo(); break;
    case "face"_tag: workspace.commands.enterFace(number); break;
    case "cancel"_tag: workspace.cancel(); break;
    case "players"_tag: workspace.mode = number == 0 ? Mode::Play : Mode::Players; break;
    case "save"_tag: saveToFile(workspace); break;
    default:
      if (number >= 1 && number <= limits::floors && workspace.shown().hasFloor(number)) workspace.showFloor(number);
  }
  workspace.commands.runQueued();
}

// No frame is being drawn, so it is run at once.
bool runNow(const std::string& json, Request (*read)(std::string_view), const std::function<void()>& whenDone) {
  Workspace& workspace = app().workspace;
  workspace.toast = {};
  bool queued = false;
  workspace.attempt([&] { queued = workspace.run(read(json), whenDone); });
  return queued && workspace.commands.runQueued();
}

Request readAppOptions(std::string_view json) {
  Request request = readOptions(json);
  command::Create create = *request.command.as<command::Create>();
  create.settings = withAppDefaults(create.settings);
  if (app().workspace.isOpen() && create.procedure.id.starts_with("own-"))
    create.procedure = procedureChoice(app().workspace, create.procedure.id);
  request.command = std::move(create);
  return request;
}

std::string linkContent(const std::string& kind) {
  Workspace& workspace = app().workspace;
  std::string content;
  workspace.attempt([&] {
    content =
        workspace.usage == Usage::Watching ? workspace.session().save() : writeLinkContent(workspace.dungeon(), kind);
  });
  return content;
}

}  // namespace

EMSCRIPTEN_BINDINGS(remote) {
  using emscripten::function;
  using Text = const std::string&;
  function("status", &status);
  function("textView", &textView);
  function("act", &act);
  function("lendPictures", &lendPictures);
  function("borrowPictures", &borrowPictures);
  function("linkContent", &linkContent);
  function("create", +[](Text options) { return runNow(options, readAppOptions, {}); });
  function("command", +[](Text json) { return runNow(json, readRequest, [] { app().workspace.showLatest(); }); });
  function("saveExport", +[](Text format, Text options) { saveExport(app().workspace, format, options); });
}

}  // namespace tenfoot
