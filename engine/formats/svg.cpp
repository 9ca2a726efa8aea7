#include <cmath>
#include <map>

#include "drawing/map.h"
#include "formats/exports.h"
#include "formats/markup.h"
#include "support/text.h"

namespace tenfoot {
namespace {

double rounded(float value) { return std::round(static_cast<double>(value) * 100) / 100; }

std::string colour(std::uint32_t rgb) { return phrase("#{:06x}", rgb); }

void appendPath(std::string& path, const Shape& shape) {
  for (std::size_t at = 0; at < shape.points.size(); ++at) {
    const bool moves = shape.form == ShapeForm::Dashes ? at % 2 == 0 : at == 0;
    path += phrase("{}{} {}", moves ? 'M' : 'L', rounded(shape.points[at].x), rounded(shape.points[at].y));
  }
  if (shape.form == ShapeForm::Fill || shape.form == ShapeForm::Loop) path += 'Z';
}

std::string penOf(const Shape& shape, const Style& style) {
  const std::string ink = colour(shape.layer == Layer::Margins ? style.lettering : style.day[shape.ink]);
  if (shape.form == ShapeForm::Fill) return phrase(R"(fill="{}")", ink);
  // The title is in the root's face. Figures and captions are in a plainer one, as they are on screen.
  const bool isTitle = shape.layer == Layer::Margins && shape.form == ShapeForm::Text;
  if (shape.form >= ShapeForm::Text) {
    return phrase(R"(fill="{}" font-size="{}"{}{})", ink, rounded(shape.size),
                  isTitle ? "" : R"( font-family="'Source Sans 3', Helvetica, Arial, sans-serif")",
                  shape.form == ShapeForm::Caption ? ""
                  : shape.form == ShapeForm::Text  ? R"( font-weight="bold" text-anchor="middle")"
                                                   : R"( text-anchor="middle")");
  }
  const bool dotted = shape.layer == Layer::Grid && style.ornate;
  // Round ends, on the many thousand strokes of the hatching, would be half the work of drawing the map.
  return phrase(R"(fill="none" stroke="{}" stroke-width="{}"{}{})", ink, rounded(dotted ? gridDotSize : shape.size),
                dotted ? phrase(R"( stroke-dasharray="0.001 {:.4f}")", gridDotPitch - 0.001) : "",
                shape.layer == Layer::Hatching ? R"( stroke-linecap="square")" : "");
}

// Neighbouring shapes that are painted alike share one path, which also hides the seams between floors.
void writeShapes(std::string& out, const Shapes& shapes, const Style& style) {
  for (auto shape = shapes.begin(); shape != shapes.end();) {
    const Shape& first = *shape;
    if (first.form >= ShapeForm::Text) {
      out += phrase("<text x=\"{}\" y=\"{}\" {}>{}</text>\n", rounded(first.points[0].x),
                    rounded(first.points[0].y + first.size * 0.34F), penOf(first, style), escaped(first.text));
      ++shape;
      continue;
    }
    std::string path;
    const auto kindOf = [](const Shape& any) { return std::tuple(any.layer, any.form, any.ink, any.size); };
    for (; shape != shapes.end() && kindOf(*shape) == kindOf(first); ++shape) appendPath(path, *shape);
    if (style.shows(first.layer) && !path.empty()) out += phrase("<path {} d=\"{}\"/>\n", penOf(first, style), path);
  }
}

// A masked one is all there in the markup, so that is only for making pixels of.
void writeUnderlay(std::string& out, const Underlay& underlay, const std::vector<Polygon>& windows) {
  if (underlay.isMasked) {
    if (windows.empty()) return;
    out += R"(<clipPath id="seen"><path d=")";
    for (const Polygon& window : windows) appendPath(out, {.form = ShapeForm::Fill, .points = inFeet(window)});
    out += R"("/></clipPath>)";
  }
  const Vec corner = inFeet({underlay.box.left, underlay.box.top});
  const Vec size = inFeet({underlay.box.width(), underlay.box.height()});
  out += phrase(R"(<image x="{}" y="{}" width="{}" height="{}" preserveAspectRatio="none"{} href="data:{};base64,)",
                rounded(corner.x), rounded(corner.y), rounded(size.x), rounded(size.y),
                underlay.isMasked ? " clip-path=\"url(#seen)\"" : "", underlay.scan->type);
  out.append(underlay.scan->data) += "\"/>\n";
}

}  // namespace

std::string writeSvg(const Sheet& sheet, const Style& style, const SvgOptions& options) {
  const auto pixelsIn = [&](float feet) { return std::ceil(static_cast<double>(feet) * options.pixels / 10); };
  std::string out = phrase(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="{0} {1} {2} {3}" width="{4}" height="{5}" stroke-linecap="round" )"
      R"(stroke-linejoin="round" font-family="Alegreya, Georgia, serif">)"
      "\n<title>{6}</title>\n"
      R"(<rect x="{0}" y="{1}" width="{2}" height="{3}" fill="{7}"/>)"
      "\n",
      rounded(sheet.corner.x), rounded(sheet.corner.y), rounded(sheet.size.x), rounded(sheet.size.y),
      pixelsIn(sheet.size.x), pixelsIn(sheet.size.y), escaped(options.title), colour(style.day[Ink::Rock]));
  if (!options.id.empty()) out += phrase(R"(<g id="{}" stroke-linecap="round" stroke-linejoin="round">)", options.id);
  if (sheet.underlay) writeUnderlay(out, *sheet.underlay, sheet.windows);
  writeShapes(out, sheet.shapes, style);
  if (!options.id.empty()) out += "</g>";
  return out + options.overlay + "</svg>\n";
}

}  // namespace tenfoot
