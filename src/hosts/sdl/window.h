#pragma once

#include <optional>

#include "core/result.h"
#include "gfx/canvas.h"
#include "gfx/viewport.h"
#include "hosts/sdl/sdl.h"

namespace quartet {

/// Shows a canvas, scaled without blur.
class Window {
 public:
  /// Opens hidden, and shows itself with the first picture. With no `size` it suits the desktop.
  static Result<Window> open(Size canvas, std::optional<Size> size);

  void set_icon(const Canvas& icon);
  void present(const Canvas& canvas);

  /// The canvas pixel under the pointer, whose place SDL gives in points, not pixels.
  Point to_canvas(Point pointer) const;

  Size pixel_size() const;
  bool fullscreen() const;
  void set_fullscreen(bool fullscreen);

 private:
  bool fit_texture(Size canvas);
  SDL_Texture* enlarged(int factor);

  Size canvas_size_;
  SdlPointer<SDL_Window> window_;
  SdlPointer<SDL_Renderer> renderer_;
  SdlPointer<SDL_Texture> picture_;
  SdlPointer<SDL_Texture> enlarged_;
  int enlarged_factor_ = 0;
  bool shown_ = false;
};

}  // namespace quartet
