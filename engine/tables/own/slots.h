#pragma once

#include "tables/theme.h"

// A slot is a table of a theme that stocking rolls on by name, and that the referee's own may take the place of.
namespace tenfoot {

// The most used come first.
std::vector<std::string> slotsOf(const Theme& base);
// Refuses, listing the slots, if there is none of that name. "" is no slot.
std::string slotNamed(const Theme& base, std::string_view name);
// "traps" for "Cellar traps"; empty if the name suggests none.
std::string slotSuggestedBy(std::string_view name);
// What the slot's rows may say besides their text.
std::vector<std::string> fieldsOfSlot(const Theme& base, std::string_view slot);

// The ids of the procedures' tables, in the order in which their sources number them.
std::vector<std::string> procedureTableIds();

}  // namespace tenfoot
