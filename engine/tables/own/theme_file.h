#pragma once

#include "tables/own/own_tables.h"

// A theme as one file that can be shared. docs/themes.md has the format.
namespace tenfoot {

struct ThemeFile {
  // The shipped theme that supplies what the file lacks; empty if it names none.
  std::string base;
  OwnTables own;
};

ThemeFile readThemeFile(const JsonValue& json);
ThemeFile readThemeText(std::string_view text);
// Empty if the text is some other kind of file.
std::optional<ThemeFile> themeFileIn(std::string_view text);

std::string writeThemeFile(const OwnTables& own, std::string_view base);

}  // namespace tenfoot
