#pragma once

#include "dungeon/content_wording.h"

namespace tenfoot::test {

// A thing that is known only by its words.
inline Content written(ContentKind kind, std::string seen, std::string hidden = "") {
  return {.body = blankBody(kind), .look = std::move(seen), .rewording = std::move(hidden)};
}

}  // namespace tenfoot::test
