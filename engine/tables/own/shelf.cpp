#include "tables/own/shelf.h"

#include "support/json_reader.h"
#include "support/text.h"
#include "tables/meaning/table_reader.h"
#include "tables/own/slots.h"
#include "tables/table_writer.h"

namespace tenfoot {
namespace {

constexpr int recordNumbers = 1'000'000'000;

}  // namespace

template <typename Same>
int Shelf::numberFor(std::string_view json, Same isSame) const {
  int number = static_cast<int>(static_cast<std::uint64_t>(tagOf(json)) % recordNumbers) + 1;
  while ((sources_.contains(number) || editions_.contains(number)) && !isSame(number))
    number = number % recordNumbers + 1;
  return number;
}

int Shelf::numberOf(const Source& source) const { return numbers_.at(&source); }

int Shelf::keep(OwnTables edition) {
  if (edition == OwnTables{}) return 0;
  for (OwnTable& own : edition.tables) {
    if (numbers_.contains(own.source.get())) continue;
    JsonWriter json;
    writeTableMembers(json, own.table());
    const int number = numberFor(
        json.take(), [&](int held) { return sources_.contains(held) && sources_[held]->table == own.table(); });
    own.source = sources_.try_emplace(number, own.source).first->second;
    numbers_[own.source.get()] = number;
  }
  JsonWriter json;
  writeEdition(json, edition);
  const int number =
      numberFor(json.take(), [&](int held) { return editions_.contains(held) && editions_[held] == edition; });
  editions_.try_emplace(number, std::move(edition));
  return number;
}

const OwnTables& Shelf::operator[](int edition) const { return editions_.at(edition); }

const Theme& Shelf::theme(int edition, const std::string& base) const {
  if (edition == 0) {
    if (shipped_ == nullptr || base != shippedId_)
      std::tie(shipped_, shippedId_) = std::pair(&shippedTheme(base), base);
    return *shipped_;
  }
  auto laid = themes_.find({edition, base});
  if (laid == themes_.end())
    laid = themes_.try_emplace({edition, base}, layOver((*this)[edition], shippedTheme(base))).first;
  return laid->second;
}

void Shelf::addRecordsOf(int edition, std::set<int>& numbers) const {
  if (edition == 0 || !numbers.insert(edition).second) return;
  for (const OwnTable& own : (*this)[edition].tables) numbers.insert(numberOf(*own.source));
}

void Shelf::writeEdition(JsonWriter& json, const OwnTables& edition) const {
  json.fieldIfSet("name", edition.name).fieldIfSet("about", edition.about);
  writeSettings(json, edition.settings).key("uses").beginList();
  for (const OwnTable& own : edition.tables)
    json.beginObject()
        .field("key", own.key)
        .fieldIfSet("slot", own.slot)
        .fieldIfSet("noRepeats", own.noRepeats)
        .fieldIfSet("only", own.only)
        .field("table", numberOf(*own.source))
        .endObject();
  json.endList();
}

void Shelf::writeRecord(JsonWriter& json, int number) const {
  json.beginObject().field("id", number);
  editions_.contains(number) ? writeEdition(json, editions_.at(number))
                             : writeTableMembers(json, sources_.at(number)->table);
  json.endObject();
}

void Shelf::readRecord(const JsonValue& json) {
  const int number = json["id"].integer(1, recordNumbers);
  if (sources_.contains(number) || editions_.contains(number)) json.fail("its id is used twice");
  if (json.find("rows")) {
    sources_[number] = sourceOf(readTable("", json));
    numbers_[sources_[number].get()] = number;
    return;
  }
  OwnTables& edition = editions_[number] = {json.textOr("name"), json.textOr("about"), readSettings(json["settings"])};
  for (const JsonValue& use : json["uses"].items()) {
    const OwnTable own{.key = use["key"].text(),
                       .slot = slotNamed(commonTheme(), use.textOr("slot")),
                       .noRepeats = use.flag("noRepeats"),
                       .only = use.flag("only")};
    const bool inOrder = edition.tables.empty() || edition.tables.back().key < own.key;
    if (!inOrder || (!own.isCopy() && keyFor(own.key) != own.key)) use["key"].fail("it is malformed, or out of order");
    edition.put(own);
    awaited_[number].push_back(use["table"].integer(1, recordNumbers));
  }
}

void Shelf::expect(int edition) {
  for (const auto& [number, tables] : std::exchange(awaited_, {})) {
    for (std::size_t at = 0; at < tables.size(); ++at) {
      if (!sources_.contains(tables[at])) refuse("table {} is missing", tables[at]);
      editions_[number].tables[at].source = sources_[tables[at]];
    }
  }
  if (!editions_.contains(edition)) refuse("the dungeon's own tables are missing");
}

}  // namespace tenfoot
