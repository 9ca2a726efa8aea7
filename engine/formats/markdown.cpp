#include "dungeon/key.h"
#include "dungeon/wording.h"
#include "formats/exports.h"
#include "support/text.h"
#include "tables/table_writer.h"

namespace tenfoot {
namespace {

// One line in which nothing is markup: CommonMark lets a backslash escape any ASCII punctuation.
std::string literal(std::string written) {
  std::ranges::replace_if(written, [](unsigned char letter) { return letter < ' '; }, ' ');
  const std::string_view line = trimmed(written);
  const std::size_t afterDigits = line.find_first_not_of("0123456789");
  std::string text;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char letter = line[at];
    const bool opensList = at == afterDigits && std::string_view(at == 0 ? "-+" : ".)").contains(letter);
    const bool opensLink = line.substr(at).starts_with("://") || (at >= 3 && lowered(line.substr(at - 3, 4)) == "www.");
    if (opensList || opensLink || std::string_view("\\`*_[]<>#&|~=$%^!@").contains(letter)) text += '\\';
    text += letter;
  }
  return text;
}

void writeHistory(std::string& out, const std::vector<Event>& history, std::string_view indent) {
  for (const Event& event : history) out += phrase("{}- **Visit {}:** {}\n", indent, event.visit, literal(event.text));
}

void writeAreas(std::string& out, const Dungeon& dungeon, int floor) {
  const std::vector<AreaId> areas = areasOn(dungeon, floor);
  if (!areas.empty()) out += '\n';
  for (const AreaId id : areas) {
    out += phrase("- **{}**, {}. {}\n", literal(dungeon[id].name), roomsWording(dungeon, id),
                  literal(areaWording(dungeon, id)));
    writeHistory(out, dungeon[id].history, "  ");
  }
}

// Obsidian links to a paragraph by the id that ends it, which outlives a room's being renamed.
std::string exitsWithLinks(const Dungeon& dungeon, SpaceId id) {
  std::vector<std::string> exits;
  for (const ExitId exitId : dungeon.exitsOf(id)) {
    const Exit& exit = dungeon[exitId];
    const std::string words = wayWording(dungeon, exitId, id);
    const bool keyed = exit.joinsTwoSpaces() && dungeon[exit.otherSide(id)].isKeyed();
    exits.push_back(keyed ? phrase("[{}](#^space-{})", words, numberOf(exit.otherSide(id))) : words);
  }
  return exits.empty() ? "none" : joined(exits, "; ");
}

void writeSpace(std::string& out, const Dungeon& dungeon, SpaceId id) {
  const Space& space = dungeon[id];
  const KeyEntry entry = keyEntry(dungeon, id);
  out += phrase("\n### {}. {}\n\n*{}* ^space-{}\n\n", spaceLabel(space), literal(spaceName(space)),
                literal(spaceSummary(space)), numberOf(id));
  if (!entry.seen.empty()) out += literal(entry.seen) + "\n\n";
  for (const KeyEntry::Line& line : entry.hidden) out += phrase("- **{}:** {}\n", line.label, literal(line.text));
  out += phrase("- **Exits:** {}.\n", exitsWithLinks(dungeon, id));
  if (space.area != AreaId::None) out += phrase("- **Area:** {}.\n", literal(dungeon[space.area].name));
  writeHistory(out, space.history, "");
  std::vector<std::string> notes;
  for (const std::string_view line : split(space.notes, '\n')) notes.push_back(literal(std::string(line)));
  if (const std::string quoted = joined(notes, "\n>\n> "); !quoted.empty()) out += phrase("\n> {}\n", quoted);
}

}  // namespace

std::string writeMarkdown(const Dungeon& dungeon, int floor) {
  std::string out = phrase("# {}\n", literal(dungeon.header.name));
  if (!dungeon.header.history.empty()) out += phrase("\n{}\n", literal(dungeon.header.history));
  for (const int number : floor == 0 ? dungeon.floors() : std::vector{floor}) {
    const std::vector<SpaceId> spaces = keyedSpaces(dungeon, number);
    out += phrase("\n## Floor {}\n\n{}\n", number, totalsWording(totalsOf(dungeon, spaces)));
    writeAreas(out, dungeon, number);
    for (const SpaceId id : spaces) writeSpace(out, dungeon, id);
  }
  for (const OwnTable& own : dungeon.ownTables().tables) out += '\n' + writeTable(own.table(), TableFormat::Markdown);
  return out;
}

}  // namespace tenfoot
