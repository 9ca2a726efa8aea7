#include "stocking/draw.h"
#include "stocking/stocking.h"
#include "support/text.h"

namespace tenfoot {

void addValuables(Work& work, Loot& loot, Tag table, int count, int level) {
  // Past a few sorts, a list is more than anyone reads out.
  constexpr int mostSorts = 3;
  constexpr int greatestWorth = 1'000'000;
  for (int sorts = std::min(count, mostSorts); sorts > 0; --sorts) {
    const int alike = count / sorts;
    count -= alike;
    const Drawn thing(work, table, level, {.fits = anyRow});
    std::string text = thing.text();
    const int worth = std::clamp(thing.amount("value", "stock.value"_tag, 0), 0, greatestWorth);
    text = withItsLike(text, alike);
    if (worth > 0) text += phrase(" ({} gp{})", withCommas(worth), alike > 1 ? " each" : "");
    loot.items.push_back(text);
    loot.value += worth * alike;
  }
}

void addMagicItems(Work& work, Loot& loot, int count, int level) {
  for (int made = 0; made < count; ++made) {
    const Drawn item(work, "magic-items"_tag, level, {.fits = anyRow});
    const std::string name = item.text();
    std::string power = item.field("power");
    // It stands in brackets, within a sentence.
    if (power.ends_with('.')) power.pop_back();
    if (power.size() > 1 && (power[1] == ' ' || power[1] >= 'a')) power[0] = lowered(power.substr(0, 1))[0];
    loot.items.push_back(power.empty() ? name : phrase("{} ({})", name, power));
  }
}

std::string withItsLike(const std::string& thing, int count) {
  if (count < 2) return thing;
  return count == 2 ? thing + " and its twin" : phrase("{} and {} more like it", thing, count - 1);
}

}  // namespace tenfoot
