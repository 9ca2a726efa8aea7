#include "tables/reading/run_in.h"

#include "support/scan.h"
#include "support/text.h"
#include "tables/reading/keys.h"

namespace tenfoot::reading {

Grid runInTable(int line, std::string_view text) {
  using namespace scan;
  constexpr std::size_t fewestRows = 3;
  constexpr std::size_t longestName = 60;
  Grid grid{.unit = "entry", .header = {"Roll", "Result"}, .notes = {phrase("Its rows are all on line {}.", line)}};
  std::size_t start = 0;
  const auto endPart = [&](std::size_t end) {
    const std::string_view words = stripped(text.substr(start, end - start), " ,;");
    if (grid.records.empty()) grid.title = readTitle(words);
    if (!grid.records.empty()) grid.records.back().cells.emplace_back(words);
  };
  int next = 1;
  for (std::size_t at = 0; at < text.size() && (next > 1 || at <= longestName); ++at) {
    if (at > 0 && !std::string_view(next == 1 ? " :(" : " ,;").contains(text[at - 1])) continue;
    std::string_view rest = text.substr(at);
    const auto key = isDigit(rest[0]) ? takeKey(rest) : std::nullopt;
    if (!key || key->from() != next || key->to() < next) continue;
    takeSpaces(rest);
    if (!takeAny(rest, {":", ". ", ")", "="})) continue;
    endPart(at);
    grid.add({static_cast<int>(grid.records.size()) + 1, {keyText(*key)}});
    next = key->to() + 1;
    start = text.size() - rest.size();
    at = start - 1;
  }
  endPart(text.size());
  if (grid.records.size() < fewestRows) grid.records.clear();
  return grid;
}

}  // namespace tenfoot::reading
