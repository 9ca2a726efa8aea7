#pragma once

#include "ui/ui.h"

namespace tenfoot {

enum class Emphasis : std::uint8_t { Plain, Primary };

bool button(Ui& ui, const std::string& id, const Rect& rect, const std::string& icon, std::string_view label,
            Emphasis emphasis = Emphasis::Plain);
bool iconButton(Ui& ui, const std::string& id, const Rect& rect, const std::string& icon, bool enabled = true);
// An icon over a word, as in a bar of tabs.
bool barButton(Ui& ui, const std::string& id, const Rect& rect, const std::string& icon, std::string_view label,
               Colour colour);

struct RowLook {
  std::string icon;
  std::string title;
  std::string detail;
  bool marked = false;
};
// `usual` at the ordinary text size, and more where enlarged text must wrap in a row of this width.
float rowHeight(Ui& ui, float width, const RowLook& look, float usual);
void drawRow(Ui& ui, Rect rect, const RowLook& look);
bool row(Ui& ui, Column& column, const std::string& id, const RowLook& look);

void sectionTitle(Ui& ui, Column& column, std::string_view text);

// A line or two of explanation.
void hint(Ui& ui, Column& column, std::string_view text);

// A row of a dice table.
void tableRow(Ui& ui, Column& column, std::string_view roll, std::string_view text, std::string_view detail);

struct Option {
  std::string value;
  std::string label;
};
std::vector<Option> optionsOf(const std::vector<std::string>& values);
// Buttons as wide as their labels, on as many lines as they need.
class ButtonFlow {
 public:
  ButtonFlow(Ui& ui, Column& column) : ui_(ui), column_(column) {}
  bool add(const std::string& id, std::string_view label, Emphasis emphasis = Emphasis::Plain, float padding = 28);

 private:
  Ui& ui_;
  Column& column_;
  Rect line_;
};

// A figure between a minus and a plus. Returns -1 or 1 if one of those was tapped.
int counter(Ui& ui, Rect& line, const std::string& id, std::string_view figure);

// Each says whether it changed the value.
bool chips(Ui& ui, Column& column, const std::string& id, const std::vector<Option>& options, std::string& value);
bool toggle(Ui& ui, Column& column, const std::string& id, std::string_view label, bool& on);
// The same, for a value that is "on" or "off".
bool toggle(Ui& ui, Column& column, const std::string& id, std::string_view label, std::string& value);
bool stepper(Ui& ui, Column& column, const std::string& id, std::string_view label, std::string& value, int least,
             int most, int step = 1);

}  // namespace tenfoot
