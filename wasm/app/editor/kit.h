#pragma once

#include <string>

#include "dungeon/exit.h"
#include "editing/pen.h"

namespace tenfoot {

// The last two are for a picture.
enum class Tool : std::uint8_t { Move, Room, Corridor, Exit, Symbol, Erase, Pin, Scale };

// A kind of exit that the editor can add with one tap.
struct ExitChoice {
  std::string_view label;
  ExitKind kind = ExitKind::Door;
  bool secret = false;
  // Empty for one in a wall.
  std::string_view direction;
};

constexpr auto exitChoices = std::to_array<ExitChoice>({
    {"Door"},
    {"Secret door", ExitKind::Door, true},
    {"Archway", ExitKind::Arch},
    {"Opening", ExitKind::Open},
    {"Heavy door", ExitKind::HeavyDoor},
    {"Portcullis", ExitKind::Portcullis},
    {"Curtain", ExitKind::Curtain},
    {"Stairs down", ExitKind::Stairs, false, "down"},
    {"Stairs up", ExitKind::Stairs, false, "up"},
    {"Spiral down", ExitKind::Spiral, false, "down"},
    {"Spiral up", ExitKind::Spiral, false, "up"},
    {"Trap door", ExitKind::TrapDoor, false, "down"},
    {"Shaft", ExitKind::Shaft, false, "down"},
    {"Chimney", ExitKind::Chimney, false, "up"},
});

// The tool in hand, and what each is set to make.
struct Kit {
  Tool tool = Tool::Room;
  DrawnShape shape = DrawnShape::Rectangle;
  std::size_t exit = 0;
  std::string symbol = "statue";
  // The two taps that set a scale, or as many as there have been.
  std::vector<Point> marks;
};

}  // namespace tenfoot
