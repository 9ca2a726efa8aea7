#include "dungeon/dice.h"

#include <catch2/catch_test_macros.hpp>

#include "support/play.h"

namespace tenfoot::test {
namespace {

double chiSquared(const std::vector<int>& counts, double expected) {
  double sum = 0;
  for (const int count : counts) sum += (count - expected) * (count - expected) / expected;
  return sum;
}

Expression parsed(std::string_view text) { return parseExpression(text).value_or(d(0, 0)); }

}  // namespace

TEST_CASE("dice are read as people write them", "[dice]") {
  struct Case {
    std::string written;
    std::string usual;
    int least;
    int most;
  };
  for (const auto& [written, usual, least, most] : std::vector<Case>{{"2d6", "2d6", 2, 12},
                                                                     {"D20", "1d20", 1, 20},
                                                                     {" 3 d 6 + 2 ", "3d6+2", 5, 20},
                                                                     {"1d4-2", "1d4-2", -1, 2},
                                                                     {"d%", "1d100", 1, 100},
                                                                     {"2d10x100", "2d10*100", 200, 2000},
                                                                     {"1d4 × 10", "1d4*10", 10, 40},
                                                                     {"1d4+1*10", "1d4+1*10", 20, 50},
                                                                     {"d66", "d66", 11, 66},
                                                                     {"d666", "d666", 111, 666},
                                                                     {"1d66", "1d66", 1, 66},
                                                                     {"7", "7", 7, 7},
                                                                     {"6*11", "66", 66, 66},
                                                                     {"1000d10000", "1000d10000", 1000, 10'000'000}}) {
    CAPTURE(written);
    const Expression dice = parsed(written);
    CHECK(dice.text() == usual);
    CHECK(dice.least() == least);
    CHECK(dice.most() == most);
    CHECK(parsed(usual) == dice);
  }
  for (const char* text :
       {"", "d", "2d", "0d6", "1d0", "1d6+", "1d6*0", "1d6 goblins", "2 6", "1.5d6", "d-6", "level"}) {
    CAPTURE(text);
    CHECK(!parseExpression(text));
  }
}

TEST_CASE("dice past a limit are refused, and the limit is named", "[dice]") {
  const auto refusal = [](const char* text) { return refusalOf([&] { parseExpression(text); }); };
  CHECK(refusal("1001d6").contains("limit of 1,000 dice"));
  CHECK(refusal("99999999999999999999d6").contains("limit of 1,000 dice"));
  CHECK(refusal("1d10001").contains("limit of 10,000 sides"));
  CHECK(refusal("1000d10000*101").contains("limit of 1,000,000,000"));
  CHECK(refusal("1d6-2147483647*2147483647").contains("limit of 1,000,000,000"));
}

TEST_CASE("faces can be found for exactly the totals that dice can give", "[dice]") {
  for (const char* text : {"2d6", "2d6-3", "2d6+1*10", "d66"}) {
    const Expression dice = parsed(text);
    std::set<int> totals;
    for (char16_t first = 1; first <= 6; ++first) {
      for (char16_t second = 1; second <= 6; ++second) totals.insert(dice.totalOf(std::u16string{first, second}));
    }
    for (int total = -5; total <= 140; ++total) {
      CAPTURE(text, total);
      CHECK(dice.canTotal(total) == totals.contains(total));
    }
  }
}

TEST_CASE("the generator is SplitMix64", "[dice]") {
  // The upper halves of the reference implementation's first outputs for the seed 0.
  Random random;
  CHECK(random.next() == 0xe220a839);
  CHECK(random.next() == 0x6e789e6a);
  CHECK(random.next() == 0x06c45d18);
}

// The bounds are those that fair dice pass 999 times in 1,000.
TEST_CASE("ranges and shuffles are fair", "[dice]") {
  Random random{3};
  std::vector<int> faces(20);
  for (int roll = 0; roll < 20'000; ++roll) ++faces.at(random.between(-5, 14) + 5);
  CHECK(chiSquared(faces, 1000) < 43.8);

  // A bare remainder would give the first two thirds of this range half as much again as the last.
  constexpr int third = 1 << 29;
  std::vector<int> thirds(3);
  for (int roll = 0; roll < 9000; ++roll) ++thirds.at(random.below(3 * third) / third);
  CHECK(chiSquared(thirds, 3000) < 13.8);

  std::vector<int> orders(6);
  for (int roll = 0; roll < 6000; ++roll) {
    std::vector items{0, 1, 2};
    random.shuffle(items);
    ++orders.at(items[0] * 2 + (items[1] < items[2] ? 0 : 1));
  }
  CHECK(chiSquared(orders, 1000) < 20.5);
  CHECK(random.below(1) == 0);
}

TEST_CASE("rolls are logged with their source", "[dice]") {
  const Table table{"test", "Reaction", d(2, 6), {{2, 6, "Hostile"}, {7, 12, "Friendly"}}};
  Random random{4};
  Log log;

  SECTION("picks come first, then real dice, then chance") {
    Dice dice(random, log, {.faces = {1, 5}, .picks = {{"test", {12}}}});
    CHECK(dice.roll(table).text == "Friendly");
    CHECK(dice.roll(table).text == "Hostile");
    dice.roll(table);
    CHECK((log[0].source == RollSource::Picked && log[0].faces.text() == std::u16string{6, 6}));
    CHECK((log[1].source == RollSource::Entered && log[1].faces.text() == std::u16string{1, 5}));
    CHECK(log[2].source == RollSource::Rolled);

    Random untouched{4};
    Log plainLog;
    Dice plain(untouched, plainLog, {});
    for (int roll = 0; roll < 3; ++roll) plain.roll(table);
    CHECK(plainLog[2].faces == log[2].faces);
  }
  SECTION("a total past either end reads as that end, by a ruling") {
    Dice dice(random, log, {.picks = {{"test", {12, 2, 6}}}});
    CHECK(dice.roll(table, 1).text == "Friendly");
    CHECK(dice.roll(table, -3).text == "Hostile");
    CHECK(dice.roll(table, 1).text == "Friendly");
    CHECK(log[0].ruling.text() == "13 is read as 12.");
    CHECK(log[1].ruling.text() == "-1 is read as 2.");
    CHECK(log[2].ruling.text() == "");
  }
  SECTION("what the dice cannot show is refused") {
    CHECK(refusalOf([&] { Dice(random, log, {.faces = {7}}).roll(table); }).contains("a d6 cannot show 7"));
    CHECK(refusalOf([&] { Dice(random, log, {.picks = {{"test", {1}}}}).roll(table); }).contains("1 cannot be picked"));
  }
  SECTION("a ruling never alters an earlier command's roll") {
    Dice(random, log, {}).roll(table);
    Dice(random, log, {}).ruleOnLatest("Shrunk.");
    REQUIRE(log.size() == 2);
    CHECK(log[0].ruling.text() == "");
    CHECK(log[1].ruling.text() == "Shrunk.");
  }
}

}  // namespace tenfoot::test
