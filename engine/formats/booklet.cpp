// The HTML booklet: each floor's map, legend and key, and then the tables.
#include "drawing/legend.h"
#include "dungeon/key.h"
#include "dungeon/wording.h"
#include "formats/booklet_text.h"
#include "formats/exports.h"
#include "formats/markup.h"
#include "formats/print_plan.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// Heights suit the shorter of A4 and Letter; print_plan.cpp has the maps' sizes too.
// A small key is as large as it would be in Times, whichever serif the reader has.
constexpr std::string_view bookletStyle = R"(
@page{margin:12mm}
body{max-width:62rem;margin:0 auto;padding:1rem;color:#211c18;background:#fff;font:16px/1.4 Alegreya,Georgia,Times,serif;overflow-wrap:anywhere}
h1,h2,.history,.totals{text-align:center}h1{margin:0;font-size:2.3em;line-height:1.15}h2{margin:.5em 0 .1em}
h3{margin:0;font-size:1.08em;break-after:avoid}h3 b{color:#a63d22}h3 small{font-weight:400;font-style:italic}
p{margin:.15em 0;white-space:pre-line}a{color:inherit}.history{font-style:italic}
figure{margin:.5em 0;break-inside:avoid}figure>svg{display:block;width:100%;height:auto;max-height:92vh}
svg a polygon{fill:transparent}svg a:hover polygon,svg a:focus polygon{fill:#e8a33c55}
figcaption{display:flex;flex-wrap:wrap;justify-content:center;gap:.1em 1em;margin-top:.4em;font-size:.85em}
figcaption svg{width:1.7em;height:1.7em;margin-right:.2em;vertical-align:middle}
.tile{display:none}.tile>svg{display:block;width:100%;height:195mm}.tile p{text-align:center}
h4,caption{margin:.7em 0 .15em;color:#a63d22;font-size:1.15em;font-weight:700;text-align:left;break-after:avoid}
.front p{margin:.4em 0}.front table{margin-top:.6em}summary{color:#555}
.beside{display:flex;flex-wrap:wrap;align-items:flex-start;gap:0 1.5em;margin-bottom:.5em}.beside table{flex:3 1 20em;width:auto;margin:0}.beside .roster{flex:2 1 14em}
.end{margin-top:.5em;border-top:1px solid #ccc}.key{columns:19em;column-gap:1.5em;column-rule:1px solid #ccc}
article{padding:.25em 0 .4em;break-inside:avoid}article:target{background:#fdf0d5}
.seen{padding-left:.5em;border-left:2px solid #a63d22}.exits{color:#555}
table{width:100%;margin-bottom:1em;border-collapse:collapse}
td,th{padding:.1em .4em;border-top:1px solid #ccc;text-align:left;vertical-align:top}th{white-space:nowrap}tr{break-inside:avoid}
@media print{body{max-width:none;padding:0;font-size:8.5pt;line-height:1.25}a{text-decoration:none}
figure>svg{max-height:195mm}figure.tiled{break-inside:auto}.tiled>svg{display:none}.tile{display:block;break-inside:avoid}
.small figure{display:flex;gap:1em}.small figure>svg{flex:1;min-width:0;max-height:92mm}
.small figcaption{flex:0 0 48mm;align-content:center;gap:0}.small figcaption span{width:50%}.small figcaption span:first-child{width:100%}
.small .key{columns:3;column-gap:1em;font-size:7.2pt;font-size-adjust:.45;line-height:1.1}.small article{padding:.15em 0;break-inside:auto}
.front{font-size:10.5pt}.front.long{font-size:9.5pt}.whole,.beside,.end{break-inside:avoid}.short figure>svg{max-height:150mm}
.beside{font-size:7.8pt;line-height:1.17}details{display:none}
section+section{break-before:page}section.tables{break-before:auto}}
)";

std::string hotspots(const Dungeon& dungeon, const std::vector<SpaceId>& spaces) {
  std::string out;
  for (const SpaceId id : spaces) {
    std::string corners;
    for (const Vec corner : inFeet(dungeon[id].outline)) corners += phrase("{},{} ", corner.x, corner.y);
    out += phrase("<a href=\"#{}\"><polygon points=\"{}\"><title>{}. {}</title></polygon></a>\n", anchorOf(id), corners,
                  spaceLabel(dungeon[id]), escaped(spaceName(dungeon[id])));
  }
  return out;
}

std::string pagesOf(const PrintPlan& plan, std::string_view map) {
  std::string out;
  for (const auto& [corner, size, column, row] : plan.tiles) {
    out += phrase(
        R"(<div class="tile"><svg viewBox="0 0 {2} {3}"><svg viewBox="{0} {1} {2} {3}" width="{2}" height="{3}">)"
        R"(<use href="#{4}"/></svg></svg><p>Row {5} from the north, column {6} from the west</p></div>)"
        "\n",
        corner.x, corner.y, size.x, size.y, map, row + 1, column + 1);
  }
  return out;
}

std::string figureOf(const Dungeon& dungeon, int floor, const Style& style, const std::vector<SpaceId>& spaces,
                     const PrintPlan& plan) {
  const std::string id = plan.tiles.empty() ? "" : phrase("floor-{}", floor);
  std::string out = id.empty() ? "<figure>" : "<figure class=\"tiled\">";
  out += writeSvg(drawSheet(dungeon, floor, Margins::Bare, style.ornate, plan.leastType), style,
                  {.title = phrase("Floor {}", floor), .overlay = hotspots(dungeon, spaces), .id = id});
  out += pagesOf(plan, id);
  out += "<figcaption><span>North is up. One square is 10 ft.</span>";
  for (LegendEntry& entry : legendOf(dungeon, floor)) {
    out += phrase("<span>{}{}</span>",
                  writeSvg({{-6, -6}, {12, 12}, std::move(entry.shapes)}, style, {.title = entry.label}),
                  escaped(entry.label));
  }
  return out + "</figcaption></figure>\n";
}

std::string briefingsHtml(const Dungeon& dungeon, int floor) {
  std::string out;
  for (const BriefingSection& section : briefingOf(dungeon, floor)) out += briefingHtml(dungeon, section);
  return out;
}

// About a third of a page at the end is kept together, so that the last page is never nearly empty.
std::string keyOf(std::vector<std::string> entries) {
  constexpr std::size_t thirdOfPage = 4600;
  std::string end;
  for (; !entries.empty() && end.size() < thirdOfPage; entries.pop_back()) end.insert(0, entries.back());
  const std::string start = joined(entries, "");
  if (start.size() < thirdOfPage) return phrase("<div class=\"key\">\n{}{}</div>", start, end);
  return phrase("<div class=\"key\">\n{}</div>\n<div class=\"key end\">\n{}</div>", start, end);
}

// `last` goes at the foot of the key.
std::string sectionOf(const Dungeon& dungeon, int floor, const Style& style, bool forReferee, std::string_view last) {
  const std::vector<SpaceId> spaces = keyedSpaces(dungeon, floor);
  const PrintPlan plan = planPrint(dungeon, floor);
  std::string out = phrase("<section class=\"{}\">\n", plan.sharesPage ? "small"
                                                       : plan.isShort  ? "large short"
                                                                       : "large");
  out += plan.tiles.empty() ? "<div class=\"whole\">\n" : "<div>\n";
  if (dungeon.floors().size() > 1) out += phrase("<h2>Floor {}</h2>\n", floor);
  if (forReferee) out += paragraphOf("totals", totalsWording(totalsOf(dungeon, spaces)));
  out += figureOf(dungeon, floor, style, spaces, plan) + "</div>\n";
  // A key that is on the map's page is its own roster.
  const bool hasRoster = dungeon.hasAdventure() || !plan.sharesPage;
  if (const std::string beside =
          (hasRoster ? rosterHtml(dungeon, spaces) : "") + briefingHtml(dungeon, wanderingSection(dungeon, floor));
      !beside.empty())
    out += phrase("<div class=\"beside\">\n{}</div>\n", beside);
  std::vector<std::string> entries{briefingsHtml(dungeon, floor)};
  for (const SpaceId id : spaces) entries.push_back(entryHtml(dungeon, id));
  entries.emplace_back(last);
  return out + keyOf(std::move(entries)) + "</section>\n";
}

}  // namespace

std::string writeBooklet(const Dungeon& dungeon, int floor, const Style& style, bool forReferee) {
  std::string body =
      phrase("<h1>{}</h1>\n", escaped(dungeon.header.name)) + paragraphOf("history", historyApart(dungeon));
  if (dungeon.hasAdventure()) {
    constexpr std::size_t fullPage = 7000;
    const std::string front = briefingsHtml(dungeon, 0);
    body += phrase("<div class=\"front{}\">\n{}</div>\n", front.size() > fullPage ? " long" : "", front);
  }
  std::string tables;
  if (forReferee && dungeon.ownTables().inSlot("reactions") == nullptr)
    tables = tableHtml(dungeon.theme()["reactions"_tag], false);
  for (const OwnTable& own : dungeon.ownTables().tables) tables += tableHtml(own.table(), true);
  // With one short table, the key's last column has room for it.
  const bool isShort = dungeon.ownTables().tables.empty();
  const std::vector<int> floors = floor == 0 ? dungeon.floors() : std::vector{floor};
  for (const int number : floors) {
    const bool takesTables = isShort && !tables.empty() && number == floors.back();
    body += sectionOf(dungeon, number, style, forReferee, takesTables ? "<article>" + tables + "</article>" : "");
  }
  if (!isShort)
    body += phrase("<section class=\"tables\"><h2>Tables</h2><div class=\"key\">\n{}</div></section>\n", tables);
  return htmlPage(dungeon.header.name, bookletStyle, body);
}

}  // namespace tenfoot
