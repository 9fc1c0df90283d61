#pragma once

#include <memory>

#include "gfx/canvas.h"
#include "gfx/viewport.h"
#include "hosts/sdl/sdl.h"

namespace quartet {

/// Puts a canvas on a window, scaled without blur.
class Presenter {
 public:
  virtual ~Presenter() = default;

  virtual Size pixel_size() const = 0;
  /// Whether `present` is meant to wait for the display.
  virtual bool has_vsync() const = 0;
  /// `afresh` means that the window may have lost its contents, so everything must be redrawn.
  virtual void present(const Canvas& canvas, const Viewport& viewport, bool afresh) = 0;
};

/// Each returns null if that kind of presenter is not available.
std::unique_ptr<Presenter> make_gpu_presenter(SDL_Window* window);
std::unique_ptr<Presenter> make_software_presenter(SDL_Window* window);

}  // namespace quartet
