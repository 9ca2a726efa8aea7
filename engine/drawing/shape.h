#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "geometry/span.h"

// A drawing is a list of shapes, in feet. The app and the SVG export both paint it.
namespace tenfoot {

struct Vec {
  float x = 0;
  float y = 0;

  constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  constexpr Vec operator*(float factor) const { return {x * factor, y * factor}; }
  constexpr float dot(Vec other) const { return x * other.x + y * other.y; }
  // A quarter turn clockwise.
  constexpr Vec turnedRight() const { return {-y, x}; }
  float length() const { return std::sqrt(dot(*this)); }
  Vec unit() const { return *this * (1 / length()); }
};

constexpr Vec inFeet(Point point) { return {static_cast<float>(point.x) / foot, static_cast<float>(point.y) / foot}; }
inline Point toPoint(Vec place) {
  return {static_cast<Length>(std::lround(place.x * foot)), static_cast<Length>(std::lround(place.y * foot))};
}

inline std::vector<Vec> inFeet(const Polygon& polygon) {
  std::vector<Vec> points;
  points.reserve(polygon.size());
  for (const Point corner : polygon) points.push_back(inFeet(corner));
  return points;
}

// In the order in which they are painted.
enum class Layer : std::uint8_t {
  Halo,
  Hatching,
  Floor,
  Shadow,
  Paving,
  Grid,
  Rubble,
  Water,
  Terrain,
  Symbols,
  Signs,
  Walls,
  Doors,
  Labels,
  Margins
};
constexpr int layerCount = 15;

enum class Ink : std::uint8_t { Rock, Halo, Floor, Shadow, Grid, Line, Faint, Water, Ripple, Depths, Accent };

enum class ShapeForm : std::uint8_t {
  // A simple polygon, clockwise.
  Fill,
  Line,
  Loop,
  // Separate strokes, a pair of points each.
  Dashes,
  // Centred on its one point.
  Text,
  // Plainer text, that starts at its one point.
  Caption,
  // The same, centred.
  Story,
};

struct Shape {
  Layer layer = Layer::Symbols;
  ShapeForm form = ShapeForm::Line;
  Ink ink = Ink::Line;
  // The width of a line, or the height of text.
  float size = 0;
  std::vector<Vec> points;
  std::string text;
};

using Shapes = std::vector<Shape>;

namespace stroke {
constexpr float wall = 1.25F;
constexpr float door = 0.5F;
constexpr float symbol = 0.36F;
constexpr float fine = 0.22F;
}  // namespace stroke

}  // namespace tenfoot
