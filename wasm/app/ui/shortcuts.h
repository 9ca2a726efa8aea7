#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tenfoot {

enum class Shortcut : std::uint8_t {
  None,
  Close,
  Undo,
  Redo,
  North,
  South,
  East,
  West,
  ZoomIn,
  ZoomOut,
  Fit,
  FloorUp,
  FloorDown,
  Edit,
  Erase,
  Reveal,
  Players,
  LeavePlayers,
  Search,
  Menu,
  New,
  Library,
  Export,
  TextView,
  Help,
  Enter,
  // The other nine follow.
  Digit0,
};

constexpr Shortcut shortcutFor(int digit) { return static_cast<Shortcut>(static_cast<int>(Shortcut::Digit0) + digit); }
// Negative for any other key.
constexpr int digitOf(Shortcut key) { return static_cast<int>(key) - static_cast<int>(Shortcut::Digit0); }

struct KeyBinding {
  // As shell/page/input.ts names it.
  std::string_view key;
  Shortcut shortcut;
  // For the list of shortcuts; empty where the line before covers it.
  std::string_view keys;
  std::string_view meaning;
};

constexpr auto keyBindings = std::to_array<KeyBinding>({
    {"ArrowUp", Shortcut::North, "Arrows", "Move the map"},
    {"ArrowDown", Shortcut::South},
    {"ArrowRight", Shortcut::East},
    {"ArrowLeft", Shortcut::West},
    {"+", Shortcut::ZoomIn, "+  −", "Zoom in, or out"},
    {"=", Shortcut::ZoomIn},
    {"-", Shortcut::ZoomOut},
    {"f", Shortcut::Fit, "F", "Fit the floor to the window"},
    {"PageUp", Shortcut::FloorUp, "Page Up, Down", "The floor above, or below"},
    {"PageDown", Shortcut::FloorDown},
    {"Ctrl+z", Shortcut::Undo, "Ctrl Z", "Undo"},
    {"Ctrl+Shift+z", Shortcut::Redo, "Ctrl Shift Z", "Redo"},
    {"Ctrl+y", Shortcut::Redo},
    {"e", Shortcut::Edit, "E", "Edit the map"},
    {"Delete", Shortcut::Erase, "Delete", "In the editor, erase the room"},
    {"Backspace", Shortcut::Erase},
    {"r", Shortcut::Reveal, "R", "Reveal and hide rooms"},
    {"p", Shortcut::Players, "P", "Show the players"},
    {"Shift+r", Shortcut::LeavePlayers, "Shift R", "Back to the referee's screen"},
    {"/", Shortcut::Search, "/", "Search the key"},
    {"m", Shortcut::Menu, "M", "The menu"},
    {"n", Shortcut::New, "N", "A new dungeon"},
    {"l", Shortcut::Library, "L", "The library"},
    {"x", Shortcut::Export, "X", "Save or export"},
    {"t", Shortcut::TextView, "T", "The text view"},
    {"Enter", Shortcut::Enter, "0 to 9, Enter", "Give the face of a real die"},
    {"Escape", Shortcut::Close, "Esc", "Close a sheet, or the editor"},
    {"?", Shortcut::Help, "?", "This list"},
});

}  // namespace tenfoot
