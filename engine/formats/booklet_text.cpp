#include "formats/booklet_text.h"

#include "dungeon/content_wording.h"
#include "dungeon/key.h"
#include "dungeon/wording.h"
#include "formats/markup.h"
#include "rules/stat_line.h"
#include "tables/columns.h"
#include "tables/markup.h"
#include "tables/table_writer.h"

namespace tenfoot {
namespace {

std::string htmlOf(const Prose& prose) {
  std::string out;
  for (const auto& [text, link, strong] : prose) {
    const std::string words = strong ? phrase("<b>{}</b>", escaped(text)) : escaped(text);
    out += link == SpaceId::None ? words : phrase(R"(<a href="#{}">{}</a>)", anchorOf(link), words);
  }
  return out;
}

std::string noteHtml(std::string_view kind, std::string_view heading, std::string_view aside, const Prose& text) {
  const std::string head = !aside.empty() ? phrase("<b>{}</b> ({}):", escaped(heading), aside)
                                          : phrase("<b>{}{}</b>", escaped(heading), text.empty() ? "." : ":");
  return phrase("<p class=\"{}\">{} {}</p>\n", kind, head, htmlOf(text));
}

// All but the latest visit are folded away, and so are not printed.
std::string visitsHtml(const std::vector<Event>& history) {
  std::string earlier;
  std::string latest;
  for (const Event& event : recentHistory(history))
    (event.visit == history.back().visit ? latest : earlier) +=
        noteHtml("hidden", phrase("Visit {}", event.visit), "", {{event.text}});
  return latest +
         (earlier.empty() ? "" : phrase("<details><summary>Earlier visits</summary>\n{}</details>\n", earlier));
}

}  // namespace

std::string anchorOf(SpaceId id) { return phrase("space-{}", numberOf(id)); }

std::string paragraphOf(std::string_view kind, std::string_view text) {
  return text.empty() ? "" : phrase("<p class=\"{}\">{}</p>\n", kind, escaped(text));
}

std::string briefingHtml(const Dungeon& dungeon, const BriefingSection& section) {
  if (section.items.empty()) return "";
  std::string out = section.isTable ? phrase("<table><caption>{}</caption>\n", escaped(section.title))
                                    : phrase("<h4>{}</h4>\n", escaped(section.title));
  for (const BriefingItem& item : section.items) {
    out += section.isTable ? phrase("<tr><th>{}</th><td>{}</td></tr>\n", item.label, htmlOf(item.text))
                           : noteHtml(item.choice.part == Part::Faction ? "area" : "part", item.label, "", item.text);
    if (item.choice.part == Part::Faction) out += visitsHtml(dungeon[item.choice.area].history);
  }
  return out + (section.isTable ? "</table>\n" : "");
}

std::string rosterHtml(const Dungeon& dungeon, const std::vector<SpaceId>& spaces) {
  std::string rows;
  for (const SpaceId id : spaces) {
    std::vector<std::string> who;
    for (const Content& content : dungeon[id].contents) {
      const Monster* monster = content.as<Monster>();
      if (monster == nullptr || monster->creature.name.empty()) continue;
      const std::string name = escaped(headcount(monster->creature, monster->count));
      who.push_back(dungeon.find(content.role) != nullptr ? phrase("<b>{}</b>", name)
                                                          : name + (monster->overwhelming ? " (deadly)" : ""));
    }
    if (who.empty()) continue;
    const Area* area = dungeon.find(dungeon[id].area);
    rows += phrase("<tr><th><a href=\"#{}\">{}</a></th><td>{}{}</td></tr>\n", anchorOf(id), spaceLabel(dungeon[id]),
                   joined(who, ", "),
                   area == nullptr || area->leader == RoleId::None ? "" : phrase(" <i>{}</i>", escaped(area->name)));
  }
  return rows.empty() ? "" : phrase("<table class=\"roster\"><caption>Roster</caption>\n{}</table>\n", rows);
}

std::string entryHtml(const Dungeon& dungeon, SpaceId id) {
  const Space& space = dungeon[id];
  const KeyEntry entry = keyEntry(dungeon, id);
  std::string out = phrase("<article id=\"{}\"><h3><b>{}</b> {} <small>{}</small></h3>\n", anchorOf(id),
                           spaceLabel(space), escaped(spaceName(space)), escaped(spaceSummary(space)));
  if (!entry.seen.empty()) out += phrase("<p class=\"seen\">{}</p>\n", htmlOf(entry.opening));
  for (const KeyEntry::Line& line : entry.hidden) out += noteHtml("hidden", line.heading, line.aside, line.prose);
  for (const auto& [text, fate] : entry.struck)
    out += phrase("<p class=\"hidden\"><s>{}</s> ({})</p>\n", escaped(text), fate);
  for (const auto& [heading, text] : exitEntries(dungeon, id)) out += noteHtml("exits", heading, "", text);
  out += visitsHtml(space.history);
  if (!space.notes.empty()) out += noteHtml("notes", "Notes", "", {{space.notes}});
  return out + "</article>\n";
}

std::string tableHtml(const Table& table, bool withColumns) {
  std::string out = phrase("<table><caption>{} ({})</caption>\n", escaped(table.name), table.dice.text());
  for (const Row& row : table.rows) {
    std::vector<std::string> parts{withColumns ? withBareDice(row.text) : plainWording(row.text, 1)};
    for (const auto& [name, value] : withColumns ? row.fields : Fields())
      parts.push_back(phrase("{}: {}", columnHeader(name), withBareDice(value)));
    out += phrase("<tr><th>{}</th><td>{}</td></tr>\n", rangeText(row.from, row.to), escaped(joined(parts, "; ")));
  }
  return out + "</table>\n";
}

}  // namespace tenfoot
