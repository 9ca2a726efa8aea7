#include "tables/furnishing.h"

#include <cmath>
#include <map>

#include "support/assets.h"
#include "support/json_reader.h"
#include "support/text.h"
#include "tables/table.h"

namespace tenfoot {

namespace {

struct Furniture {
  std::map<std::string, PieceSize, std::less<>> pieces;
  std::map<std::string, std::string, std::less<>> arrangements;
};

const Furniture& shippedFurniture() {
  static const Furniture furniture = [] {
    Furniture read;
    readJson(asset("arrangements.json"), [&](const JsonValue& json) {
      for (const auto& [symbol, size] : json["pieces"].members()) {
        const auto length = [numbers = size.items()](int at) {
          return static_cast<Length>(std::lround(numbers[at].number() * foot));
        };
        read.pieces[symbol] = {length(0), length(1), length(2)};
      }
      for (const auto& [name, text] : json["arrangements"].members()) read.arrangements[name] = text.text();
    });
    return read;
  }();
  return furniture;
}

std::optional<Furnishing> readFurnishing(std::string_view text) {
  std::vector<std::string_view> words = split(trimmed(text), ' ');
  std::erase(words, "");
  if (words.size() < 2 || words.size() > 3 || pieceSize(words[1]) == nullptr) return std::nullopt;
  const auto pattern = named<Pattern>(words[0]);
  const auto most = words.size() == 3 ? parseInteger(words[2]) : 0;
  if (!pattern || !most || *most < 0) return std::nullopt;
  return Furnishing{*pattern, std::string(words[1]), *most};
}

}  // namespace

const PieceSize* pieceSize(std::string_view symbol) {
  const auto found = shippedFurniture().pieces.find(symbol);
  return found == shippedFurniture().pieces.end() ? nullptr : &found->second;
}

std::optional<Arrangement> readArrangement(std::string_view text) {
  constexpr std::size_t mostParts = 12;
  std::string spelling = lowered(trimmed(text));
  const auto& shipped = shippedFurniture().arrangements;
  if (const auto found = shipped.find(spelling); found != shipped.end()) spelling = found->second;
  Arrangement arrangement;
  for (const std::string_view part : split(spelling, ',')) {
    auto furnishing = readFurnishing(part);
    if (!furnishing || arrangement.size() == mostParts) return std::nullopt;
    arrangement.push_back(std::move(*furnishing));
  }
  return arrangement.empty() ? std::nullopt : std::optional(arrangement);
}

std::string spelledOut(const Arrangement& arrangement) {
  std::vector<std::string> parts;
  for (const auto& [pattern, symbol, most] : arrangement)
    parts.push_back(phrase("{} {}{}", nameOf(pattern), symbol, most == 0 ? "" : phrase(" {}", most)));
  return joined(parts, ", ");
}

Arrangement arrangementOf(const Row& row) {
  if (auto own = readArrangement(row.field("arrangement"))) return *own;
  const std::string_view mark = row.field("mark");
  if (auto usual = readArrangement(mark)) return *usual;
  return pieceSize(mark) == nullptr ? Arrangement() : Arrangement{{Pattern::Strewn, std::string(mark), 1}};
}

}  // namespace tenfoot
