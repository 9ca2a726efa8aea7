#include <catch2/catch_test_macros.hpp>

#include "support/invariants.h"
#include "support/play.h"
#include "support/text.h"

namespace tenfoot::test {
namespace {

// These tables show the same face every time.
std::unique_ptr<Session> rollLoaded(int seed, int rooms, int floors, const std::map<std::string, int>& faces) {
  Picks picks;
  for (const auto& [table, face] : faces) picks[table].assign(150, face);
  const std::string options =
      phrase(R"("seed":"loaded {}","rooms":{},"floors":{},"settings":{{"osric.compact":{},"edge":"{}"}})", seed, rooms,
             floors, seed % 2, seed % 3 == 2 ? "closed" : "open");
  std::string loaded;
  for (const auto& [table, face] : faces) loaded += phrase(" {}={}", table, face);
  CAPTURE(options, loaded);
  auto session = create(scripted(options, picks));
  CHECK(faults(session->dungeon()) == "");
  CHECK(roomCountFaults(session->dungeon(), rooms) == "");
  return session;
}

bool ruled(const Session& session, std::string_view words) {
  return std::ranges::any_of(session.dungeon().log,
                             [&](const Roll& roll) { return roll.ruling.text().contains(words); });
}

}  // namespace

TEST_CASE("when the dice give no way on, a logged ruling opens one", "[osric]") {
  const std::map<std::string, int> deadEnds{
      {"osric.18", 5}, {"osric.20", 11}, {"osric.2a", 2}, {"osric.5", 13}, {"osric.8", 1}};
  const auto closed = rollLoaded(0, 20, 2, deadEnds);
  CHECK(ruled(*closed, "a door is added"));
  CHECK(ruled(*closed, "stairs are added"));
  CHECK(ruled(*rollLoaded(0, 4, 1, {{"osric.18", 4}, {"osric.20", 4}}), "a room is put here"));
}

// Fair dice seldom crowd rare results together, and that is where geometry goes wrong.
TEST_CASE("a dungeon is sound however the dice are loaded", "[osric][properties]") {
  const std::map<std::string, std::vector<int>> rareFaces{{"osric.2a", {1, 19}},
                                                          {"osric.2b", {1, 18}},
                                                          {"osric.3", {1, 2, 13, 18}},
                                                          {"osric.3.circular", {1, 8}},
                                                          {"osric.5", {8, 13, 20}},
                                                          {"osric.6", {1, 17}},
                                                          {"osric.6.mapped", {1, 16}},
                                                          {"osric.7", {17, 19}},
                                                          {"osric.8", {12, 18}},
                                                          {"osric.11", {8}},
                                                          {"osric.13", {6, 8, 11, 13, 18}},
                                                          {"osric.18", {1, 6, 11, 15, 16}},
                                                          {"osric.20", {1, 9}},
                                                          {"osric.21", {9, 14, 20}},
                                                          {"osric.22", {1, 18, 19}},
                                                          {"osric.24", {10, 20}}};
  for (int seed = 0; seed < 100; ++seed) {
    Random random{static_cast<std::uint64_t>(seed)};
    std::map<std::string, int> faces;
    for (const auto& [table, choices] : rareFaces) {
      if (random.below(2) == 0) faces[table] = choices[random.below(static_cast<int>(choices.size()))];
    }
    rollLoaded(seed, 12, 1 + seed % 4 / 2 * 2, faces);
  }
}

}  // namespace tenfoot::test
