// Kilodungeon's chart for printing: a hundred rows to a column, and five columns to a page.
#include "formats/exports.h"
#include "formats/markup.h"
#include "procedures/kilodungeon/chart.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr std::string_view chartStyle = R"(
@page{margin:10mm}body{font:12px/1.2 Helvetica,Arial,sans-serif}h1{margin:0;font-size:1.5em}p{margin:.3em 0}
section{break-inside:avoid}div{display:flex;flex-wrap:wrap;gap:0 .8em}table{flex:1;border-collapse:collapse;white-space:nowrap}
td,th{padding:0 .25em;text-align:left}thead{border-bottom:1px solid}tbody tr:nth-child(5n){border-bottom:1px solid #bbb}
@media print{body{margin:0;font-size:5.9pt;line-height:1.08}div{flex-wrap:nowrap}section+section{break-before:page}}
)";

std::string chartColumn(std::string_view seed, int first, int count) {
  std::string out =
      "<table><thead><tr><th>Roll</th><th>Holds</th><th>Features</th><th>Exits</th></tr></thead><tbody>\n";
  for (int number = first; number < first + count; ++number) {
    const kilodungeon::ChartRow row = kilodungeon::chartRow(seed, number);
    std::string features;
    for (const int feature : row.features) features += phrase("{} ", feature);
    out += phrase("<tr><th>{}</th><td>{}{}</td><td>{}</td><td>{}</td></tr>\n", number,
                  row.holds ? phrase("{}{} ", capitalised(nameOf(*row.holds)).front(), row.index) : "",
                  row.treasure ? "$" : "", features, row.exits);
  }
  return out + "</tbody></table>\n";
}

}  // namespace

std::string writeChartPage(std::string_view seed) {
  constexpr int rowsPerColumn = 100;
  constexpr int rowsPerPage = 500;
  const std::string title = phrase("Kilodungeon chart {}", seed);
  std::string body;
  for (int page = 0; page < kilodungeon::chartRows; page += rowsPerPage) {
    body += phrase(
        "<section><h1>{}</h1><p>Roll d1000. M, T and S are a monster, a trap and a special, each with its row "
        "on a d100 table, as are the features. $ is treasure. Exits are besides the way in.</p><div>\n",
        escaped(title));
    for (int row = page; row < page + rowsPerPage; row += rowsPerColumn)
      body += chartColumn(seed, row + 1, rowsPerColumn);
    body += "</div></section>\n";
  }
  return htmlPage(title, chartStyle, body);
}

}  // namespace tenfoot
