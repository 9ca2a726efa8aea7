#include "tables/meaning/table_reader.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "support/play.h"
#include "support/text.h"
#include "tables/own/slots.h"
#include "tables/table_writer.h"

namespace tenfoot::test::reading {
namespace {

std::vector<ReadTable> tablesIn(std::string_view text, const std::vector<Correction>& corrections = {}) {
  TableReading reading = readTables(text, corrections);
  reading.expectTables();
  return std::move(reading.tables);
}

std::string notesOn(std::string_view text) { return joined(readTables(text).notes(), "\n"); }

std::string gist(std::string_view text, const std::vector<Correction>& corrections = {}) {
  std::vector<std::string> tables;
  for (const ReadTable& read : tablesIn(text, corrections)) {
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

TEST_CASE("one table reads alike in every format", "[reading]") {
  const std::string text = GENERATE(
      "<p>Roll once.</p><TABLE><tr><th>d6<th>Beast<tr><td>1&ndash;3<td><b>Newts</b><tr><td>4<td>Owl,<br>old"
      "<tr><td>5-6<td><a href=x>Imps</a></TABLE><script>let a = '<tr><td>7<td>no';</script>",
      "# Fen\n\n<table>\n<tr><td>1-3</td><td>Newts</td></tr>\n<tr><td>4</td><td>Owl, old</td></tr>\n"
      "<tr><td>5-6</td><td>Imps</td></tr>\n</table>\n\n## Rules\n\n- Newts bite.\n- Owls do not.\n",
      "Above.\n| | |\n|-|-|\n| **d6** | **Beast** |\n| **1-3** | _Newts_ |\n|4|[Owl](a.md), old|\n|5-6|[[Imp|Imps]]|",
      "; fen\nTable: Beasts\nType: Lookup\nRoll: 1d6\n1-3:Newts\n4:Owl, &\nold\n5-6:Imps\nEndTable:",
      "Table: Beasts\n3:Newts\nOwl, old\n2:Imps", "beasts // of the fen\n  Newts ^3\n  Owl, old\n  Imps^2\n",
      "beasts\n\tNewts^1.5\n\tOwl, old^0.5\n\tImps", "Newts,3\n\"Owl, old\",1\nImps,2",
      "Beast;Weight\nNewts;3\nOwl, old;\nImps;2", "Newts,1-3\n\"Owl, old\",4\nImps,5-6",
      "1,3,Newts\n4,4,\"Owl, old\"\n5,6,Imps", "Newts ..... 1-3\nOwl, old ..... 4\nImps ..... 5-6",
      "Fen: 1-3: Newts 4: Owl, old 5-6: Imps", "| d6 | 1-3 | 4 | 5-6 |\n|-|-|-|-|\n| Beast | Newts | Owl, old | Imps |",
      "| d6 | Beast | d6 | Beast |\n|-|-|-|-|\n| 1-3 | Newts | 5-6 | Imps |\n| 4 | Owl, old | | |",
      "Fen\n1 roll a night, on 4+ with a d8\n\n1-3: Newts\n4: Owl, old\n5-6: Imps",
      R"({"5-6":"Imps","4":"Owl, old","1-3":"Newts"})", R"({"fen":[["1-3","Newts"],[4,"Owl, old"],["5-6","Imps"]]})",
      R"([{"name":"Newts","weight":3},{"name":"Owl, old","weight":1},{"name":"Imps","weight":2}])",
      R"({"name":"Fen","formula":"1d7","results":[{"range":["1","3"],"text":"Newts"},{"range":[4,4],"text":"Owl, old"},)"
      R"({"range":[5,6],"text":"Imps"}]})");
  CAPTURE(text);
  CHECK(gist(text) == "1d6 / 1-3 Newts / 4 Owl, old / 5-6 Imps");
}

TEST_CASE("a text may hold several tables, in any of the ways that people lay them out", "[reading]") {
  const std::string text = GENERATE(
      "Dry things\ndust\nash\n\nWet things\nmud\nslime",
      "<h3>Dry</h3><ol><li>dust<li>ash</ol><h3>Wet</h3><ul><li>mud<li>slime</ul>",
      "Dry\n1,dust\n2,ash\nWet\n1,mud\n2,slime", "dust,1,-\nmud,-,1\nash,2,-\nslime,-,2\nsand,-,-\nrain,-,-",
      "d2,Desert,Marsh\n1,dust,mud\n2,ash,slime", "Terrain,Roll,Find\nDry,1,dust\nDry,2,ash\nWet,1,mud\nWet,2,slime",
      "d2,Dry,d2,Wet\n1,dust,1,mud\n2,ash,2,slime", R"({"dry":["dust","ash"],"wet":["mud","slime"]})",
      R"({"_id":"a","name":"Old","results":[{"text":"gone"}]})"
      "\n"
      R"({"_id":"a","name":"Dry","results":[{"text":"dust"},{"text":"ash"}]})"
      "\n"
      R"({"_id":"b","name":"Wet","results":[{"text":"mud"},{"text":"slime"}]})");
  CAPTURE(text);
  CHECK(gist(text) == "1d2 / 1 dust / 2 ash // 1d2 / 1 mud / 2 slime");
}

TEST_CASE("odds are kept, however they are written", "[reading]") {
  CHECK(gist("Place,Chance,Met\nBog,70%,eels\nBog,30%,a hag") == "1d100 / 1-70 eels / 71-100 a hag");
  CHECK(gist("| 2dF | Luck |\n|-|-|\n| -2 to -1 | ill |\n| 0 | none |\n| 1 | some |\n| 2 | much |") ==
        "1d9 / 1-3 ill / 4-6 none / 7-8 some / 9 much");
  CHECK(gist("d2,1,2-3\n1,a,b\n2,c,d") == "1d6 / 1 a / 2-3 b / 4 c / 5-6 d");
  CHECK(gist("| d4 | 1-3 | 4 |\n|-|-|-|\n| 1-2 | a | b |\n| 3-4 | c | d |") ==
        "d44 / 11-13 a / 14 b / 21-23 a / 24 b / 31-33 c / 34 d / 41-43 c / 44 d");
  CHECK(gist(R"({"formula":"1d6","results":[{"text":"a pot","range":[1,4]},{"text":"a lid","range":[3,6]}]})") ==
        "1d6 / 1-2 a pot / 3-4 a pot and a lid / 5-6 a lid");
}

TEST_CASE("other programs' rolls and links become Tenfoot's", "[reading]") {
  CHECK(gist("| d2 | A |\n|-|-|\n| 1 | `dice: 2d4\\|form` {x|y} 1d6*10 or 2*3 |\n| 2 | `dice: 1d3[[Fen#^wet]]` |\n\n"
             "| Pools |\n|-|\n| mud |\n\n^wet") == "1d2 / 1 2d4 {x|y} 1d6*10 or 2*3 / 2 [1d3 x Pools] // 1d1 / 1 mud");
  CHECK(notesOn("| A |\n|-|\n| `dice: [[Far#^off]]` |").contains(R"("off" is not among)"));
  CHECK(gist("Table: A\n[@{1d4} B >> implode] in [|a jar|a tin]\nTable: B\n\\z") ==
        "1d1 / 1 [1d4 x B] in {a jar|a tin} // 1d1 / 1 nothing");
  CHECK(gist("output\n  {2-5} [eel.pluralForm]\neel\n  big\n    conger\n  elver") ==
        "1d1 / 1 1d4+1 [eel] // 1d2 / 1 [big] / 2 elver // 1d1 / 1 conger");
  CHECK(gist("d2 Room\n1 Trap\n2 Nothing\n\nd1 Trap\n1 Room") == "1d2 / 1 [Trap] / 2 Nothing // 1d1 / 1 Room");
}

TEST_CASE("columns give amounts, worths and levels", "[reading]") {
  CHECK(gist("d2,CP,GP\n1,3d6,1d4\n2,—,2d6") == "1d2 / 1 3d6 cp, 1d4 gp / 2 2d6 gp");
  const std::string priced = "Roll,Thing,Value\n,,sp\n1,A cup,2.500\n2,A pin,5";
  CHECK(tablesIn(priced)[0].table.rows[0].field("value") == "2500 sp");
  CHECK(notesOn(priced).contains("2.500 is read as 2,500"));
  CHECK(tablesIn("d1,Level 1,Levels 2-3\n1,rats,imps")[0].table.rows[0].fields == Fields{{"level 2-3", "imps"}});
  const std::vector<ReadTable> lists =
      tablesIn("# Cellar\n## Level 1\n1. rats\n2. bats\n## Level 4+\n1. imps\n2. hags");
  REQUIRE(lists.size() == 3);
  CHECK(lists[2].table.name == "Cellar by level");
  CHECK(lists[2].table.rows[0].fields == Fields{{"level 4+", "[Level 4+]"}});
}

TEST_CASE("whatever is guessed or left out is said", "[reading]") {
  const auto [text, note] = GENERATE(table<std::string, std::string>({
      {"| d2 | Way |\n|-|-|\n| — | The gate |\n| 1 | Up |\n| 2 | Down |", R"(Line 3, "The gate", is left out)"},
      {"1 A lamp that\nnever lights\n2 A bell", "Line 2 is read as part of the row above"},
      {"eels,5\nhags,1", "Column 2 is read as each row's share"},
      {"d2,Beast,Mood\n1,eel,sour\n2,hag,sly", R"("Mood" goes with the result)"},
      {"1 {2+x} eels\n2 hags", R"("2+x" is neither dice nor a choice)"},
      {"title = Eels\neel\n  conger\n  elver", "line 1 (table 1) is taken for prose"},
      {"Tar,Ale,Smoke", "each column is read as a row"},
      {"| d1 | A |\n|-|-|\n| 1 | eel |\n\n- Bring rope\n- Bring oil", "line 5 (table 2) is taken for prose"},
      {"d2 Dry\n1 Dust\n2 Ash\n\nd3 Wet\n1 Mud\n3 Slime", "Wet (table 2) is left out: lines 6 and 7: no row for 2"},
      {"1 eels\n2-3 hags 4-5 imps\n6 owls", "no row for 4-5, which seems to have run into the first"},
  }));
  CAPTURE(text, notesOn(text));
  CHECK(notesOn(text).contains(note));
  CHECK(notesOn("d2 Dry\n1 Dust\n2 Ash") == "");
}

TEST_CASE("a correction overrules any guess", "[reading]") {
  CHECK(gist("d2,Beast,Mood\n1,eel,sour\n2,hag,sly", {{.column = 3, .as = "result"}}) ==
        "1d2 / 1 eel / 2 hag // 1d2 / 1 sour / 2 sly");
  CHECK(gist("1,eel\n2,hag", {{.column = 1, .as = "weight"}}) == "1d3 / 1 eel / 2-3 hag");
  CHECK(gist("Beasts\neel\nhag", {{.line = 1, .as = "title"}}) == "1d2 / 1 eel / 2 hag");
  CHECK(gist("1: eel\nhag\n3: imp", {{.line = 2, .as = "2"}}) == "1d3 / 1 eel / 2 hag / 3 imp");
  CHECK(gist("2-7 eel\n8-12 hag", {{.dice = "1d11+1"}}) == "1d11+1 / 2-7 eel / 8-12 hag");
  CHECK(gist("eel, hag, imp", {{.separator = "comma"}}) == "1d3 / 1 eel / 2 hag / 3 imp");
  CHECK(gist("eel,6\nhag,3", {{.separator = "none"}}) == "1d2 / 1 eel,6 / 2 hag,3");
  CHECK(gist("| A |\n|-|\n| eel |\n\n- rope\n- oil", {{.as = "ignored"}, {.table = 2, .as = "table"}}) ==
        "1d2 / 1 rope / 2 oil");
  for (const Correction& senseless : std::vector<Correction>{{.table = 2, .as = "ignored"},
                                                             {.column = 3, .as = "roll"},
                                                             {.column = 1, .as = "odd"},
                                                             {.line = 9, .as = "1"},
                                                             {.line = 1, .as = "odd"},
                                                             {.dice = "six"},
                                                             {.separator = "odd"}})
    CHECK(refusalOf([&] { readTables("1 eel\n2 hag", {senseless}); }) != "");
}

TEST_CASE("a gap or an overlap is mended as the referee chooses", "[reading]") {
  const std::string text = "d10\n2-4 eel\n4-5 hag\n8-9 imp";
  CHECK(readTables(text).grids[0].mayBeMended);
  CHECK(gist(text, {{.mend = Mend::Stretch}}) == "1d10 / 1-4 eel / 5-7 hag / 8-10 imp");
  CHECK(gist(text, {{.mend = Mend::Renumber}}) == "1d7 / 1-3 eel / 4-5 hag / 6-7 imp");
  CHECK(gist(text, {{.mend = Mend::Both}}) == "1d6 / 1-2 eel / 3 eel and hag / 4 hag / 5-6 imp");
  CHECK(gist("2d6\n2-3 eel\n7 hag", {{.mend = Mend::Renumber}}) == "1d9 / 1-3 eel / 4-9 hag");
  CHECK(refusalOf([] { gist("1 eel\n2 hag\n2 imp", {{.mend = Mend::Stretch}}); }).contains("never come up"));
}

TEST_CASE("Obsidian's Dice Roller can find and roll an exported table", "[reading]") {
  const std::string note =
      writeTable(tablesIn("d66 Odd finds!\n11-36 5% ale\n41-66 Ash")[0].table, TableFormat::Markdown);
  CHECK(note.contains("| dice: 1d66% | Result |"));
  CHECK(note.ends_with("|\n\n^odd-finds\n"));
  CHECK(gist(note) == "d66 / 11-36 5% ale / 41-66 Ash");
}

TEST_CASE("a table's dice follow from its rolls", "[reading]") {
  CHECK(gist("- Tar\n- Ale\n- Smoke") == "1d3 / 1 Tar / 2 Ale / 3 Smoke");
  CHECK(gist("01-70 Dust\n71-00 Ash") == "1d100 / 1-70 Dust / 71-100 Ash");
  CHECK(gist("001-500 Dust\n501-000 Ash") == "1d1000 / 1-500 Dust / 501-1000 Ash");
  CHECK(gist("d4\n00 Dust\n01-03 Ash") == "1d4-1 / 0 Dust / 1-3 Ash");
  CHECK(gist("- Tar\n- Ale\n- 6") == "1d3 / 1 Tar / 2 Ale / 3 6");
  CHECK(gist("2-7 Dust\n8-12 Ash") == "2d6 / 2-7 Dust / 8-12 Ash");
  CHECK(gist("d66\n11-36 Dust\n41-66 Ash") == "d66 / 11-36 Dust / 41-66 Ash");
  CHECK(gist("1. 3d4 newts\n2. 2 owls") == "1d2 / 1 3d4 newts / 2 2 owls");
  CHECK(gist("d2 Dry\n1 Dust\n2 Ash\n\nd2 Wet\n1 Mud\n2 Slime") == "1d2 / 1 Dust / 2 Ash // 1d2 / 1 Mud / 2 Slime");
}

TEST_CASE("a fault in a table is named, with its line", "[reading]") {
  const auto [text, parts] = GENERATE(table<std::string, std::vector<std::string>>({
      {"1-2 Dust\n6-8 Ash", {"line", "3", "5"}},
      {"1-7 Dust\n7-8 Ash", {"line", "7"}},
      {"Roll,Result\n1-6,Dust\n07-août,Ash", {"line 3", "date"}},
      {"Roll,Result\n02-Jan,Dust\n04-Mar,Ash", {"line 2", "date"}},
      {" \n", {"empty"}},
  }));
  const std::string refusal = refusalOf([&] { tablesIn(text); });
  for (const std::string& part : parts) {
    CAPTURE(text, refusal, part);
    CHECK(refusal.contains(part));
  }
}

TEST_CASE("a table past the limit of rows is refused", "[reading]") {
  std::string text;
  for (int row = 1; row <= 10'001; ++row) text += phrase("{} Dust\n", row);
  CHECK(refusalOf([&] { tablesIn(text); }).contains("10,000"));
}

TEST_CASE("every slot's table reads back as it was exported", "[reading]") {
  const TableFormat format = GENERATE(TableFormat::Text, TableFormat::Markdown, TableFormat::Csv);
  const Theme& theme = shippedTheme(defaultTheme);
  for (const std::string& slot : slotsOf(theme)) {
    CAPTURE(slot, nameOf(format));
    const Table& table = theme[tagOf(slot)];
    const std::vector<ReadTable> read = tablesIn(writeTable(table, format));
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
  const std::string csv = writeTable(tablesIn("Roll,Result\n1,=SUM(A1)\n2,@cmd\n")[0].table, TableFormat::Csv);
  for (const char* start : {",=", ",\"=", ",@", ",\"@"}) CHECK_FALSE(csv.contains(start));
  CHECK(gist(csv) == "1d2 / 1 =SUM(A1) / 2 @cmd");
}

}  // namespace
}  // namespace tenfoot::test::reading
