#pragma once

#include "rules/treasure.h"

namespace tenfoot {

// The things in a hoard as a referee or another generator writes it, once its dice are rolled: "300 sp, a jade frog
// (25 gp) and 3 rubies, 100 gp each". What has no price is kept, and worth nothing.
std::vector<Item> readHoard(std::string_view text);

}  // namespace tenfoot
