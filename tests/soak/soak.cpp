// soak FIRST END: rolls the dungeons of those seeds, across procedures, themes, rules and mixes, and prints each fault.
#include <iostream>

#include "procedures/written/explanation.h"
#include "support/adventure_faults.h"
#include "support/invariants.h"
#include "support/play.h"
#include "support/text.h"

namespace tenfoot::test {
namespace {

std::string anyProcedure(Random& random) {
  static const std::vector<std::string> starters = written::starterTexts();
  if (random.below(9) > 0) return phrase(R"("{}")", anyOf(random, allProcedures()).id);
  return JsonWriter().beginObject().field("text", anyOf(random, starters)).endObject().take();
}

std::string anySettings(Random& random) {
  JsonWriter json;
  json.beginObject();
  for (const char* key : {"rules", "monsters", "treasure", "edge", "walls"}) {
    if (random.below(2) == 0) json.field(key, anyOf(random, settingFor(key).choices));
  }
  return json.field("adventure", random.below(4) == 0 ? "off" : "on").endObject().take();
}

// `commands` is given whatever would repeat it.
std::string faultsOfSeed(int seed, std::string& commands) {
  static const std::vector<std::string> themes = shippedThemeIds();
  Random random{static_cast<std::uint64_t>(seed)};
  const bool isLarge = random.below(50) == 0;
  int rooms = isLarge ? random.between(15, 40) : random.between(1, 8);
  const int floors = random.between(1, std::min(rooms, 2));
  const int level = random.between(1, 10);
  const std::string procedure = anyProcedure(random);
  const std::string settings = anySettings(random);
  const std::string theme = anyOf(random, themes);
  commands = phrase(
      R"({{"seed":"{}","rooms":{},"floors":{},"level":{},"theme":"{}","megadungeon":{},"settings":{},"procedure":{}}})",
      seed, rooms, floors, level, theme, isLarge && random.below(2) == 0, settings, procedure);
  const auto session = create(commands);
  const Dungeon& dungeon = session->dungeon();
  if (random.below(5) == 0) {
    const std::string grow = phrase(R"({{"command":"grow","rooms":3,"procedure":{}}})", anyProcedure(random));
    commands += '\n' + grow;
    session->run(grow);
    rooms += 3;
  }
  std::string found = faults(dungeon) + roomCountFaults(dungeon, rooms);
  if (dungeon.hasAdventure()) found += keyFaults(dungeon) + rumourFaults(dungeon) + wanderingFaults(dungeon);
  // In a small one, the adventure's people wait for more rooms.
  if (dungeon.hasAdventure() && isLarge) found += mentionFaults(dungeon);
  if (seed % 100 == 0) found += differences(Snapshot(dungeon), Session::open(session->save())->dungeon());
  return found;
}

}  // namespace
}  // namespace tenfoot::test

int main(int count, char** words) try {
  if (count != 3) throw std::invalid_argument("usage: soak FIRST END");
  const int first = std::stoi(words[1]);
  const int end = std::stoi(words[2]);
  int faulty = 0;
  for (int seed = first; seed < end; ++seed) {
    std::string commands;
    std::string found;
    const std::string refusal = tenfoot::test::refusalOf([&] { found = tenfoot::test::faultsOfSeed(seed, commands); });
    if (found.empty() && refusal.empty()) continue;
    std::cout << commands << '\n' << found << refusal << '\n' << std::flush;
    ++faulty;
  }
  std::cout << faulty << " of " << end - first << " dungeons had a fault\n";
  return faulty == 0 ? 0 : 1;
} catch (const std::exception& fault) {
  std::cerr << fault.what() << '\n';
  return 2;
}
