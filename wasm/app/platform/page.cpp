#include "platform/page.h"

#include <emscripten.h>
#include <map>

#include "host.h"

namespace tenfoot::host {
namespace {

emscripten::val& page() {
  static emscripten::val host;
  return host;
}

}  // namespace

void connect(const emscripten::val& host) { page() = host; }

double milliseconds() { return emscripten_get_now(); }

std::string recallUsualSettings() { return page().call<std::string>("recallUsualSettings"); }

void keepUsualSettings(const std::string& json) { page().call<void>("keepUsualSettings", json); }

std::string newSeed() { return page().call<std::string>("newSeed"); }

const std::string& icon(const std::string& name) {
  static std::map<std::string, std::string> known;
  const auto [entry, isNew] = known.try_emplace(name);
  if (isNew) entry->second = page().call<std::string>("icon", name);
  return entry->second;
}

void showFields(const std::string& json) { page().call<void>("showFields", json); }
std::string recallForm(const std::string& address) { return page().call<std::string>("recallForm", address); }
void keepForm(const std::string& address, const std::string& json) { page().call<void>("keepForm", address, json); }

std::string withStandIns(std::string_view text, const std::string& missing) {
  return page().call<std::string>("withStandIns", std::string(text), missing);
}

Glyph drawStandIn(int character, float pixels, bool bold) {
  const auto glyph = page().call<emscripten::val>("drawStandIn", character, pixels, bold);
  return {glyph["advance"].as<float>(),   glyph["left"].as<int>(),   glyph["top"].as<int>(),
          glyph["width"].as<int>(),       glyph["height"].as<int>(), glyph["coloured"].as<bool>(),
          glyph["rgba"].as<std::string>()};
}

void chooseDark(bool dark) { page().call<void>("chooseDark", dark); }
void copyText(const std::string& text) { page().call<void>("copyText", text); }
void saveFile(const std::string& name, const std::string& type, const std::string& text) {
  page().call<void>("saveFile", name, type, text);
}
bool hasLargeCanvas() { return page().call<bool>("hasLargeCanvas"); }
void savePicture(const std::string& name, const std::string& svg, const std::string& uvtt) {
  page().call<void>("savePicture", name, svg, uvtt);
}

void decodeScan(const Scan& scan) { page().call<void>("decodeScan", scan.checksum, scan.type, scan.data); }

bool uploadScan(const Scan& scan) { return page().call<bool>("uploadScan", scan.checksum); }

void ask(PageRequest pageRequest) {
  constexpr std::array names{"textView", "share",   "embed",  "secondWindow", "toggleAwake",
                             "backUp",   "persist", "update", "rollAgain",    "leave"};
  page().call<void>("ask", std::string(names[static_cast<std::size_t>(pageRequest)]));
}

void beginDungeon() { page().call<void>("beginDungeon"); }
void putRecord(const Record& record) {
  page().call<void>("putRecord", std::string(record.section), record.index, record.text);
}
void commit(const std::string& name, const std::string& summary) {
  page().call<void>("commit", name, summary, saveVersion);
}

void keep(std::string_view kind, const std::string& name, const std::string& text, const std::string& replacing) {
  page().call<void>("keep", std::string(kind), name, text, replacing);
}
void forget(std::string_view kind, const std::string& name) { page().call<void>("forget", std::string(kind), name); }

void library(LibraryAction action, const std::string& id) {
  constexpr std::array methods{"openDungeon",   "duplicateDungeon", "downloadDungeon",
                               "deleteDungeon", "restoreDungeon",   "eraseDungeon"};
  page().call<void>(methods[static_cast<std::size_t>(action)], id);
}

}  // namespace tenfoot::host
