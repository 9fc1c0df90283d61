#pragma once

#include <memory>

#include "gfx/canvas.h"
#include "hosts/sdl/sdl.h"

namespace quartet {

/// Puts a canvas on a window, scaled without blur.
class Presenter {
 public:
  virtual ~Presenter() = default;

  virtual Size pixel_size() const = 0;
  /// With `afresh`, nothing that it showed before can be relied on to be there still.
  virtual void present(const Canvas& canvas, bool afresh) = 0;
};

/// Each is null if it cannot be had.
std::unique_ptr<Presenter> make_gpu_presenter(SDL_Window* window);
std::unique_ptr<Presenter> make_software_presenter(SDL_Window* window);

}  // namespace quartet
