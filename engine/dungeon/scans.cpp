#include "dungeon/scans.h"

#include "support/tag.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// -1 if it is no digit of Base64.
constexpr int sextetOf(char digit) {
  if (digit >= 'A' && digit <= 'Z') return digit - 'A';
  if (digit >= 'a' && digit <= 'z') return digit - 'a' + 26;
  if (digit >= '0' && digit <= '9') return digit - '0' + 52;
  return digit == '+' ? 62 : digit == '/' ? 63 : -1;
}

// A file's bytes, read in place. Those past its end are 0.
class PictureFile {
 public:
  explicit PictureFile(std::string_view digits) : digits_(digits) {}

  std::size_t size() const { return digits_.size() * 3 / 4; }

  std::uint32_t number(std::size_t at, std::size_t bytes, bool isLowFirst = false) const {
    std::uint32_t value = 0;
    for (std::size_t next = 0; next < bytes; ++next)
      value = value << 8U | byte(at + (isLowFirst ? bytes - 1 - next : next));
    return value;
  }

  bool has(std::size_t at, std::string_view signature) const {
    return std::ranges::all_of(signature,
                               [&](char wanted) { return byte(at++) == static_cast<unsigned char>(wanted); });
  }

 private:
  std::uint32_t byte(std::size_t at) const {
    if (at >= size()) return 0;
    const std::size_t digit = at / 3 * 4 + at % 3;
    const auto pair = static_cast<std::uint32_t>(sextetOf(digits_[digit]) * 64 + sextetOf(digits_[digit + 1]));
    return pair >> (4 - 2 * (at % 3)) & 0xffU;
  }

  std::string_view digits_;
};

using Pixels = std::pair<std::uint32_t, std::uint32_t>;

// A camera stores a photograph as its sensor lay, and says in Exif's tag 0x112 how to turn it.
bool liesOnItsSide(const PictureFile& file, std::size_t tiff) {
  const bool isLowFirst = file.has(tiff, "II");
  const std::size_t directory = tiff + file.number(tiff + 4, 4, isLowFirst);
  for (std::size_t entry = 0; entry < std::min(file.number(directory, 2, isLowFirst), 200U); ++entry) {
    const std::size_t at = directory + 2 + 12 * entry;
    if (file.number(at, 2, isLowFirst) == 0x112) return file.number(at + 8, 2, isLowFirst) > 4;
  }
  return false;
}

Pixels sizeOfJpeg(const PictureFile& file) {
  bool isTurned = false;
  for (std::size_t at = 2; file.number(at, 1) == 0xff;) {
    const std::uint32_t marker = file.number(at + 1, 1);
    if (marker == 0xe1 && file.has(at + 4, "Exif")) isTurned = liesOnItsSide(file, at + 10);
    if (marker >= 0xc0 && marker <= 0xc2)
      return {file.number(at + (isTurned ? 5 : 7), 2), file.number(at + (isTurned ? 7 : 5), 2)};
    at += marker == 0xff ? 1 : 2 + file.number(at + 2, 2);
  }
  return {};
}

Pixels sizeOfWebp(const PictureFile& file) {
  constexpr std::uint32_t fourteenBits = 0x3fff;
  if (file.has(12, "VP8X")) return {file.number(24, 3, true) + 1, file.number(27, 3, true) + 1};
  if (file.has(12, "VP8 ")) return {file.number(26, 2, true) & fourteenBits, file.number(28, 2, true) & fourteenBits};
  const std::uint32_t both = file.number(21, 4, true);
  return file.has(12, "VP8L") ? Pixels((both & fourteenBits) + 1, (both >> 14U & fourteenBits) + 1) : Pixels();
}

}  // namespace

Scan readScan(std::string base64) {
  if (base64.starts_with("data:")) base64.erase(0, base64.find(',') + 1);
  std::erase_if(base64, [](char letter) { return letter == '\n' || letter == '\r'; });
  const std::string_view digits = std::string_view(base64).substr(0, base64.find_last_not_of('=') + 1);
  const PictureFile file(digits);
  if (file.size() > limits::scanBytes)
    refuse("the picture is larger than the limit of {} MB", limits::scanBytes / limits::megabyte);
  // Nothing else may get into the markup that it is shown by.
  if (std::ranges::any_of(digits, [](char digit) { return sextetOf(digit) < 0; }))
    refuse("the picture is not in Base64");

  const std::string_view kind = file.has(0, "\x89PNG")    ? "png"
                                : file.has(0, "\xff\xd8") ? "jpeg"
                                : file.has(8, "WEBP")     ? "webp"
                                                          : "";
  if (kind.empty()) refuse("the picture is not a PNG, a JPEG or a WebP file");
  const auto [width, height] = kind == "png"    ? Pixels(file.number(16, 4), file.number(20, 4))
                               : kind == "jpeg" ? sizeOfJpeg(file)
                                                : sizeOfWebp(file);
  if (width == 0 || height == 0) refuse("the picture is damaged");
  if (std::uint64_t{width} * height > limits::scanPixels)
    refuse("the picture has more than the limit of {} pixels", withCommas(limits::scanPixels));
  const auto checksum = static_cast<int>(static_cast<std::uint64_t>(tagOf(digits)) % 1'000'000'007);
  return {phrase("image/{}", kind), std::move(base64), static_cast<int>(width), static_cast<int>(height), checksum};
}

std::optional<Underlay> underlayOf(const Dungeon& dungeon, int floor) {
  const Dungeon& owner = dungeon.lender != nullptr ? *dungeon.lender : dungeon;
  const Scan* scan = owner.find(scanOf(floor));
  if (scan == nullptr || floor > std::ssize(owner.header.floors)) return std::nullopt;
  const Box& box = owner.header.floors[floor - 1].picture;
  if (box.width() <= 0 || box.height() <= 0) return std::nullopt;
  return Underlay{scan, box, &owner != &dungeon};
}

bool hasPictures(const Dungeon& dungeon) { return !dungeon.idsFrom(ScanId{}).empty(); }

}  // namespace tenfoot
