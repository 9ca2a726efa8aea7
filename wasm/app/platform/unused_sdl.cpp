// SDL's core refers to its software blitters, its renderer, joysticks and gestures, none of which the app uses. It also
// offers every OpenGL function by name, which would keep them all. The linker sends those calls here (--wrap), where
// they fail as SDL's own would without support.
#include <SDL.h>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker chooses these names.
extern "C" {
int __wrap_SDL_CalculateBlit(SDL_Surface* /*surface*/) { return SDL_Unsupported(); }
int __wrap_SDL_RLESurface(SDL_Surface* /*surface*/) { return SDL_Unsupported(); }
int __wrap_SDL_GetNumRenderDrivers() { return 0; }
void* __wrap_eglGetProcAddress(const char* /*name*/) { return nullptr; }
SDL_Renderer* __wrap_SDL_CreateRenderer(SDL_Window* /*window*/, int /*index*/, Uint32 /*flags*/) { return nullptr; }
void __wrap_SDL_DestroyRenderer(SDL_Renderer* /*renderer*/) {}
void __wrap_SDL_DestroyTexture(SDL_Texture* /*texture*/) {}
SDL_Surface* __wrap_SDL_ConvertSurface(SDL_Surface* /*surface*/, const SDL_PixelFormat* /*format*/, Uint32 /*flags*/) {
  return nullptr;
}
int __wrap_Emscripten_CreateWindowFramebuffer(void* /*device*/, SDL_Window* /*window*/, Uint32* /*format*/,
                                              void** /*pixels*/, int* /*pitch*/) {
  return SDL_Unsupported();
}
int __wrap_Emscripten_UpdateWindowFramebuffer(void* /*device*/, SDL_Window* /*window*/, const SDL_Rect* /*rects*/,
                                              int /*count*/) {
  return SDL_Unsupported();
}
int __wrap_SDL_JoystickInit() { return SDL_Unsupported(); }
void __wrap_SDL_JoystickUpdate() {}
void __wrap_SDL_JoystickQuit() {}
int __wrap_SDL_GameControllerInit() { return SDL_Unsupported(); }
void __wrap_SDL_GameControllerQuit() {}
void __wrap_SDL_GestureProcessEvent(SDL_Event* /*event*/) {}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
