#pragma once

#include <string>

#include "formats/save.h"

// The page that hosts the app. shell/page/bridge.ts says what each call means.
namespace tenfoot::host {

std::string newSeed();
const std::string& icon(const std::string& name);
void showFields(const std::string& json);
void chooseDark(bool dark);
void saveFile(const std::string& name, const std::string& type, const std::string& text);

// As a PNG or, if it has walls, as Universal VTT.
void savePicture(const std::string& name, const std::string& svg, const std::string& uvtt);

enum class Errand : std::uint8_t {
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
void ask(Errand errand);

void beginDungeon();
void putRecord(const Record& record);
void commit(const std::string& name, const std::string& summary);

enum class LibraryAction : std::uint8_t { Open, Duplicate, Download, Delete, Restore };
void library(LibraryAction action, const std::string& id);

}  // namespace tenfoot::host
