#pragma once

#include <span>
#include <vector>

#include "core/geometry.h"
#include "gfx/palette.h"

namespace quartet {

/// Pixels in memory: the frame, a backdrop or a sprite. All drawing is clipped.
class Canvas {
 public:
  /// Restricts drawing on a canvas to `area` until this object is destroyed.
  class Clip {
   public:
    Clip(Canvas& canvas, Rect area) : canvas_(canvas), before_(canvas.clip_) {
      canvas.clip_ = before_.overlap(area);
    }
    ~Clip() { canvas_.clip_ = before_; }
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;

   private:
    Canvas& canvas_;
    Rect before_;
  };

  Canvas() = default;
  /// All pixels start transparent.
  explicit Canvas(Size size) : size_(size), clip_(bounds()), pixels_(size.area()) {}

  Size size() const { return size_; }
  Rect bounds() const { return Rect::at({}, size_); }
  Rect clip() const { return clip_; }
  std::span<const Color> pixels() const { return pixels_; }
  /// `point` must be inside the canvas.
  Color at(Point point) const { return pixels_[point.y * size_.width + point.x]; }

  void plot(Point point, Color color) {
    if (clip_.contains(point)) pixels_[point.y * size_.width + point.x] = color;
  }
  /// Plots each of `points`, counted from `origin`.
  void plot_all(std::span<const Point> points, Point origin, Color color);
  /// The pixels of row `y` that are in `area`, which must be inside the clip.
  std::span<Color> row(Rect area, int y) {
    return std::span(pixels_).subspan(y * size_.width + area.x, area.width);
  }

  void fill(Rect area, Color color);
  /// Blends the pixels of `area` towards `color` by `percent`.
  void tint(Rect area, Color color, int percent);

  /// Draws `source` with its top left at `corner`, skipping its transparent pixels.
  void draw(const Canvas& source, Point corner);
  /// Draws `source` with black for its transparent pixels, which is quicker than filling first.
  void draw_on_black(const Canvas& source, Point corner);
  void draw_centred(const Canvas& source, Point centre);
  /// Draws the opaque pixels of `source`, all in one colour.
  void draw_silhouette(const Canvas& source, Point corner, Color color);

  bool operator==(const Canvas&) const = default;

 private:
  template <class Combine>
  void combine(const Canvas& source, Point corner, Combine combine_pixels);

  Size size_;
  Rect clip_;
  std::vector<Color> pixels_;
};

}  // namespace quartet
