#include <map>

#include "dungeon/integrity.h"
#include "formats/save.h"
#include "formats/save_fields.h"
#include "formats/version_1.h"
#include "geometry/polygon.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr int largest = Range::largest;

template <typename Value>
Value read(const JsonValue& json) {
  Value value{};
  Range().read(json, value);
  return value;
}

template <typename Id>
std::unique_ptr<RecordOf<Id>> readRecord(const JsonValue& json) {
  return std::make_unique<RecordOf<Id>>(read<RecordOf<Id>>(json));
}

template <typename Id>
void readImages(const std::vector<JsonValue>& items, Images<Id>& images) {
  std::set<Id> seen;
  for (const JsonValue& item : items) {
    images.emplace_back(read<Id>(item["id"]), item.size() > 1 ? readRecord<Id>(item) : nullptr);
    if (!seen.insert(images.back().first).second) item.fail("its id is used twice");
  }
}

class SaveReader {
 public:
  SaveReader(Dungeon& dungeon, History& history) : dungeon_(dungeon), history_(history) {}

  void readItem(std::string_view section, const JsonValue& json) {
    recordKinds.forEach([&]<typename Id>(Id, std::string_view name) {
      if (name == section && dungeon_.put(read<Id>(json["id"]), readRecord<Id>(json)))
        json.fail("its id is used twice");
    });
    switch (tagOf(section)) {
      case "dungeon"_tag:
        dungeon_.header = read<Header>(json);
        isVersion1_ = version_1::isHeader(json);
        if (isVersion1_) dungeon_.put(ChartId::Only, version_1::readChart(json));
        break;
      case "spaces"_tag:
        if (auto charted = version_1::readCharted(json)) dungeon_.put(read<ChartedId>(json["id"]), std::move(charted));
        break;
      case "tables"_tag: dungeon_.shelf.readRecord(json); break;
      case "actions"_tag: dungeon_.actions.push_back(read<Action>(json)); break;
      case "log"_tag: dungeon_.log.push_back(readRoll(json)); break;
      case "history"_tag: steps_[json["step"].integer(1, largest)] = readChange(json); break;
      default: break;
    }
  }

  bool isVersion1() const { return isVersion1_; }

  void finish(const std::set<std::string>& keys) {
    for (const char* needed : {"dungeon", "spaces", "exits", "actions", "log"}) {
      if (!keys.contains(needed)) refuse("\"{}\" is missing", needed);
    }
    if (dungeon_.header.theme.empty()) refuse("\"dungeon\" is empty");
    dungeon_.shelf.expect(dungeon_.header.tables);
    for (const auto& [step, change] : steps_) dungeon_.shelf.expect(change.header.tables);

    const auto now = static_cast<int>(stepsTaken(dungeon_));
    for (int step = now - 1; steps_.contains(step) && steps_[step].action.has_value() == steps_[step].revises; --step)
      history_.done.push_front(std::move(steps_[step]));
    for (int step = now; steps_.contains(step) && steps_[step].action; ++step)
      history_.undone.push_front(std::move(steps_[step]));
    if (isVersion1_) version_1::numberAllContents(dungeon_, history_);
    checkIntegrity(dungeon_);
  }

 private:
  Change readChange(const JsonValue& json) {
    Change change{read<Header>(json["dungeon"])};
    recordKinds.forEach(
        [&]<typename Id>(Id, std::string_view section) { readImages<Id>(json.itemsOf(section), change.of<Id>()); });
    if (version_1::isHeader(json["dungeon"])) {
      change.of<ChartId>().emplace_back(ChartId::Only, version_1::readChart(json["dungeon"]));
      for (const JsonValue& space : json.itemsOf("spaces"))
        change.of<ChartedId>().emplace_back(read<ChartedId>(space["id"]), version_1::readCharted(space));
    }
    change.revises = json.flag("revises");
    if (const auto action = json.find("action")) change.action = read<Action>(*action);
    for (const JsonValue& roll : json.itemsOf("log")) change.rolls.push_back(readRoll(roll));
    return change;
  }

  Roll readRoll(const JsonValue& json) {
    auto parts = json.items();
    const auto isWhole = [](std::size_t size) { return size == 8 || size == 11 || size == 15; };
    std::uint32_t scope = 0;
    if (isWhole(parts.size() - 1)) {
      scope = readHexadecimal<std::uint32_t>(parts.back());
      parts.pop_back();
    }
    if (parts.size() != 2 && !isWhole(parts.size())) json.fail("it is not a roll");
    Roll roll{.space = static_cast<SpaceId>(parts[0].integer(0, limits::ids)),
              .scope = scope,
              .ruling = SharedText(parts[1].text())};
    if (parts.size() == 2) return roll;

    const Table*& table = tables_[{parts[2].text(), parts[3].text()}];
    if (table == nullptr)
      table = &dungeon_.archive.tables.emplace_back(Table{.id = parts[2].text(), .name = parts[3].text()});
    roll.table = table;
    const auto dice = parseExpression(parts[4].text());
    if (!dice) parts[4].fail("expected dice");
    roll.dice = *dice;
    std::u16string faces;
    for (const JsonValue& face : parts[5].items(dice->count))
      faces += static_cast<char16_t>(face.integer(1, dice->sides));
    roll.faces = Faces(faces);
    roll.source = parts[6].choice<RollSource>();
    roll.setAside = parts[7].boolean();
    if (parts.size() > 8) roll.row = readRow(std::span(parts).subspan(8));
    if (parts.size() > 11) {
      roll.swappedFor = readRow(std::span(parts).subspan(11));
      roll.swapReason = parts[14].choice<SwapReason>();
    }
    return roll;
  }

  const Row* readRow(std::span<const JsonValue> parts) {
    Row read{.from = parts[0].integer(-largest, largest),
             .to = parts[1].integer(-largest, largest),
             .text = parts[2].text()};
    const Row*& row = rows_[{read.from, read.to, read.text}];
    if (row == nullptr) row = &dungeon_.archive.rows.emplace_back(std::move(read));
    return row;
  }

  Dungeon& dungeon_;
  History& history_;
  bool isVersion1_ = false;
  std::map<int, Change> steps_;
  std::map<std::pair<std::string, std::string>, const Table*> tables_;
  std::map<std::tuple<int, int, std::string>, const Row*> rows_;
};

}  // namespace

int readSave(std::string_view text, Dungeon& dungeon, History& history) {
  if (text.size() > limits::saveBytes)
    refuse("it is larger than the limit of {} MB for a save", limits::saveBytes / limits::megabyte);
  SaveReader reader(dungeon, history);
  bool ours = false;
  int version = 0;
  // A fault waits until the end: it means little if the file turns out to be foreign, or newer.
  std::string fault;
  std::string format;
  std::set<std::string> keys;
  const auto unreadable = refusalOf([&] {
    keys = streamJson(text, [&](const std::string& key, const JsonValue& json) {
      const auto refusal = refusalOf([&] {
        if (key == "format" && json.isText()) format = json.text();
        ours = format == "tenfoot";
        if (key == "version") version = json.integer(1, largest);
        if (fault.empty()) reader.readItem(key, json);
      });
      if (refusal) fault = refusal->what();
    });
    if (ours && fault.empty()) reader.finish(keys);
  });
  if (unreadable && !ours) refuse("it is not a Tenfoot save: {}", unreadable->what());
  if (unreadable) fault = unreadable->what();

  if (!ours) refuseOurOtherFiles(format, keys.contains("rolls") && keys.contains("spaces"));
  if (!ours) refuse(R"(it is not a Tenfoot save: it lacks "format": "tenfoot")");
  if (version > saveVersion) {
    refuse("it was saved by a newer Tenfoot (format version {}; this one reads up to {}). Update Tenfoot to open it",
           version, saveVersion);
  }
  if (version == 0 && fault.empty()) fault = "\"version\" is missing";
  if (!fault.empty()) refuse("the save is damaged: {}", fault);
  return reader.isVersion1() ? 1 : version;
}

void refuseOurOtherFiles(std::string_view format, bool isExport) {
  if (isExport) {
    refuse(
        "it is not a Tenfoot save but Tenfoot's JSON export, which is for other programs. Open the dungeon's "
        "save instead, which the app names .tenfoot.json");
  }
  if (format == "tenfoot-theme")
    refuse("it is not a Tenfoot save but a Tenfoot theme. Open it under Tables, or give it as --theme");
  if (format == "tenfoot-library") refuse("it is not a Tenfoot save but a backup of a library. Restore it in the app");
}

}  // namespace tenfoot
