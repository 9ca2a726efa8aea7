#include "tables/own/slot_rows.h"

#include "support/scan.h"
#include "support/text.h"
#include "tables/columns.h"
#include "tables/markup.h"
#include "tables/own/nouns.h"
#include "tables/own/prose.h"
#include "tables/own/slots.h"

namespace tenfoot {
namespace {

using namespace scan;

std::string withoutStop(std::string_view text) {
  return std::string(text.ends_with('.') && !text.ends_with("..") ? text.substr(0, text.size() - 1) : text);
}

std::string asSentence(std::string_view text) {
  const std::string_view words = stripped(text, "\"')}]");
  const bool ended =
      words.empty() || std::string_view(".!?").contains(words.back()) || text.ends_with("”") || text.ends_with("…");
  return capitalised(text) + (ended ? "" : ".");
}

void replaceField(Row& row, std::string_view name, const std::string& value) {
  std::erase_if(row.fields, [&](const auto& field) { return field.first == name; });
  if (!value.empty()) row.fields.emplace_back(name, value);
}

// Cuts the text at the first of these marks, and gives what followed.
std::string cutAt(std::string& text, Words marks) {
  std::size_t cut = text.size();
  std::size_t length = 0;
  for (const std::string_view mark : marks) {
    if (const std::size_t at = text.find(mark); at < cut && at > 0) std::tie(cut, length) = std::pair(at, mark.size());
  }
  // Choices are not to be cut in two.
  const std::string_view head = std::string_view(text).substr(0, cut);
  if (std::ranges::count(head, '{') != std::ranges::count(head, '}')) return "";
  std::string tail = text.substr(cut + length);
  text.resize(cut);
  return tail;
}

// Takes "2d4", "{2d4}", "3", or a range such as "2-12", as dice.
std::string takeAmount(std::string_view& text) {
  constexpr int largest = 1000;
  std::string_view rest = text;
  const bool braced = take(rest, "{");
  std::string amount(takeDice(rest));
  if (amount.empty()) {
    const int least = parseInteger(takeWhile(rest, isDigit)).value_or(0);
    const int most = takeDash(rest) ? parseInteger(takeWhile(rest, isDigit)).value_or(0) : least;
    if (least < 1 || most < least || most > largest) return "";
    amount = least == most ? std::to_string(least) : diceForRange(least, most).text();
  }
  if ((braced && !take(rest, "}")) || isInWord(letterAt(rest))) return "";
  std::erase(amount, ',');
  parseExpression(amount);
  text = rest;
  return amount;
}

// "Ghouls (HD 2, AC 6, paralysis)": players are not to be read the statistics.
void takeStatistics(Row& row) {
  std::string name = row.text;
  std::string rest = cutAt(name, {" (", ": ", ". ", "; ", " - ", " – ", " — ", ", HD", ", AC"});
  if (row.text.substr(name.size()).starts_with(", ")) rest = row.text.substr(name.size() + 2);
  if (!rest.contains("HD") && !rest.contains("AC ") && !lowered(rest).contains("hp")) return;
  if (const std::size_t close = rest.rfind(')');
      row.text.substr(name.size()).starts_with(" (") && close != std::string::npos)
    rest.erase(close, 1);
  row.text = name;
  setField(row.fields, "stats", rest);
}

// "Kobold 2d6", "Goblin(2d4)", "Orcs, 2d6", "Ghoul x3". It is taken off the text.
std::string takeTrailingAmount(std::string& text) {
  const std::string whole = withoutStop(text);
  for (std::size_t at = 1; at < whole.size(); ++at) {
    std::string_view rest = std::string_view(whole).substr(at);
    const bool bracketed = takeAny(rest, {" (", "("});
    if (!bracketed && !takeAny(rest, {" x ", " x", " × ", " ×", ", ", ": ", " - ", " – ", " "})) continue;
    std::string amount = takeAmount(rest);
    if (amount.empty() || rest != (bracketed ? ")" : "")) continue;
    const std::string name = lowered(whole.substr(0, at));
    // "Fighter, level 3" is one fighter.
    if (isOneOf(name.substr(name.find_last_of(" ,") + 1), {"level", "lvl", "lv", "hd", "cr", "ac", "hp", "type", "room",
                                                           "area", "page", "p.", "table", "of", "for", "damage"}))
      return "";
    text.resize(at);
    return amount;
  }
  return "";
}

// "Rat, Giant", as an index has it.
std::string inSpokenOrder(const std::string& name) {
  const std::size_t comma = name.find(", ");
  if (comma == std::string::npos || std::ranges::count(name, ' ') > 2 ||
      name.find(',', comma + 1) != std::string::npos || !isCapital(letterAt(name, comma + 2)))
    return name;
  return phrase("{} {}", name.substr(comma + 2), name.substr(0, comma));
}

// "2d4 goblins" or "Goblins (2d4)".
void takeNumberAppearing(Row& row) {
  std::string_view given = row.field("number");
  std::string number = takeAmount(given);
  std::string_view rest = row.text;
  std::string plural;
  if (const std::string leading = takeAmount(rest);
      !leading.empty() && takeSpaces(rest) && isLetter(letterAt(rest)) &&
      !isOneOf(lowered(rest.substr(0, rest.find(' '))), {"ft", "foot", "feet", "hd", "gp"})) {
    number = leading;
    row.text = withoutStop(rest);
    if (number != "1") plural = row.text;
  } else if (const std::string trailing = takeTrailingAmount(row.text); !trailing.empty()) {
    number = trailing;
  }
  // A bestiary that gives no numbers still names creatures that can be counted.
  const bool hasFigures = !row.field("hd").empty() || !row.field("ac").empty() || !row.field("stats").empty();
  if (number.empty() && hasFigures && std::ranges::count(row.text, ' ') < 3 && singularOf(row.text) == row.text)
    number = "1";
  if (number.empty()) return;
  replaceField(row, "number", number);
  if (!row.field("plural").empty()) return;
  const std::string spoken = inSpokenOrder(row.text);
  std::string_view name = spoken;
  takeAny(name, {"A ", "An ", "a ", "an "});
  replaceField(row, "plural", plural.empty() ? pluralOf(withoutStop(name)) : plural);
  row.text = singularOf(withoutStop(name));
}

void fitMonster(Row& row, std::string_view slot) {
  if (row.field("plural").empty()) takeStatistics(row);
  takeNumberAppearing(row);
  const bool goesOn = !row.field("plural").empty() || !row.field("mind").empty() || slot == "water-monsters";
  row.text = goesOn ? withoutStop(row.text) : asSentence(row.text);
}

// "A ruby (500 gp)", "a ruby worth 500 gp", or "500 gp" in the value's column.
void fitValuable(Row& row) {
  const auto goldIn = [](std::string text) {
    text = lowered(stripped(text, " .)"));
    std::erase(text, ',');
    const bool gold = text.ends_with("gp");
    if (gold) text.resize(text.size() - 2);
    return parseExpression(text) ? std::pair(std::string(trimmed(text)), gold) : std::pair(std::string(), false);
  };
  row.text = withoutStop(row.text);
  if (const std::string given(row.field("value")); !given.empty()) {
    replaceField(row, "value", goldIn(given).first);
    if (row.field("value").empty()) row.text += phrase(" ({})", given);
    return;
  }
  std::string name = row.text;
  const auto [value, isGold] = goldIn(cutAt(name, {" (worth ", " (", ", worth ", " worth ", ": ", " - ", " – "}));
  if (!isGold) return;
  row.text = name;
  replaceField(row, "value", value);
}

// Its things and their worths are picked out as it is rolled: see stocking/hoard_reader.h.
void fitTreasure(Row& row) {
  if (!row.field("value").empty()) fitValuable(row);
  row.text = withoutStop(row.text);
  // "3d6gp"
  for (std::size_t at = 1; at + 1 < row.text.size(); ++at) {
    if (isDigit(row.text[at - 1]) && isCoin(row.text.substr(at, 2)) && !isLetter(letterAt(row.text, at + 2)))
      row.text.insert(at, " ");
  }
}

// "Wet dog" alone does not say that it is a smell.
void fitSensation(Row& row, std::string_view label, Words senses) {
  const std::string lower = lowered(row.text);
  const bool says = std::ranges::any_of(senses, [&](std::string_view word) { return lower.contains(word); });
  const bool fragment = asSentence(row.text).size() > row.text.size();
  row.text = asSentence(says || !fragment ? row.text : phrase("{}: {}", label, row.text));
}

void fitText(Row& row, std::string_view slot) {
  switch (tagOf(slot)) {
    case "monsters"_tag:
    case "water-monsters"_tag:
    case "wandering"_tag: fitMonster(row, slot); break;
    case "gems"_tag:
    case "jewellery"_tag:
    case "valuables"_tag: fitValuable(row); break;
    case "treasure"_tag: fitTreasure(row); break;
    case "smells"_tag:
      fitSensation(row, "Smell", {"smell", "stench", "stink", "odour", "odor", "scent", "reek", "whiff"});
      break;
    case "sounds"_tag: fitSensation(row, "Sound", {"sound", "noise", "hear", "echo"}); break;
    case "features"_tag:
    case "specials"_tag:
    case "histories"_tag:
    case "links"_tag: row.text = asSentence(row.text); break;
    case "motifs"_tag: row.text = row.field("sign").empty() ? asSentence(row.text) : row.text; break;
    case "traps"_tag:
      row.text =
          row.field("trigger").empty() && row.field("effect").empty() ? asSentence(row.text) : withoutStop(row.text);
      break;
    case "purposes"_tag:
      if (row.field("look").empty())
        replaceField(row, "look", cutAt(row.text, {": ", ". ", " - ", " – ", " — ", "; "}));
      row.text = withoutStop(row.text);
      break;
    case "activities"_tag:
      if (isSmall(letterAt(row.text, 1))) row.text = lowered(row.text.substr(0, 1)) + row.text.substr(1);
      row.text = withoutStop(row.text);
      break;
    case "magic-items"_tag:
    case "factions"_tag:
    case "names"_tag: row.text = withoutStop(row.text); break;
    default: break;
  }
}

// The field that the key words as free text, if the slot has one.
std::string_view remarksField(const std::vector<std::string>& fields) {
  for (const std::string_view name : {"trait", "effect", "secret", "look"}) {
    if (std::ranges::contains(fields, name)) return name;
  }
  return {};
}

void moveStrayFields(Row& row, const std::vector<std::string>& fields) {
  std::vector<std::string> strays;
  for (const auto& [name, value] : row.fields) {
    if (std::ranges::contains(fields, name)) continue;
    const bool needsNoLabel =
        isOneOf(name, {"description", "notes", "note", "details", "detail", "effect", "trait", "look"});
    strays.push_back(needsNoLabel ? withoutStop(value) : phrase("{}: {}", columnHeader(name), withoutStop(value)));
  }
  if (strays.empty()) return;
  std::erase_if(row.fields, [&](const auto& field) { return !std::ranges::contains(fields, field.first); });
  if (const std::string_view remarks = remarksField(fields); !remarks.empty()) {
    replaceField(row, remarks, joined({asSentence(row.field(remarks)), asSentence(joined(strays, "; "))}, " "));
  } else {
    row.text = phrase("{} ({})", withoutStop(row.text), joined(strays, "; "));
  }
}

// A referee's column may be called "Use" or "Sign" and mean something else, whose words must not be lost.
bool isNamesake(std::string_view slot, std::string_view field, std::string_view value) {
  if (field == "use") return !std::ranges::contains(commonTheme()["adventure.wings"_tag].rows, value, &Row::text);
  if (field == "sign") return slot != "motifs" && !value.contains("{the way}");
  return isOneOf(field, {"tenants", "company", "mix"}) && !isOneOf(value, {"pests", "alone", "crowd"});
}

}  // namespace

Table fitted(Table table, std::string_view slot, const Theme& base) {
  const std::vector<std::string> fields = fieldsOfSlot(base, slot);
  for (Row& row : table.rows) {
    if (soleReference(row.text)) continue;
    for (auto& [name, value] : row.fields) {
      if (isOneOf(name, {"kin", "mind", "size", "mark"}) && std::ranges::contains(fields, name)) value = lowered(value);
    }
    std::vector<std::string> meant = fields;
    std::erase_if(meant, [&](const std::string& name) { return isNamesake(slot, name, row.field(name)); });
    moveStrayFields(row, meant);
    try {
      fitText(row, slot);
    } catch (const Refusal& refusal) {
      refuse("{}, row {}: {}", table.name, rangeText(row.from, row.to), refusal.what());
    }
    row.text = withAmountsMarked(row.text);
    for (auto& [name, value] : row.fields) {
      if (isOneOf(name, {"trait", "clue", "trigger", "effect", "secret", "look"})) value = asSentence(value);
      if (isOneOf(name, {"plural", "look", "clue"})) value = withAmountsMarked(value);
    }
  }
  return table;
}

}  // namespace tenfoot
