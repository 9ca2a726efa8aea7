#pragma once

#include "procedures/written/result_reader.h"

namespace tenfoot::written {

// Whether a label is for playing cards, as "3, 6, 9, Q", "Hearts" and "Ace of spades" are.
bool namesCards(std::string_view label);
// One row for each card. It is drawn as a d52, from a full pack every time.
Table packOfCards();
// Where the word "rank" is, or npos.
std::size_t rankIn(std::string_view text);
// Adds the rule's result to every card that it names. "Rank" in its text is the card's number, with the jack 11.
void dealRule(ResultReader& reader, Chart& pack, Rule& rule);

}  // namespace tenfoot::written
