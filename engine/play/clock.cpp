#include "play/party.h"
#include "stocking/wanderers.h"
#include "support/text.h"

namespace tenfoot {

Walk passTurn(Work& work) {
  beginPlay(work);
  Party& party = work.dungeon.header.party;
  if (party.turn >= limits::turns) refuse("the clock stops at {} turns; reset it", withCommas(limits::turns));
  const int turn = ++party.turn;
  Walk passed;
  if (turn % work.settings().number("play.torch-turns") == 0) passed.news = "A torch burns out.";

  const int interval = work.settings().number("play.wandering-every");
  if (interval == 0 || turn % interval != 0) return passed;
  work.dice.concern(party.space);
  if (work.total("play.wandering"_tag) > work.settings().number("play.wandering-chance")) return passed;
  return {false, joined({passed.news, meetWanderer(work, party.space)}, " ")};
}

std::string clockWording(const Dungeon& dungeon) {
  constexpr int minutesInTurn = 10;
  const int turn = dungeon.header.party.turn;
  const int life = dungeon.settings().number("play.torch-turns");
  const int minutes = turn * minutesInTurn;
  return phrase("Turn {} ({} h {:02} min). Torch {} has {} left.", withCommas(turn), minutes / 60, minutes % 60,
                turn / life + 1, counted(life - turn % life, "turn"));
}

}  // namespace tenfoot
