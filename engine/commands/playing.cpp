#include "commands/playing.h"

#include "dungeon/wording.h"
#include "layout/fit.h"
#include "play/party.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {
namespace {

using Deed = std::string (*)(Work&, ExitId, const Procedure&);

Task deedAtExit(Work& work, const JsonValue& json, std::string_view verb, Deed deed) {
  json.allowOnly({"command", "exit", "procedure"});
  const Dungeon& dungeon = work.dungeon;
  const ExitId id = readExit(dungeon, json["exit"]);
  const Exit& exit = dungeon[id];
  const auto chosen = json.find("procedure");
  const Procedure& procedure = chosen              ? procedureNamed(chosen->text())
                               : exit.unexplored() ? procedureFor(dungeon, id)
                                                   : procedureOf(dungeon, exit.from);
  // Worded from the party's side, since the other may be unknown to it.
  const bool fromFarSide = exit.to == partyPlace(dungeon) || (exit.joinsTwoSpaces() && !hasSeen(dungeon, exit.from));
  const SpaceId side = fromFarSide ? exit.to : exit.from;
  const std::string way = lowered(exitWording(dungeon, id, side));
  Task task{phrase("{} the {}", verb, way)};
  task.news = deed(work, id, procedure);
  task.focus = partyPlace(dungeon);
  return task;
}

}  // namespace

Task moveParty(Work& work, const JsonValue& json) {
  if (!json.find("space")) return deedAtExit(work, json, "Take", goThrough);
  json.allowOnly({"command", "space"});
  const SpaceId id = readSpace(work.dungeon, json["space"]);
  const Walk walk = walkTo(work, id);
  return {.label = "Go to " + spaceReference(work.dungeon[id]), .focus = partyPlace(work.dungeon), .news = walk.news};
}

Task listen(Work& work, const JsonValue& json) { return deedAtExit(work, json, "Listen at", listenAt); }
Task scry(Work& work, const JsonValue& json) { return deedAtExit(work, json, "Scry beyond", scryBeyond); }

Task searchSpace(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "space"});
  const SpaceId id = json.find("space") ? readSpace(work.dungeon, json["space"]) : partyPlace(work.dungeon);
  Walk walk = walkTo(work, id);
  if (walk.arrived) {
    const std::string finds = searchFor(work, id);
    walk.news = joined({walk.news, finds, passTurn(work).news}, " ");
  }
  return {.label = "Search " + spaceReference(work.dungeon[id]), .focus = partyPlace(work.dungeon), .news = walk.news};
}

Task takeTurn(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "reset"});
  Party& party = work.dungeon.header.party;
  if (json.flag("reset")) {
    party.turn = party.feetWalked = 0;
    return {"Reset the clock"};
  }
  const Walk passed = passTurn(work);
  return {.label = phrase("Turn {}", party.turn), .focus = party.space, .news = passed.news};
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
  return {.label = purpose.empty() ? "Roll " + dice->text() : purpose, .news = facesWording(roll)};
}

}  // namespace tenfoot
