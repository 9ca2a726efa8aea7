#pragma once

#include "tables/table.h"

// A roll as it is written within a result. Each takes its part from the start of the text.
namespace tenfoot::written {

// The stop of "20 ft. long" ends none.
std::string_view takeSentence(std::string_view& text);
// "d6: ", "roll 1d6 " or, with the chance that it gives, "2 in 6 chance of ".
std::optional<Expression> takeInlineDice(std::string_view& text, int& chance);
// "1-3 stairs up, 4-6 way out". The last runs to the end of its sentence.
std::vector<Row> takeBranches(std::string_view& text, int most);

}  // namespace tenfoot::written
