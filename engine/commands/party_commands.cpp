#include "commands/party_commands.h"

#include "dungeon/wording.h"
#include "layout/fit.h"
#include "play/clock.h"
#include "play/memories.h"
#include "play/party.h"
#include "support/text.h"

namespace tenfoot {
namespace {

using ExitAction = std::function<Walk(Work&, ExitId, const Procedure*)>;

// A lone player may make for a place that is no longer there, and must find that out on the way.
SpaceId knownGoal(const Dungeon& dungeon, SpaceId id) {
  return isSolo(dungeon) && believedSpace(dungeon, id) != nullptr ? id : existing(dungeon, id);
}

Task actAtExit(Work& work, const command::AtExit& at, std::string_view verb, const ExitAction& act) {
  work.heeds = at.heed;
  const Dungeon& dungeon = work.dungeon;
  const ExitId id = isSolo(dungeon) && believedExit(dungeon, at.exit) != nullptr ? at.exit : existing(dungeon, at.exit);
  const Exit& exit = isSolo(dungeon) ? *believedExit(dungeon, id) : dungeon[id];
  const Procedure* procedure = at.procedure.takenInto(work.dungeon);
  // Worded from the party's side, since the other may be unknown to it.
  const bool fromFarSide = exit.to == partyPlace(dungeon) || (exit.joinsTwoSpaces() && !hasSeen(dungeon, exit.from));
  const SpaceId side = fromFarSide ? exit.to : exit.from;
  const Space* near = believedSpace(dungeon, side);
  if (near == nullptr) refuse("the party knows no way to that exit");
  Task task{.soloLabel = phrase("{} the {}", verb, lowered(lookOfExit(exit, *near, side)))};
  task.label = isSolo(dungeon) ? task.soloLabel : phrase("{} the {}", verb, lowered(exitWording(dungeon, id, side)));
  task.news = act(work, id, procedure).news;
  task.focus = partyPlace(dungeon);
  return task;
}

}  // namespace

void command::Move::declare(JsonFields& fields) {
  fields.optional("space", space);
  fields.optional("exit", exit);
  fields.optional("procedure", procedure, ProcedureCodec());
  fields.optional("onward", onward);
  fields.optional("heed", heed);
}

Task command::Move::start(Work& work) const {
  if ((space == SpaceId::None) == (exit == ExitId::None)) refuse(R"(give either the "space" or the "exit" to move to)");
  work.dungeon.header.party.goal = SpaceId::None;
  work.heeds = heed;
  if (exit != ExitId::None) return actAtExit(work, {exit, procedure, heed}, "Take", onward ? goOnward : goThrough);
  if (onward) refuseField("onward", "it goes on only from an exit");
  if (!procedure.empty()) refuseField("procedure", "it rolls only what lies beyond an exit");
  const SpaceId id = knownGoal(work.dungeon, space);
  std::string label = "Go to " + spaceReference(*believedSpace(work.dungeon, id));
  const Walk walk = walkTo(work, id);
  return {.label = std::move(label), .focus = partyPlace(work.dungeon), .news = walk.news, .soloLabel = "Walk"};
}

void command::AtExit::declare(JsonFields& fields) {
  fields.required("exit", exit);
  fields.optional("procedure", procedure, ProcedureCodec());
  fields.optional("heed", heed);
}

Task command::Listen::start(Work& work) const { return actAtExit(work, *this, "Listen at", listenAt); }

Task command::Scry::start(Work& work) const { return actAtExit(work, *this, "Scry beyond", scryBeyond); }

void command::Open::declare(JsonFields& fields) {
  constexpr int greatestBonus = 20;
  fields.required("exit", exit);
  fields.required("by", by);
  fields.optional("bonus", bonus, {-greatestBonus, greatestBonus});
}

Task command::Open::start(Work& work) const {
  constexpr std::array verbs{"Force", "Pick", "Unlock", "Spike", "Dig out", "Risk", "Pass"};
  return actAtExit(work, {.exit = exit, .heed = true}, verbs[static_cast<std::size_t>(by)],
                   [this](Work& working, ExitId id, const Procedure*) { return attempt(working, id, by, bonus); });
}

void command::Search::declare(JsonFields& fields) {
  fields.optional("space", space);
  fields.optional("heed", heed);
}

Task command::Search::start(Work& work) const {
  work.heeds = heed;
  const SpaceId id = space == SpaceId::None ? partyPlace(work.dungeon) : knownGoal(work.dungeon, space);
  std::string label = "Search " + spaceReference(*believedSpace(work.dungeon, id));
  Walk walk = walkTo(work, id);
  if (walk.arrived) {
    const std::string finds = searchFor(work, id);
    walk.news = joined({walk.news, finds, passTurn(work).news}, " ");
  }
  return {.label = std::move(label), .focus = partyPlace(work.dungeon), .news = walk.news, .soloLabel = "Search"};
}

Task command::Turn::start(Work& work) const {
  Party& party = work.dungeon.header.party;
  if (reset) {
    resetClock(party);
    return {.label = "Reset the clock", .soloLabel = "Reset the clock"};
  }
  const Walk passed = passTurn(work);
  party.turnsSinceRest = 0;
  const std::string label = phrase("Turn {}", party.turn);
  return {.label = label, .focus = party.space, .news = passed.news, .soloLabel = label};
}

void command::Reveal::declare(JsonFields& fields) {
  fields.required("space", space);
  fields.optional("secrets", secrets);
}

Task command::Reveal::start(Work& work) const {
  const SpaceId id = existing(work.dungeon, space);
  const std::string place = spaceReference(work.dungeon[id]);
  // Otherwise the entrance would count as seen only for as long as the party stood in it.
  reveal(work, partyPlace(work.dungeon));
  if (secrets) return {.label = "Give away the secrets of " + place, .focus = id, .news = findSecrets(work, id)};
  reveal(work, id);
  return {"Reveal " + place, id};
}

Task command::Hide::start(Work& work) const {
  const SpaceId id = existing(work.dungeon, space);
  conceal(work, id);
  return {"Hide " + spaceReference(work.dungeon[id]), id};
}

void command::RollDice::declare(JsonFields& fields) {
  fields.required("dice", dice, anyNote);
  fields.optional("for", purpose, anyName);
}

Task command::RollDice::start(Work& work) const {
  const auto parsed = parseExpression(dice);
  if (!parsed || parsed->count == 0) refuseField("dice", phrase("{} is not dice such as 2d6+1", excerpt(dice)));
  const Roll& roll = work.dice.cast(work.table("play.roll"_tag), *parsed);
  const std::string label = trimmed(purpose).empty() ? "Roll " + parsed->text() : std::string(trimmed(purpose));
  return {.label = label, .news = facesWording(roll), .soloLabel = label};
}

}  // namespace tenfoot
