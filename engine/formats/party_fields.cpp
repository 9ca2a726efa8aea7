// The fields of the party and its visits.
#include "formats/save_fields.h"

namespace tenfoot {
namespace {

constexpr Range anyTurn{0, limits::turns};
constexpr Range anyTally{0, 1'000'000};

}  // namespace

void declare(JsonFields& fields, Timer& timer) {
  fields.required("name", timer.name);
  fields.required("turnsLeft", timer.turnsLeft, {1, limits::turns});
}

void declare(JsonFields& fields, Fight& fight) {
  fields.required("space", fight.space);
  fields.required("foes", fight.foes, {1, limits::contentIds});
  fields.optional("partySurprise", fight.partySurprise, anyTally);
  fields.optional("foesSurprise", fight.foesSurprise, anyTally);
  fields.optional("distance", fight.distance);
  fields.required("round", fight.round, fromOne);
  fields.optional("partyInitiative", fight.partyInitiative);
  fields.optional("foesInitiative", fight.foesInitiative, anyNumber);
  fields.optional("lossesChecked", fight.lossesChecked);
}

void declare(JsonFields& fields, Party& party) {
  fields.required("space", party.space, PlaceCodec());
  fields.required("turn", party.turn, anyTurn);
  fields.required("feetWalked", party.feetWalked, {0, limits::spaceSize});
  fields.required("spacesSeen", party.spacesSeen);
  fields.optional("enteredAt", party.enteredAt, {-limits::turns, limits::turns});
  fields.optional("litAt", party.litAt, {0, party.turn});
  fields.optional("light", party.light);
  fields.optional("torchesSpent", party.torchesSpent);
  fields.optional("flasksSpent", party.flasksSpent);
  fields.optional("turnsSinceRest", party.turnsSinceRest);
  fields.optional("timers", party.timers);
  fields.optional("stoppedAt", party.stoppedAt);
  fields.optional("goal", party.goal);
  fields.optional("fight", party.fight);
}

void declare(JsonFields& fields, Foe& foe) {
  fields.required("name", foe.name);
  fields.optional("plural", foe.plural);
  fields.required("count", foe.count);
  fields.required("fate", foe.fate);
  fields.optional("xp", foe.xp);
}

void declare(JsonFields& fields, Loot& loot) {
  fields.required("text", loot.text);
  if (fields.source() != nullptr) loot.look = loot.text;
  fields.unless(loot.text, "look", loot.look);
  fields.optional("value", loot.value);
  fields.optional("magic", loot.magic);
  fields.optional("xp", loot.xp);
}

void declare(JsonFields& fields, RoomEntered& room) {
  fields.required("floor", room.floor);
  fields.required("number", room.number);
  fields.required("name", room.name);
}

void declare(JsonFields& fields, Thread& thread) {
  fields.required("text", thread.text);
  fields.optional("forPlayers", thread.forPlayers);
}

void declare(JsonFields& fields, Visit& visit) {
  fields.optional("tidings", visit.tidings);
  fields.optional("foes", visit.foes);
  fields.optional("loot", visit.loot);
  fields.optional("bonus", visit.bonus, anyNumber);
  // Always written, since a step of history takes a record with no fields for one that does not exist.
  fields.required("ended", visit.ended);
  fields.optional("turns", visit.turns);
  fields.optional("rooms", visit.rooms);
  fields.optional("threads", visit.threads);
  fields.optional("characters", visit.characters);
  fields.unless(1, "shares", visit.shares, fromOne);
  fields.optional("awarded", visit.awarded);
}

void declare(JsonFields& fields, Character& character) {
  fields.required("name", character.name, anyName);
  fields.optional("hp", character.hitPoints, {-anyTally.most, anyTally.most});
  fields.optional("xp", character.xp, {0, limits::xp});
}

void declare(JsonFields& fields, Roster& roster) { fields.required("characters", roster.characters); }

}  // namespace tenfoot
