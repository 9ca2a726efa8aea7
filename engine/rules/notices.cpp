#include "rules/notices.h"

#include "support/assets.h"
#include "support/json_fields.h"

namespace tenfoot {

const std::vector<std::string>& notices() {
  static const std::vector<std::string> all = [] {
    std::vector<std::string> texts;
    readJson(asset("notices.json"), [&](const JsonValue& json) { Range().read(json, texts); });
    return texts;
  }();
  return all;
}

}  // namespace tenfoot
