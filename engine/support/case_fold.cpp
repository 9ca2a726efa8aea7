#include "support/case_fold.h"

#include <array>

#include "support/text.h"

namespace tenfoot {
namespace {

// From its first code point on, each letter's small form with no accent, as Unicode's canonical decomposition has it.
struct FoldedBlock {
  char32_t first;
  std::u16string_view letters;
};

// clang-format off
constexpr auto foldedBlocks = std::to_array<FoldedBlock>({
    {0xC0,
     u"aaaaaaæceeeeiiiidnooooo×ouuuuyþßaaaaaaæceeeeiiii"
     u"dnooooo÷ouuuuyþyaaaaaaccccccccddddeeeeeeeeeegggg"
     u"gggghhhhiiiiiiiiiiĳĳjjkkĸllllllllllnnnnnnŉŋŋoooo"
     u"ooœœrrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzſ"
     u"ƀɓƃƃƅƅɔƈƈɖɗƌƌƍǝəɛƒƒɠɣƕɩɨƙƙƚƛɯɲƞɵooƣƣƥƥʀƨƨʃƪƫƭƭʈu"
     u"uʊʋƴƴƶƶʒƹƹƺƻƽƽƾƿǀǁǂǃǆǆǆǉǉǉǌǌǌaaiioouuuuuuuuuuǝaa"
     u"aaææǥǥggkkooooʒʒjǳǳǳggƕƿnnaaææooaaaaeeeeiiiioooo"
     u"rrrruuuussttȝȝhh"},
    {0x386,
     u"α.εηι.ο.υωιαβγδεζηθικλμνξοπρ.στυφχψωιυαεηιυαβγδε"
     u"ζηθικλμνξοπρσστυφχψωιυουω"},
    {0x400,
     u"ееђгєѕііјљњћкиуџабвгдежзииклмнопрстуфхцчшщъыьэюя"
     u"абвгдежзииклмнопрстуфхцчшщъыьэюяееђгєѕііјљњћкиуџ"},
    {0x1E00,
     u"aabbbbbbccddddddddddeeeeeeeeeeffgghhhhhhhhhhiiii"
     u"kkkkkkllllllllmmmmmmnnnnnnnnoooooooopppprrrrrrrr"
     u"ssssssssssttttttttuuuuuuuuuuvvvvwwwwwwwwwwxxxxyy"
     u"zzzzzzhtwyẚſẜẝßẟaaaaaaaaaaaaaaaaaaaaaaaaeeeeeeee"
     u"eeeeeeeeiiiioooooooooooooooooooooooouuuuuuuuuuuu"
     u"uuyyyyyyyy"},
});
// clang-format on

// 0 for one that stays as it is.
char16_t plainLetter(char32_t character) {
  if (character == U'’') return u'\'';
  for (const auto& [first, letters] : foldedBlocks) {
    if (character >= first && character - first < letters.size()) return letters[character - first];
  }
  return 0;
}

}  // namespace

std::string folded(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t character = takeCharacter(text);
    const char16_t plain = plainLetter(character);
    const bool isAccent = character >= 0x300 && character <= 0x36F;
    if (plain == 0 || plain >= 0x800) {
      if (!isAccent) result += before.substr(0, before.size() - text.size());
    } else if (plain < 0x80) {
      result += static_cast<char>(plain);
    } else {
      result += {static_cast<char>(0xC0U | plain >> 6U), static_cast<char>(0x80U | (plain & 0x3FU))};
    }
  }
  return lowered(result);
}

}  // namespace tenfoot
