#pragma once

#include <string>
#include <vector>

namespace tenfoot {

// What the licences of the procedures and the rules systems require, from assets/notices.json.
const std::vector<std::string>& notices();

}  // namespace tenfoot
