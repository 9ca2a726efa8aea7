#include "tables/table.h"

#include <catch2/catch_test_macros.hpp>

#include "rules/rule_text.h"
#include "stocking/draw.h"
#include "support/assets.h"
#include "support/json_reader.h"
#include "support/play.h"
#include "support/text.h"
#include "tables/markup.h"

namespace tenfoot::test {
namespace {

Table tableFrom(std::string_view json) {
  Table table;
  readJson(json, [&](const JsonValue& value) { table = readTable("test", value); });
  return table;
}

SettingValues settingsFrom(std::string_view json) {
  SettingValues values;
  readJson(json, [&](const JsonValue& value) { values = readSettings(value); });
  return values;
}

std::string rangesOf(const Table& table) {
  std::string text = table.dice.text();
  for (const Row& row : table.rows) text += phrase(" {}-{} {}", row.from, row.to, row.text);
  return text;
}

std::string expanded(std::string_view markup, int variant = 1) {
  const auto knowing = [](const std::string& name) {
    return [=](std::string_view inside) { return inside == name ? std::optional<std::string>("*") : std::nullopt; };
  };
  return expandMarkup(markup, variant, knowing("level"), knowing("gems"));
}

// Each of the theme's own tables; the procedures' are counted with the common ones.
std::vector<const Table*> shippedTables(const std::string& themeId) {
  const Theme& theme = themeId == "common" ? commonTheme() : shippedTheme(themeId);
  std::vector<const Table*> tables;
  for (const Table& table : theme.ownTables()) tables.push_back(&table);
  for (const Asset& file : embeddedAssets()) {
    if (themeId != "common" || !file.path.starts_with("procedures/")) continue;
    readJson(file.bytes, [&](const JsonValue& json) {
      for (const auto& [id, source] : json["tables"].members()) tables.push_back(&theme[tagOf(id)]);
    });
  }
  return tables;
}

std::vector<std::string> themesAndCommon() {
  std::vector<std::string> ids = shippedThemeIds();
  ids.emplace_back("common");
  return ids;
}

// What stands between each pair of these brackets that holds no others.
std::vector<std::string_view> bracketed(std::string_view text, std::string_view brackets) {
  std::vector<std::string_view> found;
  for (auto open = text.find(brackets[0]); open != std::string_view::npos; open = text.find(brackets[0], open + 1)) {
    const auto close = text.find_first_of(brackets, open + 1);
    if (close != std::string_view::npos && text[close] == brackets[1])
      found.push_back(text.substr(open + 1, close - open - 1));
  }
  return found;
}

std::string markupFaults(const Theme& theme, std::string_view text) {
  std::string found;
  if (std::ranges::count(text, '{') != std::ranges::count(text, '}')) found += "its braces do not pair\n";
  for (const std::string_view name : bracketed(text, "[]")) {
    const Table* table = theme.find(tagOf(name));
    // A number in brackets is an ascending armour class.
    if (!parseInteger(name) && (table == nullptr || table->rows.empty()))
      found += phrase("there is no table {}\n", name);
  }
  for (const std::string_view value : bracketed(text, "{}")) {
    const bool isMechanic = readRuleText(phrase("{{{}}}", value), {}).front().mechanic != Mechanic::None;
    const bool isFilledIn = value.starts_with('*') || value.starts_with("the ");
    if (!value.contains('|') && !isFilledIn && value != "level" && !isMechanic && !parseExpression(value))
      found += phrase("{} is not dice\n", value);
  }
  return found;
}

}  // namespace

TEST_CASE("a table is numbered by its rolls or its weights", "[tables]") {
  CHECK(rangesOf(tableFrom(R"({"rows":["a",{"text":"b","weight":3},"c"]})")) == "1d5 1-1 a 2-4 b 5-5 c");
  const Table table =
      tableFrom(R"({"dice":"2d6","rows":[{"roll":"7-12","text":"b","hd":2},{"roll":"2 - 6","text":"a"}]})");
  CHECK(rangesOf(table) == "2d6 2-6 a 7-12 b");
  CHECK(table.nearestRow(-4).text == "a");
  CHECK(table.nearestRow(6).text == "a");
  CHECK(table.nearestRow(7).field("hd") == "2");
  CHECK(table.nearestRow(40).text == "b");
  CHECK(rangesOf(tableFrom(R"({"dice":"d66","rows":[{"roll":"11-36","text":"a"},{"roll":"41-66","text":"b"}]})")) ==
        "d66 11-36 a 41-66 b");
}

TEST_CASE("a table with a gap or an overlap is refused, and the numbers are named", "[tables]") {
  const auto refusal = [](std::string_view dice, std::string_view first, std::string_view second) {
    return refusalOf([&] {
      tableFrom(phrase(R"({{"dice":"{}","rows":[{{"roll":"{}","text":"a"}},{{"roll":"{}","text":"b"}}]}})", dice, first,
                       second));
    });
  };
  CHECK(refusal("1d6", "1-2", "5-6") == "no row for 3-4");
  CHECK(refusal("1d6", "2-3", "4-6") == "no row for 1");
  CHECK(refusal("1d6", "1-3", "4-5") == "no row for 6");
  CHECK(refusal("1d6", "1-4", "3-6") == "two rows for 3-4");
  CHECK(refusal("1d2*10", "10", "20") == "");
  CHECK(refusal("1d3*10", "10", "30") == "no row for 20-29");
  CHECK(refusal("1000d1*1000000", "1", "2") == "no row for 1000000000");
  CHECK(refusal("1d6", "3-1", "4-6").contains(R"(rows[0].roll: "3-1" is not a roll)"));
  CHECK(refusal("six", "1-3", "4-6").contains(R"(dice: "six" is not dice)"));
}

TEST_CASE("a table has at most 10,000 rows", "[tables]") {
  const std::string rows = joined(std::vector<std::string>(10'000, R"("a")"), ",");
  CHECK(tableFrom(R"({"rows":[)" + rows + "]}").dice == d(1, 10'000));
  CHECK(refusalOf([&] { tableFrom(R"({"rows":["b",)" + rows + "]}"); }).contains("limit of 10,000 rows"));
}

TEST_CASE("a narrowed table keeps the weights of the rows that suit", "[tables]") {
  const Table table = tableFrom(R"({"rows":[{"text":"a","level":1},{"text":"b","level":2,"weight":2},"c"]})");
  CHECK(rangesOf(narrowed(table, "level", "2")) == "1d3 1-2 b 3-3 c");
}

TEST_CASE("markup makes choices and substitutions, and leaves the rest alone", "[tables]") {
  CHECK(expanded("{level}d6 and [gems]") == "*d6 and *");
  for (const char* text : {"AC 5 [14]", "{unknown}", "a { b", "a } b ] c [", "[[x]]", "{}"})
    CHECK(expanded(text) == text);

  std::set<std::string> wordings;
  for (int variant = 1; variant <= 60; ++variant) {
    wordings.insert(expanded("{a|{b|[gems]}|}!", variant));
    CHECK(plainWording("{a|b|c} {d|e}", variant) == expanded("{a|b|c} {d|e}", variant));
  }
  CHECK(wordings == std::set<std::string>{"a!", "b!", "*!", "!"});
  CHECK(plainWording("{2d4} rats", 1) == "2d4 rats");
  CHECK(soleReference("[gems]") == "gems");
  CHECK(!soleReference("[gems] and [gems]"));
  CHECK(refusalOf([] { expanded(std::string(17, '{') + std::string(17, '}')); }).contains("limit of 16"));
}

TEST_CASE("settings take the usual spellings, and refuse the rest by name", "[tables]") {
  CHECK(settingsFrom(R"({" Edge ":"CLOSED","osric.caves-from":" 03","osric.multiply-magic":true})") ==
        SettingValues{{"edge", "closed"}, {"osric.caves-from", "3"}, {"osric.multiply-magic", "on"}});
  const auto refusal = [](const char* json) { return refusalOf([&] { settingsFrom(json); }); };
  CHECK(refusal(R"({"edges":"open"})").contains(R"(no setting "edges")"));
  CHECK(refusal(R"({"edge":"ajar"})").contains(R"(edge takes open or closed, not "ajar")"));
  CHECK(refusal(R"({"osric.caves-from":101})").contains("takes 0 to 100"));
  CHECK(refusal(R"({"osric.caves-from":1.5})").contains("takes 0 to 100"));
  CHECK(refusal(R"({"osric.multiply-magic":"maybe"})").contains("takes on or off"));
}

TEST_CASE("a dungeon's setting outranks its theme's, and that the default", "[tables]") {
  const SettingValues none;
  const SettingValues own{{"osric.caves-from", "2"}};
  const SettingValues theme{{"osric.caves-from", "1"}};
  CHECK(Settings(own, theme).number("osric.caves-from") == 2);
  CHECK(Settings(none, theme).number("osric.caves-from") == 1);
  CHECK(Settings(none, none).number("osric.caves-from") == 0);
  for (const Setting& setting : allSettings())
    CHECK(settingsFrom(phrase(R"({{"{}":"{}"}})", setting.key, setting.initial)).at(setting.key) == setting.initial);
}

TEST_CASE("every shipped table has one row for each total, and sound markup", "[tables]") {
  for (const std::string& id : themesAndCommon()) {
    const Theme& theme = shippedTheme(id == "common" ? defaultTheme : id);
    for (const Table* table : shippedTables(id)) {
      std::string found;
      for (int total = table->dice.least(); total <= table->dice.most() && !table->rows.empty(); ++total) {
        const auto rows = std::ranges::count_if(table->rows, [&](const Row& row) { return row.covers(total); });
        if (table->dice.canTotal(total) && rows != 1) found += phrase("{} rows for {}\n", rows, total);
      }
      for (const Row& row : table->rows) {
        found += markupFaults(theme, row.text);
        for (const auto& [name, text] : row.fields) found += markupFaults(theme, text);
      }
      CAPTURE(table->id);
      CHECK(found == "");
    }
  }
}

TEST_CASE("every theme words every table at levels 1 to 20, with monsters of the level asked for", "[tables]") {
  for (const std::string& id : shippedThemeIds()) {
    Sketch sketch(phrase(R"({{"seed":"themes","theme":"{}"}})", id));
    Work work(sketch.dungeon, {});
    for (int level = 1; level <= 20; ++level) {
      const std::string monsterLevel = std::to_string(std::min(level, 10));
      for (const Table& common : commonTheme().ownTables()) {
        const std::string_view name = split(common.id, '.')[1];
        CAPTURE(id, level, name);
        const Drawn drawn(work, tagOf(name), level, {"level", monsterLevel});
        std::string words = drawn.text();
        // A monster's sign is for the adventure to fill in.
        for (const auto& [field, markup] : drawn.row().fields)
          words += markup.contains("{the way}") ? "" : drawn.field(field);
        CHECK(!words.empty());
        CHECK(words.find_first_of("{|}") == std::string::npos);
        if (name.ends_with("monsters")) CHECK(drawn.row().field("level") == monsterLevel);
      }
    }
  }
}

}  // namespace tenfoot::test
