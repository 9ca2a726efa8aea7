#include "tables/reading/table_reader.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "support/play.h"
#include "support/text.h"
#include "tables/own/slots.h"
#include "tables/table_writer.h"

namespace tenfoot::test::reading {
namespace {

std::string gist(std::string_view text) {
  std::vector<std::string> tables;
  for (const ReadTable& read : readTables(text)) {
    std::string line = read.table.dice.text();
    for (const Row& row : read.table.rows)
      line += phrase(" / {} {}", rangeText(row.from, row.to), withBareDice(row.text));
    tables.push_back(line);
  }
  return joined(tables, " // ");
}

TEST_CASE("one table reads alike however it is typed", "[reading]") {
  const std::string text = GENERATE(
      "1-3 Newts\n4 Owl, old\n5-6 Imps", "01-03\tNewts\r\n04\tOwl, old\r\n05-06\tImps\r\n",
      "d6 Beasts\n\n1 – 3. Newts\n\n4) Owl, old\n\n5—6: Imps\n", "1-3|Newts\n4|Owl, old\n5,6|Imps",
      "d6\n1-3 Newts\n4 Owl,\nold\n5+ Imps", "```csv\nRoll,Result\n1-3,Newts\n4,\"Owl, old\"\n5-6,Imps\n```\n",
      "1-3\nNewts\n4\nOwl, old\n5-6\nImps", "\xEF\xBB\xBFRoll,Result\n1-3,Newts\n4,\"Owl, old\"\n5-6,Imps\n",
      "Beasts of the fen;\n;\nD6;RESULT\n1-3;Newts\n;\n4;Owl, old\n5-6;Imps\n",
      "---\ntags: fen\n---\nSome prose.\n\n| `dice: 1d6` | Beast |\n|---|---|\n| 1-3 | Newts |\n| 4 | Owl, old |\n| "
      "5-6 | Imps |\n| | |\n^beasts\n",
      R"({"name":"Beasts","formula":"1d6","results":[{"type":0,"range":[1,3],"text":"<p>Newts</p>"},)"
      R"({"range":[5,6],"name":"Imps","description":""},{"type":"text","range":[4,4],"name":"","description":"Owl, old"}]})");
  CAPTURE(text);
  CHECK(gist(text) == "1d6 / 1-3 Newts / 4 Owl, old / 5-6 Imps");
}

TEST_CASE("a table's dice follow from its rolls", "[reading]") {
  CHECK(gist("- Tar\n- Ale\n- Smoke") == "1d3 / 1 Tar / 2 Ale / 3 Smoke");
  CHECK(gist("01-70 Dust\n71-00 Ash") == "1d100 / 1-70 Dust / 71-100 Ash");
  CHECK(gist("001-500 Dust\n501-000 Ash") == "1d1000 / 1-500 Dust / 501-1000 Ash");
  CHECK(gist("2-7 Dust\n8-12 Ash") == "2d6 / 2-7 Dust / 8-12 Ash");
  CHECK(gist("d66\n11-36 Dust\n41-66 Ash") == "d66 / 11-36 Dust / 41-66 Ash");
  CHECK(gist("1. 3d4 newts\n2. 2 owls") == "1d2 / 1 3d4 newts / 2 2 owls");
  CHECK(gist("d2 Dry\n1 Dust\n2 Ash\n\nd2 Wet\n1 Mud\n2 Slime") == "1d2 / 1 Dust / 2 Ash // 1d2 / 1 Mud / 2 Slime");
}

TEST_CASE("a fault in a table is named, with its line", "[reading]") {
  const auto [text, parts] = GENERATE(table<std::string, std::vector<std::string>>({
      {"1-2 Dust\n6-8 Ash", {"line", "3", "5"}},
      {"1-7 Dust\n7-8 Ash", {"line", "7"}},
      {"Roll,Result\n02-Jan,Dust\n04-Mar,Ash", {"line 2", "date"}},
      {" \n", {"empty"}},
  }));
  const std::string refusal = refusalOf([&] { readTables(text); });
  for (const std::string& part : parts) {
    CAPTURE(text, refusal, part);
    CHECK(refusal.contains(part));
  }
}

TEST_CASE("a table past the limit of rows is refused", "[reading]") {
  std::string text;
  for (int row = 1; row <= 10'001; ++row) text += phrase("{} Dust\n", row);
  CHECK(refusalOf([&] { readTables(text); }).contains("10,000"));
}

TEST_CASE("every slot's table reads back as it was exported", "[reading]") {
  const TableFormat format = GENERATE(TableFormat::Text, TableFormat::Markdown, TableFormat::Csv);
  const Theme& theme = shippedTheme(defaultTheme);
  for (const std::string& slot : slotsOf(theme)) {
    CAPTURE(slot, nameOf(format));
    const Table& table = theme[tagOf(slot)];
    const std::vector<ReadTable> read = readTables(writeTable(table, format));
    REQUIRE(read.size() == 1);
    REQUIRE(read[0].table.rows.size() == table.rows.size());
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      CHECK(read[0].table.rows[row].to == table.rows[row].to);
      CHECK(withBareDice(read[0].table.rows[row].text) == withBareDice(table.rows[row].text));
      CHECK(read[0].table.rows[row].fields.size() == table.rows[row].fields.size());
    }
  }
}

TEST_CASE("a spreadsheet finds no formula in an exported table", "[reading]") {
  const std::string csv = writeTable(readTables("Roll,Result\n1,=SUM(A1)\n2,@cmd\n")[0].table, TableFormat::Csv);
  for (const char* start : {",=", ",\"=", ",@", ",\"@"}) CHECK_FALSE(csv.contains(start));
  CHECK(gist(csv) == "1d2 / 1 =SUM(A1) / 2 @cmd");
}

}  // namespace
}  // namespace tenfoot::test::reading
