#pragma once

#include <cstddef>

namespace tenfoot::limits {

constexpr int rooms = 100'000;
constexpr int floors = 100;
constexpr int level = 100;
// In one thing of a space's contents.
constexpr int monsters = 10'000;
constexpr int gold = 1'000'000'000;
constexpr int turns = 1'000'000;
constexpr int visits = 100'000;
constexpr std::size_t characters = 30;
constexpr std::size_t timers = 20;
constexpr int xp = 1'000'000'000;
constexpr int ids = 4'000'000;
constexpr int contentIds = 900'000'000;
constexpr std::size_t megabyte = std::size_t{1024} * 1024;
constexpr std::size_t saveBytes = 512 * megabyte;
constexpr std::size_t tableBytes = 5 * megabyte;
constexpr std::size_t procedureBytes = megabyte;
constexpr int rollsForAnExit = 1'000;
constexpr std::size_t ownProcedures = 50;
constexpr std::size_t scanBytes = 25 * megabyte;
constexpr std::size_t keyBytes = megabyte;
constexpr int scanPixels = 50'000'000;
constexpr std::size_t importBytes = 20 * megabyte;
// With its picture in Base64.
constexpr std::size_t tabletopBytes = 40 * megabyte;
constexpr std::size_t importedSquares = 250'000;
constexpr std::size_t tableRows = 10'000;
constexpr std::size_t tables = 1'000;
constexpr std::size_t columns = 200;
constexpr int jsonDepth = 64;
constexpr int tableDepth = 16;
constexpr int dice = 1'000;
constexpr std::size_t droppedDice = 100;
constexpr int sides = 10'000;
constexpr std::size_t nameCharacters = 200;
constexpr std::size_t noteCharacters = 100'000;
constexpr std::size_t undoSteps = 100;
// A larger canvas comes out blank on iOS.
constexpr int picturePixels = 4096 * 4096;
// Elsewhere, for a virtual tabletop. Firefox's canvas has been limited to 124 million.
constexpr int tabletopPixels = 120'000'000;
constexpr int pictureSide = 16'384;
constexpr int pixelsPerSquare = 1'000;
// In feet: how far a map reaches from its origin, and how large one space may be.
constexpr int mapReach = 1'000'000;
constexpr int spaceSize = 5'000;
constexpr int drawnSize = 2'000;
constexpr std::size_t corners = 2'000;

}  // namespace tenfoot::limits
