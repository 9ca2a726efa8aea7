#pragma once

#include <optional>
#include <string>
#include <vector>

#include "geometry/point.h"
#include "support/names.h"

// How a room is furnished, as a theme says it: "dais altar, rows chapel-pew, corners brazier 2".
namespace tenfoot {

struct Row;

enum class Pattern : std::uint8_t { Head, Dais, Flanks, Middle, Axis, Rows, Aisles, Walls, Corners, Strewn };

inline Names namesOf(Pattern) {
  static constexpr std::array<std::string_view, 10> names{"head", "dais",   "flanks", "middle",  "axis",
                                                          "rows", "aisles", "walls",  "corners", "strewn"};
  return names;
}

struct Furnishing {
  Pattern pattern = Pattern::Head;
  std::string symbol;
  // 0 for as many as fit.
  int most = 0;

  bool operator==(const Furnishing&) const = default;
};

using Arrangement = std::vector<Furnishing>;

// Side to side, front to back, and between one and the next in a row.
struct PieceSize {
  Length width = 0;
  Length depth = 0;
  Length gap = 0;
};

// Null for a symbol that assets/arrangements.json does not list.
const PieceSize* pieceSize(std::string_view symbol);

// By its name, or spelled out. Nothing if it is neither.
std::optional<Arrangement> readArrangement(std::string_view text);
std::string spelledOut(const Arrangement& arrangement);
// The row's own, or else the one that is named after its mark.
Arrangement arrangementOf(const Row& row);

}  // namespace tenfoot
