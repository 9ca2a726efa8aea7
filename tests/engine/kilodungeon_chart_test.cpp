#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "procedures/kilodungeon/chart.h"
#include "stocking/d100_index.h"
#include "support/json_reader.h"
#include "support/play.h"
#include "support/text.h"

namespace tenfoot::test::chart {
namespace {

using namespace kilodungeon;

// Four standard deviations either side of what the odds give.
bool nearOdds(int count, int trials, double odds) {
  return std::abs(count - trials * odds) < 4 * std::sqrt(trials * odds * (1 - odds));
}

Theme themeWith(std::string_view tables) {
  std::optional<Theme> theme;
  readJson(phrase(R"({{"tables":{{{}}}}})", tables),
           [&](const JsonValue& json) { theme.emplace(json, "own", &commonTheme()); });
  return std::move(*theme);
}

}  // namespace

TEST_CASE("pooled charts match Moldvay's odds, a d3 of features and a d4 of exits", "[kilodungeon]") {
  constexpr int charts = 36;
  constexpr int rows = charts * chartRows;
  std::map<std::string, int> contents;
  std::map<int, int> features;
  std::map<int, int> exits;
  std::map<int, int> indexes;
  int indexesSeen = 0;
  for (int at = 0; at < rows; ++at) {
    const ChartRow row = chartRow(std::to_string(at / chartRows), at % chartRows + 1);
    ++contents[phrase("{}{}", row.holds ? nameOf(*row.holds) : "empty", row.treasure ? " treasure" : "")];
    ++features[static_cast<int>(row.features.size())];
    ++exits[row.exits];
    std::vector<int> used = row.features;
    if (row.holds) used.push_back(row.index);
    for (const int index : used) ++indexes[index];
    indexesSeen += static_cast<int>(used.size());
  }
  const std::map<std::string, int> in36{
      {"monster treasure", 6}, {"monster", 6},        {"trap treasure", 2}, {"trap", 4},
      {"special", 6},          {"empty treasure", 2}, {"empty", 10}};
  CHECK(contents.size() == in36.size());
  for (const auto& [kind, odds] : in36) CHECK(nearOdds(contents[kind], rows, odds / 36.0));
  for (int count = 1; count <= 3; ++count) CHECK(nearOdds(features[count], rows, 1.0 / 3));
  for (int count = 1; count <= 4; ++count) CHECK(nearOdds(exits[count], rows, 1.0 / 4));
  for (int index = 1; index <= 100; ++index) CHECK(nearOdds(indexes[index], indexesSeen, 0.01));
  CHECK(features.size() + exits.size() + indexes.size() == 3 + 4 + 100);
}

// If this fails, saved dungeons have had their charts changed. Restore the generator; do not alter these figures.
TEST_CASE("the chart of a seed is the same in every release", "[kilodungeon]") {
  const std::string csv = chartCsv("moss");
  CHECK(csv.starts_with("Roll,M,T,S,Treasure,Feature 1,Feature 2,Feature 3,Exits\n1,,,,,22,,,3\n2,,,72,,78,,,3\n"));
  CHECK(tagOf(csv) == Tag{0xf2d4fe4b1d0ce08cULL});
}

TEST_CASE("a chart's cells are worded for the log", "[kilodungeon]") {
  CHECK(cellsWording({ContentKind::Monster, 85, true, {12, 40}, 3}) ==
        "Monster 85, treasure; features 12, 40; 3 exits");
  CHECK(cellsWording({.features = {7}}) == "Empty; feature 7; 1 exit");
  CHECK(cellsWording({.treasure = true, .features = {7}}) == "Treasure; feature 7; 1 exit");
}

TEST_CASE("the chart command gives a new chart, which is saved and can be undone", "[kilodungeon]") {
  const auto session = create(R"({"procedure":"kilodungeon","seed":"moss"})");
  CHECK(chartSeed(session->dungeon()) == "moss");
  session->run(R"({"command":"chart"})");
  const std::string madeUp = chartSeed(session->dungeon());
  CHECK(chartCsv(madeUp) != chartCsv("moss"));
  session->run(R"({"command":"chart","seed":"fern"})");

  const auto copy = Session::open(session->save());
  const auto rolls = copy->dungeon().log.size();
  copy->run(scripted(R"("command":"reroll","space":1,"method":"kilodungeon")", {{"kilodungeon.chart", {7}}}));
  CHECK(copy->dungeon().log[rolls].result() == cellsWording(chartRow("fern", 7)));
  session->run(R"({"command":"undo"})");
  CHECK(chartSeed(session->dungeon()) == madeUp);
  CHECK(refusalOf([&] { session->run(R"({"command":"chart","seed":""})"); }).contains("cannot be empty"));
}

TEST_CASE("a short table is stretched evenly over the d100", "[kilodungeon]") {
  const int sides = GENERATE(1, 4, 10, 20, 100);
  std::vector<std::string> rows;
  for (int row = 1; row <= sides; ++row) rows.push_back(phrase(R"("{}")", row));
  const Theme theme = themeWith(phrase(R"("traps":{{"rows":[{}]}})", joined(rows, ",")));
  for (int index = 1; index <= 100; ++index)
    CHECK(stretchedRow(theme, Mix::Mixed, ContentKind::Trap, index, 1).text ==
          std::to_string((index - 1) / (100 / sides) + 1));
}

TEST_CASE("stretching keeps weights, and shares a row out among the table that it stands for", "[kilodungeon]") {
  const Theme theme = themeWith(R"("features":{"rows":[{"text":"a","weight":3},{"text":"[more]","weight":2}]},)"
                                R"("more":{"rows":["b","c"]},"specials":{"rows":["[specials]"]})");
  for (int index = 1; index <= 100; ++index)
    CHECK(stretchedRow(theme, Mix::Mixed, ContentKind::Feature, index, 1).text == (index <= 60   ? "a"
                                                                                   : index <= 80 ? "b"
                                                                                                 : "c"));
  CHECK(refusalOf([&] { stretchedRow(theme, Mix::Mixed, ContentKind::Special, 1, 1); }).contains("limit of 16"));
}

TEST_CASE("stretched monsters suit the level", "[kilodungeon]") {
  // On level 1, a d12 gives monsters of level 1 on 1-8, of level 2 on 9-11, and of level 3 on 12.
  for (const std::string& id : shippedThemeIds()) {
    for (int index = 1; index <= 100; ++index) {
      CHECK(stretchedRow(shippedTheme(id), Mix::Mixed, ContentKind::Monster, index, 1).field("level") ==
            (index <= 67   ? "1"
             : index <= 92 ? "2"
                           : "3"));
    }
    CHECK(stretchedRow(shippedTheme(id), Mix::Mixed, ContentKind::Monster, 100, 20).field("level") == "10");
  }
}

}  // namespace tenfoot::test::chart
