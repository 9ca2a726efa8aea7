#include "formats/version_1.h"

namespace tenfoot::version_1 {

void recoverMonster(Content& monster) {
  // A theme's monsters are named first in their hidden text: "3 wererats. HD 3; ...".
  const std::string count = withCommas(monster.count) + ' ';
  if (!monster.hidden.starts_with(count)) return;
  const std::string name = monster.hidden.substr(count.size(), monster.hidden.find('.') - count.size());
  monster.disguised = !monster.own && !lowered(monster.seen).contains(lowered(name));
  monster.silent = name.ends_with("bugbear") || name.ends_with("bugbears");
}

void recoverSoloLabel(Action& action) {
  const std::string& label = action.label;
  const auto startsWithAny = [&](std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return label.starts_with(start); });
  };
  if (startsWithAny({"Take the ", "Listen at ", "Scry beyond ", "Turn ", "Reset the clock", "The party returns"}) ||
      action.command.contains(R"("command":"roll)")) {
    action.soloLabel = label;
  } else if (startsWithAny({"Go to ", "Search "})) {
    action.soloLabel = label.starts_with("Go") ? "Walk" : "Search";
  }
}

}  // namespace tenfoot::version_1
