#include "platform/canvas.h"

#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <cstring>

#include "support/text.h"

namespace tenfoot {
namespace {

constexpr std::int64_t mouse = -1;

SDL_Window* openWindow() {
  // By default SDL listens on the whole page, and would swallow what is typed into its fields.
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_MOUSE_AUTO_CAPTURE, "0");
  SDL_Init(SDL_INIT_VIDEO);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  return SDL_CreateWindow("Tenfoot", 0, 0, 640, 480,
                          SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}

// Every screen is laid out to fit this.
constexpr float narrowest = 320;

// In place of ImGui::NewFrame() and Render(), which would bring all the code of its windows into the download. Only its
// draw lists and fonts are used.
void beginDrawing() {
  ImGuiContext& context = *ImGui::GetCurrentContext();
  const ImGuiIO& io = context.IO;
  ImFontAtlasUpdateNewFrame(io.Fonts, ++context.FrameCount, true);
  ImDrawListSharedData& shared = context.DrawListSharedData;
  shared.FontAtlas = io.Fonts;
  ImFontAtlasUpdateDrawListsSharedData(io.Fonts);
  shared.ClipRectFullscreen = {0, 0, io.DisplaySize.x, io.DisplaySize.y};
  shared.CurveTessellationTol = context.Style.CurveTessellationTol;
  shared.SetCircleTessellationMaxError(context.Style.CircleTessellationMaxError);
  shared.InitialFlags =
      ImDrawListFlags_AntiAliasedLines | ImDrawListFlags_AntiAliasedLinesUseTex | ImDrawListFlags_AntiAliasedFill;
  // Left alone, ImGui draws its fonts in CSS pixels, and blurs edges by a whole one.
  shared.InitialFringeScale = 1 / io.DisplayFramebufferScale.x;
  for (ImFont* font : io.Fonts->Fonts) font->CurrentRasterizerDensity = io.DisplayFramebufferScale.x;
  ImGui::GetMainViewport()->Size = io.DisplaySize;
  ImGui::SetMouseCursor(ImGuiMouseCursor_Arrow);
}

void endDrawing() {
  const ImGuiIO& io = ImGui::GetIO();
  // The backend looks here for the textures that a lost context has taken.
  ImGui::GetPlatformIO().Textures = io.Fonts->TexList;
  for (ImTextureData* texture : io.Fonts->TexList) texture->RefCount = 1;
  ImDrawData data;
  data.AddDrawList(ImGui::GetBackgroundDrawList());
  data.DisplaySize = io.DisplaySize;
  data.FramebufferScale = io.DisplayFramebufferScale;
  data.Textures = &io.Fonts->TexList;
  ImGui_ImplOpenGL3_RenderDrawData(&data);

  static SDL_Cursor* const hand = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND);
  SDL_Cursor* const wanted = ImGui::GetMouseCursor() == ImGuiMouseCursor_Hand ? hand : SDL_GetDefaultCursor();
  if (wanted != SDL_GetCursor()) SDL_SetCursor(wanted);
}

}  // namespace

Canvas::Canvas() : window_(openWindow()) {
  if (SDL_GL_CreateContext(window_) == nullptr) refuse("WebGL 2 is not available");
  ImGui::CreateContext();
  ImGui_ImplOpenGL3_Init("#version 300 es");
}

ImFont* Canvas::addFont(const std::vector<std::string>& files) {
  ImFont* font = nullptr;
  for (const std::string& file : files) {
    ImFontConfig config;
    config.MergeMode = font != nullptr;
    // The atlas takes the memory over.
    void* bytes = std::memcpy(IM_ALLOC(file.size()), file.data(), file.size());
    font = ImGui::GetIO().Fonts->AddFontFromMemoryTTF(bytes, static_cast<int>(file.size()), 16, &config);
  }
  return font;
}

// The next frame makes the shaders and textures anew.
void Canvas::restoreGraphics() { ImGui_ImplOpenGL3_DestroyDeviceObjects(); }

void Canvas::takeEvents(Vec size, float zoom) {
  const auto at = [zoom](int x, int y) { return Vec{static_cast<float>(x) / zoom, static_cast<float>(y) / zoom}; };
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    const double time = event.common.timestamp / 1000.0;
    const auto finger = [&] { return Vec{event.tfinger.x * size.x, event.tfinger.y * size.y}; };
    switch (event.type) {
      case SDL_FINGERDOWN: gestures_.press(event.tfinger.fingerId, finger(), time); break;
      case SDL_FINGERMOTION: gestures_.move(event.tfinger.fingerId, finger(), time); break;
      case SDL_FINGERUP: gestures_.release(event.tfinger.fingerId, time); break;
      case SDL_MOUSEBUTTONDOWN:
        if (event.button.button == SDL_BUTTON_LEFT) gestures_.press(mouse, at(event.button.x, event.button.y), time);
        break;
      case SDL_MOUSEBUTTONUP: gestures_.release(mouse, time); break;
      case SDL_MOUSEMOTION:
        gestures_.hover(at(event.motion.x, event.motion.y));
        gestures_.move(mouse, at(event.motion.x, event.motion.y), time);
        break;
      case SDL_MOUSEWHEEL: gestures_.wheel(event.wheel.preciseY); break;

      default: break;
    }
  }
}

void Canvas::frame(float textSize, const std::function<void(const Input&, float zoom)>& draw) {
  ImGui_ImplOpenGL3_NewFrame();
  SDL_Point size;
  SDL_Point pixels;
  SDL_GetWindowSize(window_, &size.x, &size.y);
  SDL_GL_GetDrawableSize(window_, &pixels.x, &pixels.y);
  const Vec whole{static_cast<float>(std::max(1, size.x)), static_cast<float>(std::max(1, size.y))};
  const float zoom = std::clamp(std::min(whole.x, whole.y) / narrowest, 1.0F, textSize);
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {whole.x / zoom, whole.y / zoom};
  io.DisplayFramebufferScale = {static_cast<float>(std::max(1, pixels.x)) / whole.x * zoom,
                                static_cast<float>(std::max(1, pixels.y)) / whole.y * zoom};
  takeEvents({io.DisplaySize.x, io.DisplaySize.y}, zoom);
  beginDrawing();
  draw(gestures_.take(), zoom);
  endDrawing();
}

}  // namespace tenfoot
