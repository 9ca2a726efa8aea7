#include "platform/canvas.h"

#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl2.h>

#include <cstring>

#include "support/text.h"

namespace tenfoot {
namespace {

constexpr std::int64_t mouse = -1;

SDL_Window* openWindow() {
  // By default SDL listens on the whole page, and would swallow what is typed into its fields.
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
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

}  // namespace

Canvas::Canvas() : window_(openWindow()) {
  SDL_GLContext context = SDL_GL_CreateContext(window_);
  if (context == nullptr) refuse("WebGL 2 is not available");
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplSDL2_InitForOpenGL(window_, context);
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
  ImGui_ImplSDL2_NewFrame();
  ImGuiIO& io = ImGui::GetIO();
  const float zoom = std::clamp(std::min(io.DisplaySize.x, io.DisplaySize.y) / narrowest, 1.0F, textSize);
  io.DisplaySize = {io.DisplaySize.x / zoom, io.DisplaySize.y / zoom};
  io.DisplayFramebufferScale = {io.DisplayFramebufferScale.x * zoom, io.DisplayFramebufferScale.y * zoom};
  takeEvents({io.DisplaySize.x, io.DisplaySize.y}, zoom);
  ImGui::NewFrame();
  // Left alone, ImGui draws only its current font in the screen's own pixels, and blurs edges by a whole CSS pixel.
  const float ratio = ImGui::GetIO().DisplayFramebufferScale.x;
  for (ImFont* font : ImGui::GetIO().Fonts->Fonts) font->CurrentRasterizerDensity = ratio;
  ImGui::GetBackgroundDrawList()->_FringeScale = 1 / ratio;
  draw(gestures_.take(), zoom);
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace tenfoot
