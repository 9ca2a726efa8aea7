#include "play/clock.h"

#include "rules/dungeon_turn.h"
#include "stocking/wanderers.h"
#include "support/text.h"

namespace tenfoot {
namespace {

int lifeOf(const Dungeon& dungeon, Light kind) {
  return dungeon.settings().number(kind == Light::Lantern ? "play.lantern-turns" : "play.torch-turns");
}

void spendLight(Party& party) { ++(party.light == Light::Lantern ? party.flasksSpent : party.torchesSpent); }

Walk burnLight(Dungeon& dungeon) {
  Party& party = dungeon.header.party;
  const Light old = party.light;
  if (old == Light::None || (party.turn - party.litAt) % lifeOf(dungeon, old) != 0) return {};
  spendLight(party);
  party.light = Light::None;
  party.litAt = party.turn;
  const std::string news = old == Light::Torch ? "A torch burns out." : "The lantern runs dry.";
  for (const Light next : {old, old == Light::Torch ? Light::Lantern : Light::Torch}) {
    const std::optional<int> spare = spareLights(dungeon, next);
    if (spare == 0) continue;
    party.light = next;
    if (!spare) return {true, news};
    const char* lit = next == Light::Torch ? "torch" : "flask";
    return {true, *spare == 1 ? phrase("{} The last {} is lit.", news, lit)
                              : phrase("{} Another {} is lit, with {} to spare.", news, lit, *spare - 1)};
  }
  return {false, news + " The party is in the dark."};
}

Walk runTimers(Party& party) {
  std::vector<std::string> ended;
  for (Timer& timer : party.timers) {
    if (--timer.turnsLeft == 0) ended.push_back(timer.name);
  }
  std::erase_if(party.timers, [](const Timer& timer) { return timer.turnsLeft == 0; });
  return ended.empty() ? Walk() : Walk{false, phrase("Time is up: {}.", listed(ended))};
}

}  // namespace

Walk passTurn(Work& work) {
  beginPlay(work);
  Party& party = work.dungeon.header.party;
  if (party.turn >= limits::turns) refuse("the clock stops at {} turns; reset it", withCommas(limits::turns));
  ++party.turn;
  party.turnsSinceRest = std::min(party.turnsSinceRest + 1, limits::turns);
  Walk passed = burnLight(work.dungeon);
  passed += runTimers(party);
  const int interval = work.settings().number("play.wandering-every");
  if (interval != 0 && party.turn % interval == 0) passed += checkForWanderers(work);
  return passed;
}

Walk checkForWanderers(Work& work) {
  const SpaceId here = work.dungeon.header.party.space;
  if (work.settings().number("play.wandering-every") == 0) return {};
  work.dice.concern(here);
  if (work.total("play.wandering"_tag) > work.settings().number("play.wandering-chance")) return {};
  dismissWanderers(work.dungeon, here);
  return {false, meetWanderer(work, here)};
}

void resetClock(Party& party) {
  party.enteredAt = std::max(party.enteredAt - party.turn, -limits::turns);
  party.turn = party.feetWalked = party.litAt = party.torchesSpent = party.flasksSpent = party.turnsSinceRest = 0;
}

int lightLeft(const Dungeon& dungeon) {
  const Party& party = dungeon.header.party;
  const int life = lifeOf(dungeon, party.light);
  return party.light == Light::None ? 0 : life - (party.turn - party.litAt) % life;
}

std::optional<int> spareLights(const Dungeon& dungeon, Light kind) {
  const Party& party = dungeon.header.party;
  const int torches = dungeon.settings().number("play.torches");
  const int flasks = dungeon.settings().number("play.oil");
  if (torches + flasks == 0) return std::nullopt;
  const int unspent = kind == Light::Torch ? torches - party.torchesSpent : flasks - party.flasksSpent;
  return std::max(0, unspent - (party.light == kind ? 1 : 0));
}

void kindle(Work& work, Light kind) {
  Party& party = work.dungeon.header.party;
  if (party.light != Light::None && party.litAt < party.turn) spendLight(party);
  party.light = Light::None;
  if (kind != Light::None && spareLights(work.dungeon, kind) == 0)
    refuse("the party has no {} left", kind == Light::Torch ? "torch" : "oil");
  party.light = kind;
  party.litAt = party.turn;
}

bool isRestDue(const Dungeon& dungeon) {
  const int most = dungeonTurnOf(dungeon.rules()).turnsBetweenRests;
  return most > 0 && dungeon.header.party.turnsSinceRest >= most;
}

std::string clockWording(const Dungeon& dungeon) {
  const Party& party = dungeon.header.party;
  const int minutes = party.turn * dungeonTurnOf(dungeon.rules()).minutes;
  const std::string left = counted(lightLeft(dungeon), "turn");
  const std::string light = party.light == Light::None ? "The party is in the dark."
                            : party.light == Light::Lantern
                                ? phrase("The lantern has {} left.", left)
                                : phrase("Torch {} has {} left.", party.torchesSpent + 1, left);
  const char* rest = !isRestDue(dungeon)            ? ""
                     : dungeon.rules() == Rules::Bx ? " A rest is due: -1 to attacks and damage until then."
                                                    : " A rest is due.";
  return phrase("Turn {} ({} h {:02} min). {}{}", withCommas(party.turn), minutes / 60, minutes % 60, light, rest);
}

}  // namespace tenfoot
