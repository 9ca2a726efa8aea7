#include "formats/exports.h"

#include "play/known_part.h"
#include "procedures/kilodungeon/chart.h"
#include "support/json_reader.h"
#include "support/text.h"
#include "tables/own/theme_file.h"

namespace tenfoot {
namespace {

// What an export is of, and how it is to look.
class Subject {
 public:
  Subject(const Dungeon& whole, std::string_view options) : whole_(whole) {
    readJson(options, [&](const JsonValue& json) {
      json.allowOnly({"floor", "player", "wholeMap", "style", "pixels", "bare"});
      floor = json.integerOr("floor", 1, limits::floors, 0);
      style = json.find("style") ? &styleNamed(json["style"].text()) : &styleOf(whole);
      pixels = json.integerOr("pixels", 1, limits::pixelsPerSquare, 0);
      bare = json.flag("bare");
      if (json.flag("player") || json.flag("wholeMap"))
        known_ = knownPart(whole, json.flag("wholeMap") ? Audience::PlayersWithMap : Audience::Players);
    });
    if (floor != 0 && !dungeon().hasFloor(floor))
      refuse("{} on floor {}", known_ ? "the players know of nothing" : "there is nothing", floor);
  }

  const Dungeon& dungeon() const { return known_ ? *known_ : whole_; }
  // For an export that leaves as pixels: any other would hold the whole of a picture.
  void lendPictures() {
    if (known_) known_->lender = &whole_;
  }
  bool forReferee() const { return known_ == nullptr; }
  int pictured() const { return floor == 0 ? dungeon().floors().front() : floor; }
  Sheet sheet() const {
    return drawSheet(dungeon(), pictured(), bare ? Margins::Bare : Margins::Lettered, style->ornate);
  }

  int floor = 0;
  const Style* style = nullptr;
  // 0 leaves it to the format.
  int pixels = 0;
  bool bare = false;

 private:
  const Dungeon& whole_;
  std::unique_ptr<Dungeon> known_;
};

// The most pixels to a square of so many feet that keep the picture within an area, and within a side's length.
int mostPixels(const Sheet& sheet, int squareFeet, int area, int side) {
  int pixels = limits::pixelsPerSquare;
  const auto across = [&](float feet) { return std::ceil(static_cast<double>(feet) * pixels / squareFeet); };
  while (pixels > 0 &&
         (across(sheet.size.x) * across(sheet.size.y) > area || across(std::max(sheet.size.x, sheet.size.y)) > side))
    --pixels;
  return pixels;
}

}  // namespace

std::string exportDungeon(const Dungeon& dungeon, std::string_view format, std::string_view options) {
  const Subject subject(dungeon, options);
  const Dungeon& source = subject.dungeon();
  switch (tagOf(format)) {
    case "json"_tag: return writeJson(source, subject.floor, writeVisits(dungeon, !subject.forReferee()));
    case "report"_tag: return writeReport(dungeon, 0, !subject.forReferee());
    case "markdown"_tag: return writeMarkdown(source, subject.floor);
    case "html"_tag: return writeBooklet(source, subject.floor, *subject.style, subject.forReferee());
    case "log"_tag: return writeLogCsv(source);
    case "svg"_tag:
      return writeSvg(subject.sheet(), *subject.style,
                      {source.header.name, subject.pixels == 0 ? SvgOptions().pixels : subject.pixels});
    case "chart"_tag:
    case "chart-html"_tag:
    case "theme"_tag: break;
    default:
      refuse(
          "there is no format {}; choose json, markdown, svg, png, html, uvtt, link, log, report, chart, chart-html or "
          "theme",
          excerpt(format));
  }
  if (!subject.forReferee()) refuse("the {} is the referee's alone, and has no form for players", format);
  if (format == "theme") return writeThemeFile(dungeon.ownTables(), dungeon.header.theme);
  const std::string& seed = kilodungeon::chartSeed(dungeon);
  return format == "chart" ? kilodungeon::chartCsv(seed) : writeChartPage(seed);
}

Picture exportPicture(const Dungeon& dungeon, std::string_view format, std::string_view options, CanvasSize canvas) {
  // Foundry's importer assumes this many, and Foundry takes no fewer than 20.
  constexpr int usualPixels = 100;
  constexpr int usualSide = 4096;
  const bool isUvtt = format == "uvtt";
  const int fewestUseful = isUvtt ? 20 : 4;
  const int squareFeet = isUvtt ? 5 : 10;
  const int area = isUvtt && canvas == CanvasSize::Large ? limits::tabletopPixels : limits::picturePixels;
  Subject subject(dungeon, options);
  subject.bare = subject.bare || isUvtt;
  subject.lendPictures();
  const Sheet sheet = subject.sheet();
  const int most = mostPixels(sheet, squareFeet, area, limits::pictureSide);
  const int usual = isUvtt ? most : mostPixels(sheet, squareFeet, area, usualSide);
  const int pixels = subject.pixels != 0 ? subject.pixels : std::clamp(usual, fewestUseful, usualPixels);
  if (pixels > most) {
    refuse("the picture would pass the limit of {} pixels, or {} on a side{}; {}", withCommas(area),
           withCommas(limits::pictureSide),
           isUvtt && most < fewestUseful ? ", even at the 20 to a square that Foundry needs" : "",
           most < fewestUseful ? "export this floor as SVG" : phrase("choose at most {} pixels to a square", most));
  }
  return {writeSvg(sheet, *subject.style, {subject.dungeon().header.name, pixels * 10 / squareFeet}),
          isUvtt ? writeUvtt(subject.dungeon(), subject.pictured(), sheet, pixels) : ""};
}

}  // namespace tenfoot
