#include "procedures/kilodungeon/chart.h"

#include "stocking/d100_index.h"
#include "support/text.h"
#include "tables/markup.h"

namespace tenfoot::kilodungeon {

const std::string& chartSeed(const Dungeon& dungeon) {
  const Chart* chart = dungeon.find(ChartId::Only);
  return chart == nullptr || chart->seed.empty() ? dungeon.header.seed : chart->seed;
}

// Moldvay's odds are written out here, and not read from a table that could be edited.
ChartRow chartRow(std::string_view seed, int number) {
  Random random{static_cast<std::uint64_t>(tagOf(phrase("{}\nchart\n{}", seed, number)))};
  const int contents = random.between(1, 6);
  const int treasure = random.between(1, 6);
  ChartRow row;
  if (contents <= 2) {
    row = {.holds = ContentKind::Monster, .treasure = treasure <= 3};
  } else if (contents == 3) {
    row = {.holds = ContentKind::Trap, .treasure = treasure <= 2};
  } else if (contents == 4) {
    row = {.holds = ContentKind::Special};
  } else {
    row = {.treasure = treasure == 1};
  }
  if (row.holds) row.index = random.between(1, 100);
  row.features.resize(random.between(1, 3));
  for (int& feature : row.features) feature = random.between(1, 100);
  row.exits = random.between(1, 4);
  return row;
}

std::string chartCsv(std::string_view seed) {
  std::string csv = "Roll,M,T,S,Treasure,Feature 1,Feature 2,Feature 3,Exits\n";
  for (int number = 1; number <= chartRows; ++number) {
    const ChartRow row = chartRow(seed, number);
    const auto index = [&](ContentKind kind) { return row.holds == kind ? std::to_string(row.index) : ""; };
    const auto feature = [&](std::size_t at) {
      return at < row.features.size() ? std::to_string(row.features[at]) : "";
    };
    csv += phrase("{},{},{},{},{},{},{},{},{}\n", number, index(ContentKind::Monster), index(ContentKind::Trap),
                  index(ContentKind::Special), row.treasure ? "Y" : "", feature(0), feature(1), feature(2), row.exits);
  }
  return csv;
}

std::string cellsWording(const ChartRow& row) {
  const std::string holds =
      joined({row.holds ? phrase("{} {}", nameOf(*row.holds), row.index) : "", row.treasure ? "treasure" : ""}, ", ");
  std::vector<std::string> features;
  features.reserve(row.features.size());
  for (const int feature : row.features) features.push_back(std::to_string(feature));
  return phrase("{}; feature{} {}; {}", holds.empty() ? "Empty" : capitalised(holds), features.size() == 1 ? "" : "s",
                joined(features, ", "), counted(row.exits, "exit"));
}

const Row* lookUp(const Dungeon& dungeon, const Theme& theme, ContentKind table, int index, int level) {
  if (index > dungeon.settings().number(phrase("kilodungeon.{}s-to", nameOf(table)))) return nullptr;
  return &stretchedRow(theme, dungeon.mix(), table, index, level);
}

std::vector<int> featuresUsed(const Dungeon& dungeon, const ChartRow& row) {
  return {row.features.begin(), row.features.end() - (dungeon.settings().isOn("kilodungeon.fewer-features") ? 1 : 0)};
}

std::string rowWording(const Dungeon& dungeon, int number, int level) {
  const ChartRow row = chartRow(chartSeed(dungeon), number);
  const auto sentence = [&](const Row& entry) {
    const std::string text = plainWording(entry.text, static_cast<std::uint16_t>(number));
    return text.find_last_of(".!?\"") + 1 == text.size() ? text : text + '.';
  };
  std::vector<std::string> parts;
  if (const Row* entry = row.holds ? lookUp(dungeon, dungeon.theme(), *row.holds, row.index, level) : nullptr)
    parts.push_back(phrase("{}: {}", capitalised(nameOf(*row.holds)), sentence(*entry)));
  if (row.treasure) parts.emplace_back("Treasure.");
  if (parts.empty()) parts.emplace_back("Empty.");
  for (const int index : featuresUsed(dungeon, row)) {
    if (const Row* entry = lookUp(dungeon, dungeon.theme(), ContentKind::Feature, index, level))
      parts.push_back(sentence(*entry));
  }
  parts.push_back(counted(row.exits, "exit") + '.');
  return joined(parts, " ");
}

}  // namespace tenfoot::kilodungeon
