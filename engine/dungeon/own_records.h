#pragma once

#include <string>

#include "dungeon/ids.h"

// What a referee brings to a dungeon from outside.
namespace tenfoot {

// Its text is read only when it is rolled, so a save opens whatever a later Tenfoot makes of that.
struct OwnProcedure {
  // What commands call it. It comes from the text, and so is the same in every dungeon.
  std::string key;
  std::string name;
  std::string author;
  std::string text;

  bool operator==(const OwnProcedure&) const = default;
};

// What such a procedure remembers from one exit to the next.
struct Carried {
  // Its last result, whose row counts from 1.
  int chart = 0;
  int row = 0;
  // How many more results are caves.
  int caves = 0;
  // Since its rule for every so many last came up.
  int rolls = 0;
  SpaceId goal = SpaceId::None;

  bool operator==(const Carried&) const = default;
};

// The scan or photograph under a floor. Where it lies is in the header, so that moving it does not store it again.
struct Scan {
  // "image/png"
  std::string type;
  // The file as it was given, in Base64.
  std::string data;
  // In pixels, as it is shown.
  int width = 0;
  int height = 0;
  // Tells one from another without reading either.
  int checksum = 0;

  bool operator==(const Scan&) const = default;
};

constexpr ScanId scanOf(int floor) { return static_cast<ScanId>(floor); }

}  // namespace tenfoot
