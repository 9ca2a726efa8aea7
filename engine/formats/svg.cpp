#include <cmath>
#include <map>

#include "drawing/map.h"
#include "drawing/palette.h"
#include "formats/exports.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// Hatching is most of a picture's size, and is lost to the eye on a larger map than this.
constexpr std::size_t mostSpacesToHatch = 1500;
constexpr float pixelsPerFoot = 3;

std::string escaped(std::string_view text) {
  std::string out;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    // XML has no way to write control characters, U+FFFE or U+FFFF.
    if (text.substr(at).starts_with("\uFFFE") || text.substr(at).starts_with("\uFFFF")) {
      at += 2;
    } else if (std::string_view("<>&\"").contains(letter)) {
      out += phrase("&#{};", static_cast<int>(letter));
    } else {
      out += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
  }
  return out;
}

double rounded(float value) { return std::round(static_cast<double>(value) * 100) / 100; }

std::string colour(Ink ink) { return phrase("#{:06x}", paperPalette[ink]); }

void appendPath(std::string& path, const Shape& shape) {
  for (std::size_t at = 0; at < shape.points.size(); ++at) {
    const bool moves = shape.form == Form::Dashes ? at % 2 == 0 : at == 0;
    path += phrase("{}{} {}", moves ? 'M' : 'L', rounded(shape.points[at].x), rounded(shape.points[at].y));
  }
  if (shape.form == Form::Fill || shape.form == Form::Loop) path += 'Z';
}

// Neighbouring shapes that are painted alike share one path, which also hides the seams between floors.
void writeShapes(std::string& out, const std::vector<Shape>& shapes) {
  for (std::size_t at = 0; at < shapes.size();) {
    const Shape& first = shapes[at];
    if (first.form == Form::Text) {
      out += phrase(R"(<text x="{}" y="{}" font-size="{}" fill="{}">{}</text>)", rounded(first.points[0].x),
                    rounded(first.points[0].y + first.size * 0.34F), rounded(first.size), colour(first.ink),
                    escaped(first.text));
      ++at;
    } else {
      std::string path;
      const auto alike = [&](const Shape& other) {
        return other.form == first.form && other.ink == first.ink && other.size == first.size;
      };
      for (; at < shapes.size() && alike(shapes[at]); ++at) appendPath(path, shapes[at]);
      out += first.form == Form::Fill ? phrase(R"(<path fill="{}" d="{}"/>)", colour(first.ink), path)
                                      : phrase(R"(<path fill="none" stroke="{}" stroke-width="{}" d="{}"/>)",
                                               colour(first.ink), rounded(first.size), path);
    }
    out += '\n';
  }
}

}  // namespace

std::string writeSvg(const Dungeon& dungeon, int floor) {
  const std::vector<SpaceId> spaces = dungeon.spacesOn(floor);
  Sheet sheet = drawSheet(dungeon, floor);
  std::vector<Shape> shapes;
  for (const SpaceId id : spaces) {
    std::ranges::move(drawSpace(dungeon, id), std::back_inserter(shapes));
    if (spaces.size() <= mostSpacesToHatch) shapes.push_back(drawHatching(dungeon[id]));
    for (const ExitId exit : dungeon.exitsOf(id)) {
      if (dungeon[exit].unexplored()) std::ranges::move(drawUnexplored(dungeon[exit]), std::back_inserter(shapes));
    }
  }
  std::ranges::move(sheet.shapes, std::back_inserter(shapes));
  std::ranges::stable_sort(shapes, {}, &Shape::layer);

  const double left = rounded(sheet.corner.x);
  const double top = rounded(sheet.corner.y);
  std::string out = phrase(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="{0} {1} {2} {3}" width="{4}" height="{5}" stroke-linecap="round" )"
      R"(stroke-linejoin="round" font-family="Alegreya, Georgia, serif" font-weight="bold" text-anchor="middle">)"
      "\n<title>{6}</title>\n"
      R"(<rect x="{0}" y="{1}" width="{2}" height="{3}" fill="{7}"/>)"
      "\n",
      left, top, rounded(sheet.size.x), rounded(sheet.size.y), std::ceil(sheet.size.x * pixelsPerFoot),
      std::ceil(sheet.size.y * pixelsPerFoot), escaped(dungeon.header.name), colour(Ink::Rock));
  writeShapes(out, shapes);
  return out + "</svg>\n";
}

}  // namespace tenfoot
