#include "dungeon/briefing.h"
#include "dungeon/key.h"
#include "dungeon/wording.h"
#include "formats/exports.h"
#include "formats/markup.h"
#include "support/text.h"
#include "tables/table_writer.h"

namespace tenfoot {
namespace {

// Obsidian links to a paragraph by the id that ends it, which outlives a room's being renamed.
std::string markdownOf(const Prose& prose) {
  // Each run would be trimmed on its own, and a web address could be split between two.
  Prose runs;
  for (Run run : prose) {
    std::ranges::replace(run.text, '\n', ' ');
    if (!runs.empty() && runs.back().link == run.link && runs.back().strong == run.strong) {
      runs.back().text += run.text;
    } else if (!run.text.empty()) {
      runs.push_back(run);
    }
  }
  std::string out;
  for (const auto& [text, link, strong] : runs) {
    std::string words = literal(text);
    if (strong) words = phrase("**{}**", words);
    if (link != SpaceId::None) words = phrase("[{}](#^space-{})", words, numberOf(link));
    out += phrase("{}{}{}", text.starts_with(' ') ? " " : "", words, text.ends_with(' ') && !words.empty() ? " " : "");
  }
  return out;
}

// All but the latest visit go in a callout, which Obsidian shows folded.
void writeHistory(std::string& out, const std::vector<Event>& whole, std::string_view indent) {
  const std::span<const Event> history = recentHistory(whole);
  const auto latest = std::ranges::find(history, history.empty() ? 0 : history.back().visit, &Event::visit);
  for (const Event& event : std::span(latest, history.end()))
    out += phrase("{}- **Visit {}:** {}\n", indent, event.visit, literal(event.text));
  if (latest != history.begin()) out += phrase("\n{}> [!note]- Earlier visits\n", indent);
  for (const Event& event : std::span(history.begin(), latest))
    out += phrase("{}> - **Visit {}:** {}\n", indent, event.visit, literal(event.text));
}

void writeSection(std::string& out, const Dungeon& dungeon, const BriefingSection& section, std::string_view heading) {
  if (section.items.empty()) return;
  out += phrase("\n{} {}\n\n", heading, literal(section.title));
  if (section.isTable) out += "| roll | result |\n|---|---|\n";
  for (const BriefingItem& item : section.items) {
    out += section.isTable ? phrase("| {} | {} |\n", item.label, markdownOf(item.text))
                           : phrase("- **{}:** {}\n", literal(item.label), markdownOf(item.text));
    if (item.choice.part == Part::Faction) writeHistory(out, dungeon[item.choice.area].history, "  ");
  }
}

void writeSpace(std::string& out, const Dungeon& dungeon, SpaceId id) {
  const Space& space = dungeon[id];
  const KeyEntry entry = keyEntry(dungeon, id);
  out += phrase("\n### {}. {}\n\n*{}* ^space-{}\n\n", spaceLabel(space), literal(spaceName(space)),
                literal(spaceSummary(space)), numberOf(id));
  if (!entry.seen.empty()) out += markdownOf(entry.opening) + "\n\n";
  for (const KeyEntry::Line& line : entry.hidden) {
    out += line.aside.empty()
               ? phrase("- **{}:** {}\n", literal(line.heading), markdownOf(line.prose))
               : phrase("- **{}** ({}): {}\n", literal(line.heading), line.aside, markdownOf(line.prose));
  }
  for (const auto& [text, fate] : entry.struck) out += phrase("- ~~{}~~ ({})\n", literal(text), fate);
  for (const auto& [heading, text] : exitEntries(dungeon, id))
    out += text.empty() ? phrase("- **{}.**\n", heading) : phrase("- **{}:** {}\n", heading, markdownOf(text));
  if (space.area != AreaId::None) out += phrase("- **Area:** {}.\n", literal(dungeon[space.area].name));
  writeHistory(out, space.history, "");
  std::vector<std::string> notes;
  for (const std::string_view line : split(space.notes, '\n')) notes.push_back(literal(std::string(line)));
  if (const std::string quoted = joined(notes, "\n>\n> "); !quoted.empty()) out += phrase("\n> {}\n", quoted);
}

}  // namespace

std::string writeMarkdown(const Dungeon& dungeon, int floor) {
  std::string out = phrase("# {}\n", literal(dungeon.header.name));
  if (const std::string history = historyApart(dungeon); !history.empty()) out += phrase("\n{}\n", literal(history));
  for (const BriefingSection& section : briefingOf(dungeon, 0)) writeSection(out, dungeon, section, "##");
  for (const int number : floor == 0 ? dungeon.floors() : std::vector{floor}) {
    const std::vector<SpaceId> spaces = keyedSpaces(dungeon, number);
    out += phrase("\n## Floor {}\n\n{}\n", number, totalsWording(totalsOf(dungeon, spaces)));
    for (const BriefingSection& section : briefingOf(dungeon, number)) writeSection(out, dungeon, section, "####");
    writeSection(out, dungeon, wanderingSection(dungeon, number), "####");
    for (const SpaceId id : spaces) writeSpace(out, dungeon, id);
  }
  for (const OwnTable& own : dungeon.ownTables().tables) out += '\n' + writeTable(own.table(), TableFormat::Markdown);
  return out;
}

}  // namespace tenfoot
