#pragma once

#include <SDL.h>

#include <memory>

namespace quartet {

struct SdlDeleter {
  void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
  void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
  void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
  void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
  void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
  void operator()(SDL_Locale* locales) const { SDL_free(locales); }
  void operator()(char* text) const { SDL_free(text); }
};

/// Owns something that SDL made.
template <class T>
using SdlPointer = std::unique_ptr<T, SdlDeleter>;

}  // namespace quartet
