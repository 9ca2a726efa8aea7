// SDL's video core refers to its software blitters and its renderer, a tenth of the app, though all drawing is WebGL.
// It also offers every OpenGL function by name, which would keep them all.
// The linker sends those calls here (--wrap), where they fail as SDL's own would without support.
#include <SDL.h>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker chooses these names.
extern "C" {
int __wrap_SDL_CalculateBlit(SDL_Surface* /*surface*/) { return SDL_Unsupported(); }
int __wrap_SDL_RLESurface(SDL_Surface* /*surface*/) { return SDL_Unsupported(); }
int __wrap_SDL_GetNumRenderDrivers() { return 0; }
void* __wrap_eglGetProcAddress(const char* /*name*/) { return nullptr; }
SDL_Renderer* __wrap_SDL_CreateRenderer(SDL_Window* /*window*/, int /*index*/, Uint32 /*flags*/) { return nullptr; }
SDL_Surface* __wrap_SDL_ConvertSurface(SDL_Surface* /*surface*/, const SDL_PixelFormat* /*format*/, Uint32 /*flags*/) {
  return nullptr;
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
