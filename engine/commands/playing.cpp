#include "commands/playing.h"

#include "dungeon/wording.h"
#include "layout/fit.h"
#include "play/memories.h"
#include "play/party.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {
namespace {

using Deed = std::string (*)(Work&, ExitId, const Procedure*);

// A lone player may make for a place that is no longer there, and must find that out on the way.
SpaceId readGoal(const Dungeon& dungeon, const JsonValue& json) {
  const auto id = static_cast<SpaceId>(json.integer(1, limits::ids));
  return isSolo(dungeon) && believedSpace(dungeon, id) != nullptr ? id : readSpace(dungeon, json);
}

ExitId readWay(const Dungeon& dungeon, const JsonValue& json) {
  const auto id = static_cast<ExitId>(json.integer(1, limits::ids));
  return isSolo(dungeon) && believedExit(dungeon, id) != nullptr ? id : readExit(dungeon, json);
}

Task deedAtExit(Work& work, const JsonValue& json, std::string_view verb, Deed deed) {
  json.allowOnly({"command", "exit", "procedure"});
  const Dungeon& dungeon = work.dungeon;
  const ExitId id = readWay(dungeon, json["exit"]);
  const Exit& exit = isSolo(dungeon) ? *believedExit(dungeon, id) : dungeon[id];
  const auto chosen = json.find("procedure");
  const Procedure* procedure = chosen ? &procedureNamed(chosen->text()) : nullptr;
  // Worded from the party's side, since the other may be unknown to it.
  const bool fromFarSide = exit.to == partyPlace(dungeon) || (exit.joinsTwoSpaces() && !hasSeen(dungeon, exit.from));
  const SpaceId side = fromFarSide ? exit.to : exit.from;
  const Space* near = believedSpace(dungeon, side);
  if (near == nullptr) refuse("the party knows no way to that exit");
  Task task{.soloLabel = phrase("{} the {}", verb, lowered(lookOfExit(exit, *near, side)))};
  task.label = isSolo(dungeon) ? task.soloLabel : phrase("{} the {}", verb, lowered(exitWording(dungeon, id, side)));
  task.news = deed(work, id, procedure);
  task.focus = partyPlace(dungeon);
  return task;
}

}  // namespace

Task moveParty(Work& work, const JsonValue& json) {
  if (!json.find("space")) return deedAtExit(work, json, "Take", goThrough);
  json.allowOnly({"command", "space"});
  const SpaceId id = readGoal(work.dungeon, json["space"]);
  std::string label = "Go to " + spaceReference(*believedSpace(work.dungeon, id));
  const Walk walk = walkTo(work, id);
  return {.label = std::move(label), .focus = partyPlace(work.dungeon), .news = walk.news, .soloLabel = "Walk"};
}

Task listen(Work& work, const JsonValue& json) { return deedAtExit(work, json, "Listen at", listenAt); }
Task scry(Work& work, const JsonValue& json) { return deedAtExit(work, json, "Scry beyond", scryBeyond); }

Task searchSpace(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "space"});
  const SpaceId id = json.find("space") ? readGoal(work.dungeon, json["space"]) : partyPlace(work.dungeon);
  std::string label = "Search " + spaceReference(*believedSpace(work.dungeon, id));
  Walk walk = walkTo(work, id);
  if (walk.arrived) {
    const std::string finds = searchFor(work, id);
    walk.news = joined({walk.news, finds, passTurn(work).news}, " ");
  }
  return {.label = std::move(label), .focus = partyPlace(work.dungeon), .news = walk.news, .soloLabel = "Search"};
}

Task takeTurn(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "reset"});
  Party& party = work.dungeon.header.party;
  if (json.flag("reset")) {
    party.turn = party.feetWalked = 0;
    return {.label = "Reset the clock", .soloLabel = "Reset the clock"};
  }
  const Walk passed = passTurn(work);
  const std::string label = phrase("Turn {}", party.turn);
  return {.label = label, .focus = party.space, .news = passed.news, .soloLabel = label};
}

Task revealSpace(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "space", "secrets"});
  const SpaceId id = readSpace(work.dungeon, json["space"]);
  const std::string place = spaceReference(work.dungeon[id]);
  // Otherwise the entrance would count as seen only for as long as the party stood in it.
  reveal(work, partyPlace(work.dungeon));
  if (json.flag("secrets"))
    return {.label = "Give away the secrets of " + place, .focus = id, .news = findSecrets(work, id)};
  reveal(work, id);
  return {"Reveal " + place, id};
}

Task hideSpace(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "space"});
  const SpaceId id = readSpace(work.dungeon, json["space"]);
  conceal(work, id);
  return {"Hide " + spaceReference(work.dungeon[id]), id};
}

Task rollFreely(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "dice", "for"});
  const auto dice = parseExpression(json["dice"].scalar());
  if (!dice || dice->count == 0)
    json["dice"].fail(phrase("{} is not dice such as 2d6+1", excerpt(json["dice"].scalar())));
  const std::string purpose(json.find("for") ? trimmed(readText(json["for"], limits::nameCharacters)) : "");
  const Roll& roll = work.dice.cast(work.table("play.roll"_tag), *dice);
  const std::string label = purpose.empty() ? "Roll " + dice->text() : purpose;
  return {.label = label, .news = facesWording(roll), .soloLabel = label};
}

}  // namespace tenfoot
