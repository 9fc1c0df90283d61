#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "core/result.h"
#include "hosts/sdl/presenter.h"

namespace quartet {

/// Shows a canvas, scaled without blur.
class Window {
 public:
  /// Opens hidden, and shows itself with the first picture. With no `size` it suits the desktop.
  static Result<Window> open(Size canvas, std::optional<Size> size);

  /// Gives the window that size, as far as the desktop has room for it, and centres it.
  void resize(Size size);
  /// The size in points. Nullopt while the window is fullscreen or out of sight.
  std::optional<Size> windowed_size() const;

  void set_icon(const Canvas& icon);
  /// `afresh` redraws everything, for when the system may have lost the last picture.
  void present(const Canvas& canvas, const Viewport& viewport, bool afresh);

  /// The window's pixel under the pointer, whose place SDL gives in points, not pixels.
  Point to_pixels(Point pointer) const;
  Size pixel_size() const { return presenter_->pixel_size(); }
  bool is_hidden() const;
  /// The time between two frames of the display that the window is on.
  std::chrono::microseconds display_period() const;
  bool has_vsync() const { return presenter_->has_vsync(); }

  bool fullscreen() const;
  void set_fullscreen(bool fullscreen);

 private:
  SdlPointer<SDL_Window> window_;
  std::unique_ptr<Presenter> presenter_;
  bool shown_ = false;
};

}  // namespace quartet
