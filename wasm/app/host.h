#pragma once

#include <string>

#include "formats/save.h"

// The page that hosts the app. shell/page/bridge.ts says what each call means.
namespace tenfoot::host {

double milliseconds();
std::string newSeed();
// The settings that a new dungeon starts with, as JSON; empty if none have been kept.
std::string recallUsualSettings();
void keepUsualSettings(const std::string& json);
const std::string& icon(const std::string& name);
void showFields(const std::string& json);
std::string recallForm(const std::string& address);
void keepForm(const std::string& address, const std::string& json);

std::string withStandIns(std::string_view text, const std::string& missing);
struct Glyph {
  // In pixels, from the pen's place on the baseline.
  float advance = 0;
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  bool coloured = false;
  std::string rgba;
};
Glyph drawStandIn(int character, float pixels, bool bold);

void chooseDark(bool dark);
void copyText(const std::string& text);
void saveFile(const std::string& name, const std::string& type, const std::string& text);

bool hasLargeCanvas();
// As a PNG or, if it has walls, as Universal VTT.
void savePicture(const std::string& name, const std::string& svg, const std::string& uvtt);

// Has the page decode it, which takes some frames.
void decodeScan(const Scan& scan);
// Into the texture that is bound. False until it has been decoded.
bool uploadScan(const Scan& scan);

enum class PageRequest : std::uint8_t {
  TextView,
  Share,
  Embed,
  SecondWindow,
  ToggleAwake,
  BackUp,
  Persist,
  Update,
  RollAgain,
  Leave
};
void ask(PageRequest pageRequest);

void beginDungeon();
void putRecord(const Record& record);
void commit(const std::string& name, const std::string& summary);

// Beside the dungeons in the library: see Kept.
void keep(std::string_view kind, const std::string& name, const std::string& text, const std::string& replacing = "");
void forget(std::string_view kind, const std::string& name);

enum class LibraryAction : std::uint8_t { Open, Duplicate, Download, Delete, Restore, Erase };
void library(LibraryAction action, const std::string& id);

}  // namespace tenfoot::host
