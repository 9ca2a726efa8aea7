#include "formats/save.h"
#include "formats/save_fields.h"
#include "support/json_writer.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr std::size_t itemsPerRecord = 16;

// With its id alone where it does not exist.
template <typename Id>
void write(JsonWriter& json, Id id, const RecordOf<Id>* record) {
  json.beginObject().field("id", numberOf(id));
  if (record != nullptr) writeFields(json, *record);
  json.endObject();
}

// A list and not an object, because rolls are most of a save.
void write(JsonWriter& json, const Roll& roll) {
  json.beginList().value(numberOf(roll.space)).value(roll.ruling.text());
  if (roll.table != nullptr) {
    json.value(roll.table->id).value(roll.table->name).value(roll.dice.text()).list(roll.faces);
    json.value(nameOf(roll.source)).value(roll.setAside);
    if (roll.row != nullptr) json.value(roll.row->from).value(roll.row->to).value(roll.result());
    if (const Row* used = roll.swappedFor)
      json.value(used->from).value(used->to).value(roll.resultUsed()).value(nameOf(roll.swapReason));
    if (roll.scope != 0) json.value(phrase("{:x}", roll.scope));
  }
  json.endList();
}

void write(JsonWriter& json, const Change& change, std::size_t step) {
  json.beginObject().field("step", step).fieldIfSet("revises", change.revises).key("dungeon");
  Range().write(json, change.header);
  recordKinds.forEach([&]<typename Id>(Id, std::string_view section) {
    if (change.of<Id>().empty()) return;
    json.key(section).beginList();
    for (const auto& [id, image] : change.of<Id>()) write(json, id, image.get());
    json.endList();
  });
  if (change.action) {
    Range().write(json.key("action"), *change.action);
    json.key("log").beginList();
    for (const Roll& roll : change.rolls) write(json, roll);
    json.endList();
  }
  json.endObject();
}

void writeStep(JsonWriter& json, const Dungeon& dungeon, const History& history, std::size_t step) {
  const std::size_t now = stepsTaken(dungeon);
  const auto& side = step < now ? history.done : history.undone;
  const std::size_t depth = step < now ? now - step : step - now + 1;
  if (depth <= side.size()) write(json, side[side.size() - depth], step);
}

std::string recordText(const Dungeon& dungeon, const History& history, std::string_view section, std::size_t index) {
  JsonWriter json;
  if (section == "dungeon") Range().write(json, dungeon.header);
  if (section == "tables") dungeon.shelf.writeRecord(json, static_cast<int>(index));
  if (section == "history") writeStep(json, dungeon, history, index);
  for (std::size_t item = index * itemsPerRecord; item < (index + 1) * itemsPerRecord; ++item) {
    recordKinds.forEach([&]<typename Id>(Id, std::string_view name) {
      const auto id = static_cast<Id>(item);
      if (name == section && dungeon.find(id) != nullptr) write(json, id, dungeon.find(id));
    });
    if (section == "actions" && item < dungeon.actions.size()) Range().write(json, dungeon.actions[item]);
    if (section == "log" && item < dungeon.log.size()) write(json, dungeon.log[item]);
  }
  return json.take();
}

std::set<int> tablesUsedBy(const Dungeon& dungeon, const History& history) {
  std::set<int> numbers;
  dungeon.shelf.addRecordsOf(dungeon.header.tables, numbers);
  for (const auto* side : {&history.done, &history.undone}) {
    for (const Change& change : *side) dungeon.shelf.addRecordsOf(change.header.tables, numbers);
  }
  return numbers;
}

}  // namespace

const std::vector<std::string_view>& saveSections() {
  static const std::vector<std::string_view> sections = [] {
    std::vector<std::string_view> names{"dungeon", "tables"};
    recordKinds.forEach([&](auto, std::string_view section) { names.push_back(section); });
    names.insert(names.end(), {"actions", "log", "history"});
    return names;
  }();
  return sections;
}

UnsavedRecords::UnsavedRecords(const Dungeon& dungeon, const History& history)
    : tablesInUse_(tablesUsedBy(dungeon, history)) {}

void UnsavedRecords::markTables(const Dungeon& dungeon, const History& history) {
  const std::set<int> before = std::exchange(tablesInUse_, tablesUsedBy(dungeon, history));
  std::vector<int> changed;
  std::ranges::set_symmetric_difference(before, tablesInUse_, std::back_inserter(changed));
  for (const int number : changed) markRecord("tables", number);
}

void UnsavedRecords::markRecord(std::string_view section, std::size_t index) {
  keys_.emplace(std::ranges::find(saveSections(), section) - saveSections().begin(), index);
}

void UnsavedRecords::markItems(std::string_view section, std::size_t first, std::size_t end) {
  for (std::size_t index = first / itemsPerRecord; first < end && index * itemsPerRecord < end; ++index)
    markRecord(section, index);
}

void UnsavedRecords::mark(const Dungeon& dungeon, const Change& change, std::size_t step) {
  markRecord("dungeon", 0);
  recordKinds.forEach([&]<typename Id>(Id, std::string_view section) {
    for (const auto& [id, image] : change.of<Id>()) markItems(section, numberOf(id), numberOf(id) + 1);
  });
  const bool undone = change.action && !change.revises;
  const std::size_t action = dungeon.actions.size() - (undone ? 0 : 1);
  const std::size_t firstRoll = undone ? dungeon.log.size() : dungeon.actions.back().firstRoll;
  markItems("actions", action, action + 1);
  markItems("log", firstRoll, std::max(dungeon.log.size(), firstRoll + change.rolls.size()));
  markStep(step);
}

void UnsavedRecords::markAll(const Dungeon& dungeon, const History& history) {
  const std::size_t now = stepsTaken(dungeon);
  markRecord("dungeon", 0);
  markTables(dungeon, history);
  for (const int number : tablesInUse_) markRecord("tables", number);
  recordKinds.forEach([&](auto first, std::string_view section) {
    for (const auto id : dungeon.idsFrom(first)) markItems(section, numberOf(id), numberOf(id) + 1);
  });
  markItems("actions", 0, dungeon.actions.size());
  markItems("log", 0, dungeon.log.size());
  for (std::size_t step = now - history.done.size(); step < now + history.undone.size(); ++step) markStep(step);
}

std::vector<Record> UnsavedRecords::take(const Dungeon& dungeon, const History& history, std::size_t most) {
  std::vector<Record> records;
  for (; !keys_.empty() && records.size() < most; keys_.erase(keys_.begin())) {
    const std::string_view section = saveSections()[keys_.begin()->first];
    const std::size_t index = keys_.begin()->second;
    const bool gone = section == "tables" && !tablesInUse_.contains(static_cast<int>(index));
    records.push_back({section, index, gone ? "" : recordText(dungeon, history, section, index)});
  }
  return records;
}

std::string writeSave(const Dungeon& dungeon, const History& history) {
  UnsavedRecords all;
  all.markAll(dungeon, history);
  std::string text = phrase(R"({{"format":"tenfoot","version":{})", saveVersion);
  auto next = all.take(dungeon, history, 1);
  for (const std::string_view name : saveSections()) {
    text += phrase(",\n\"{}\":[", name);
    for (; !next.empty() && next[0].section == name; next = all.take(dungeon, history, 1)) {
      if (!next[0].text.empty() && text.back() != '[') text += ",\n";
      text += next[0].text;
    }
    text += ']';
  }
  text += "}\n";
  if (text.size() > limits::saveBytes)
    refuse("the save would be larger than the limit of {} MB", limits::saveBytes / limits::megabyte);
  return text;
}

}  // namespace tenfoot
