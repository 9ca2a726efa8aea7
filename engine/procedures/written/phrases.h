#pragma once

#include "procedures/written/recipe.h"

namespace tenfoot::written {

// What a clause says, as far as the vocabulary goes.
struct Phrases {
  Steps steps;
  int unknownWords = 0;
  // Its words as they were written, without its measures.
  std::string name;
  // It names a room more closely than the map can show.
  bool isTelling = false;
  // Its last word is a space or an exit, which any unknown words only describe.
  bool endsInNoun = false;
};

Phrases readPhrases(std::string_view clause);

}  // namespace tenfoot::written
