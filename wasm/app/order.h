#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "dungeon/dice.h"

namespace tenfoot {

// A command, or the options of a new dungeon, on its way to the engine. With real dice it goes once for each die.
struct Order {
  struct Request {
    std::string purpose;
    Expression dice;
    int die = 0;
    std::string previous;
  };

  // A JSON object with at least one member.
  std::string json;
  bool creates = false;
  std::function<void()> whenDone;
  bool asks = false;
  bool commonDice = false;
  bool soloDice = false;
  // 0 leaves a die to chance.
  std::vector<int> faces;
  // The die that it is waiting for.
  std::optional<Request> request;

  std::string withDice() const;
};

}  // namespace tenfoot
