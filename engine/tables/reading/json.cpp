#include "support/json_reader.h"
#include "support/limits.h"
#include "support/text.h"
#include "tables/reading/inline_text.h"
#include "tables/reading/kinds.h"
#include "tables/scan.h"

// Foundry's RollTable, in any version, and a table as Tenfoot writes one.
namespace tenfoot::reading {
namespace {

bool linksToTable(const JsonValue& result) {
  return result.textOr("documentCollection") == "RollTable" || result.textOr("collection") == "RollTable" ||
         result.textOr("documentUuid").contains("RollTable.");
}

std::string foundryText(const JsonValue& result) {
  const std::string text = wordsOf(result.textOr("text"), Dialect::Html);
  const std::string name = text.empty() ? std::string(trimmed(result.textOr("name"))) : text;
  if (linksToTable(result) && !name.empty()) return phrase("[{}]", name);
  const std::string description = text.empty() ? wordsOf(result.textOr("description"), Dialect::Html) : "";
  return description.starts_with(name) ? description : joined({name, description}, ": ");
}

Draft foundryDraft(const JsonValue& json) {
  const std::string formula = json.textOr("formula");
  Draft draft{.title = {std::string(trimmed(json.textOr("name"))), readTitle(formula).dice}, .unit = "result"};
  if (!trimmed(formula).empty() && (!draft.title.dice || draft.title.dice->written != trimmed(formula))) {
    draft.title.dice.reset();
    draft.notes.push_back(
        phrase("Its formula, {}, cannot be rolled here, so the dice come from its rows.", excerpt(formula)));
  }
  for (const JsonValue& result : json["results"].items()) {
    Entry& entry = draft.add({.line = static_cast<int>(draft.entries.size()) + 1, .text = foundryText(result)});
    if (const auto range = result.find("range")) {
      const auto ends = range->items(2);
      entry.key = Key{{{ends[0].integer(-openEnd + 1, openEnd - 1), ends[1].integer(-openEnd + 1, openEnd - 1)}}};
    } else {
      entry.weight = result.integerOr("weight", 1, limits::sides, 1);
    }
  }
  return draft;
}

Draft ownDraft(const JsonValue& json) {
  const Table table = readTable("", json);
  Draft draft{.title = {table.name, StatedDice{.dice = table.dice, .written = table.dice.text()}}, .unit = "row"};
  for (const Row& row : table.rows) {
    draft.add({static_cast<int>(draft.entries.size()) + 1, Key{{{row.from, row.to}}}, 1, row.text, row.fields});
  }
  return draft;
}

void addJsonTables(Drafts& drafts, const JsonValue& json) {
  if (json.find("results")) {
    addDraft(drafts, foundryDraft(json));
  } else if (json.find("rows")) {
    addDraft(drafts, ownDraft(json));
  } else if (json.textOr("format") == "tenfoot") {
    refuse("it is a saved dungeon, not a table");
  } else {
    json.fail(R"(it is JSON, but not a Foundry RollTable or a Tenfoot theme: it has no "results" or "tables")");
  }
}

// A row may start with a brace or a bracket too: {a|b}, [gems].
bool looksLikeJson(std::string_view text) {
  text = trimmed(text);
  const bool list = scan::take(text, "[");
  text = trimmed(text);
  if (list && (text.starts_with('"') || text.starts_with(']'))) return true;
  return scan::take(text, "{") && (trimmed(text).empty() || std::string_view("\"'}").contains(trimmed(text)[0]));
}

}  // namespace

Drafts readJsonTables(std::string_view text) {
  Drafts drafts;
  if (!looksLikeJson(text)) return drafts;
  readJson(text, [&](const JsonValue& json) {
    const std::vector<JsonValue> items = json.isList() ? json.items() : std::vector{json};
    if (!items.empty() && items[0].isText()) return addDraft(drafts, ownDraft(json));
    for (const JsonValue& item : items) addJsonTables(drafts, item);
  });
  if (drafts.empty()) refuse("it holds no table: there are no rows");
  return drafts;
}

}  // namespace tenfoot::reading
