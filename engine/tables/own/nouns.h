#pragma once

#include <string>
#include <string_view>

// The number of an English noun phrase, such as "giant rats in a nest". Each leaves one that has it already.
namespace tenfoot {

std::string singularOf(std::string_view words);
std::string pluralOf(std::string_view words);

}  // namespace tenfoot
