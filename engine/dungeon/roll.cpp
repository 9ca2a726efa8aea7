#include "dungeon/roll.h"

#include "support/text.h"
#include "tables/markup.h"

namespace tenfoot {

std::string Roll::result() const {
  if (table == nullptr) return "";
  if (row == nullptr) return withCommas(total());
  return variant == 0 ? row->text : plainWording(row->text, variant);
}

}  // namespace tenfoot
