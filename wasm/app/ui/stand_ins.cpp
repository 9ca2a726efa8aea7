#include "ui/stand_ins.h"

// Dear ImGui declares its interface for font loaders here.
#include <imgui_internal.h>

#include "host.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// As shell/page/stand-ins.ts has it. None of our fonts has a letter from here on.
constexpr char32_t firstStandIn = 0x3400;
// Dear ImGui sizes a font by its whole line.
constexpr float linePerEm = 1.42F;

bool loadStandIn(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void* /*data*/, ImWchar character,
                 ImFontGlyph* glyph, float* advance) {
  if (character < firstStandIn) return false;
  const float density = baked->RasterizerDensity;
  const host::Glyph drawn = host::drawStandIn(character, baked->Size * density / linePerEm, source->FontNo != 0);
  if (advance != nullptr) {
    *advance = drawn.advance / density;
    return true;
  }
  glyph->Codepoint = character;
  glyph->AdvanceX = drawn.advance / density;
  const ImFontAtlasRectId place =
      drawn.rgba.empty() ? ImFontAtlasRectId_Invalid : ImFontAtlasPackAddRect(atlas, drawn.width, drawn.height);
  if (place == ImFontAtlasRectId_Invalid) return true;
  glyph->X0 = static_cast<float>(drawn.left) / density;
  glyph->Y0 = static_cast<float>(drawn.top) / density + std::round(baked->Ascent);
  glyph->X1 = glyph->X0 + static_cast<float>(drawn.width) / density;
  glyph->Y1 = glyph->Y0 + static_cast<float>(drawn.height) / density;
  glyph->Visible = true;
  glyph->Colored = drawn.coloured;
  glyph->PackId = place;
  ImFontAtlasBakedSetFontGlyphBitmap(atlas, baked, source, glyph, ImFontAtlasPackGetRect(atlas, place),
                                     reinterpret_cast<const unsigned char*>(drawn.rgba.data()), ImTextureFormat_RGBA32,
                                     drawn.width * 4);
  return true;
}

}  // namespace

void addStandIns(bool bold) {
  static ImFontLoader loader;
  loader.FontBakedLoadGlyph = loadStandIn;
  ImFontConfig config;
  config.MergeMode = true;
  config.FontLoader = &loader;
  config.FontNo = bold ? 1 : 0;
  ImGui::GetIO().Fonts->AddFont(&config);
}

std::string_view drawable(ImFont& font, std::string_view text) {
  constexpr std::size_t mostKept = 500;
  std::string missing;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view before = rest;
    const char32_t character = takeCharacter(rest);
    if (character >= firstStandIn || (character >= 0x80 && !font.IsGlyphInFont(static_cast<ImWchar>(character))))
      missing += before.substr(0, before.size() - rest.size());
  }
  if (missing.empty()) return text;
  static std::map<std::pair<const ImFont*, std::string>, std::string> known;
  if (known.size() > mostKept) known.clear();
  const auto [entry, isNew] = known.try_emplace({&font, std::string(text)});
  if (isNew) entry->second = host::withStandIns(text, missing);
  return entry->second;
}

}  // namespace tenfoot
