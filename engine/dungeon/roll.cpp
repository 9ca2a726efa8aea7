#include "dungeon/roll.h"

#include "support/text.h"
#include "tables/markup.h"

namespace tenfoot {

namespace {

std::string wordingOf(const Roll& roll, const Row* row) {
  if (roll.table == nullptr) return "";
  if (row == nullptr) return withCommas(roll.total());
  return roll.variant == 0 ? row->text : plainWording(row->text, roll.variant);
}

}  // namespace

std::string Roll::result() const { return wordingOf(*this, row); }
std::string Roll::resultUsed() const { return wordingOf(*this, rowUsed()); }

std::string Roll::rulings() const {
  if (swappedFor == nullptr) return ruling.text();
  const std::string used = resultUsed();
  return joined({phrase("{}, so it is swapped for row {}: {}{}",
                        swapReason == SwapReason::Repeat ? "It has come up lately" : "It does not suit the place",
                        rangeText(swappedFor->from, swappedFor->to), used, used.ends_with('.') ? "" : "."),
                 ruling.text()},
                " ");
}

}  // namespace tenfoot
