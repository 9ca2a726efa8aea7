#include <catch2/catch_test_macros.hpp>
#include <fstream>

#include "commands/session.h"
#include "support/tag.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// tests/cli/catalogue.js does the same in wasm.
std::string rolledAfresh(std::string_view line) {
  const std::string_view recipe = trimmed(line.substr(0, line.find("=>")));
  const std::vector<std::string_view> steps = split(recipe, '|');
  const auto session = Session::create(steps.front());
  session->finish();
  for (const std::string_view command : std::span(steps).subspan(1)) session->run(command);
  const Dungeon& dungeon = session->dungeon();
  return phrase("{} => rooms {}, spaces {}, exits {}, rolls {}, save {:016x}", recipe, dungeon.roomCount(),
                dungeon.spaces().size(), dungeon.exits().size(), dungeon.log.size(),
                static_cast<std::uint64_t>(tagOf(session->save())));
}

TEST_CASE("the native engine rolls the seed catalogue (./dev catalogue rewrites it)", "[catalogue]") {
  std::ifstream catalogue(TESTS_FOLDER "/catalogue.txt");
  int entries = 0;
  for (std::string line; std::getline(catalogue, line);) {
    if (!line.starts_with('{')) continue;
    CHECK(rolledAfresh(line) == std::string(trimmed(line)));
    ++entries;
  }
  CHECK(entries >= 25);
}

}  // namespace
}  // namespace tenfoot
