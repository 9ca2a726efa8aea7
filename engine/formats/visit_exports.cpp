// The visits, as Markdown and as a list in the JSON export.
#include "formats/exports.h"
#include "formats/markup.h"
#include "play/visit_report.h"
#include "play/visits.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// Version 1 kept no account of its visits.
std::vector<int> visitsKept(const Dungeon& dungeon) {
  std::vector<int> numbers;
  for (const VisitId id : dungeon.idsFrom(VisitId{})) numbers.push_back(static_cast<int>(id));
  if (dungeon.find(visitOf(dungeon.header.visit)) == nullptr) numbers.push_back(dungeon.header.visit);
  return numbers;
}

}  // namespace

std::string writeReport(const Dungeon& dungeon, int visit, bool forPlayers) {
  std::string out = phrase("# {}\n", literal(dungeon.header.name));
  for (const int number : visit == 0 ? visitsKept(dungeon) : std::vector{visit}) {
    const VisitReport report = reportOf(dungeon, number, forPlayers);
    out += phrase("\n## {}\n\n{}\n", report.title, report.summary);
    for (const auto& [title, lines] : report.sections) {
      out += phrase("\n### {}\n\n", title);
      for (const std::string& line : lines) out += phrase("- {}\n", literal(line));
    }
  }
  return out;
}

std::string writeVisits(const Dungeon& dungeon, bool forPlayers) {
  JsonWriter json;
  json.beginList();
  for (const int number : visitsKept(dungeon)) {
    const Visit visit = visitAsItStands(dungeon, number);
    json.beginObject().field("visit", number).field("ended", visit.ended).field("turns", visit.turns);
    json.field("xp", experienceOf(visit)).field("xpEach", shareOf(visit)).key("defeated").beginList();
    for (const Foe& foe : visit.foes) {
      if (foe.fate == Fate::Parleyed) continue;
      json.beginObject().field("name", foe.name).field("count", foe.count).field("fate", nameOf(foe.fate)).endObject();
    }
    json.endList().key("loot").beginList();
    for (const Loot& loot : visit.loot) {
      json.beginObject().field("text", forPlayers ? loot.look : loot.text);
      json.field("value", loot.value).field("magic", loot.magic).endObject();
    }
    json.endList().endObject();
  }
  return json.endList().take();
}

}  // namespace tenfoot
