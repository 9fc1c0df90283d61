#pragma once

#include <algorithm>

namespace quartet {

/// A position or an offset, in pixels or in cells. The y axis points down.
struct Point {
  int x = 0;
  int y = 0;

  bool operator==(const Point&) const = default;
  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  constexpr Point operator*(int factor) const { return {x * factor, y * factor}; }
  constexpr Point operator/(int divisor) const { return {x / divisor, y / divisor}; }

  static void fields(auto& self, auto&& field) {
    field("x", self.x);
    field("y", self.y);
  }
};

struct Size {
  int width = 0;
  int height = 0;

  bool operator==(const Size&) const = default;
  constexpr Size operator*(int factor) const { return {width * factor, height * factor}; }
  constexpr int area() const { return width * height; }

  static void fields(auto& self, auto&& field) {
    field("width", self.width);
    field("height", self.height);
  }
};

/// `right()` and `bottom()` are exclusive: they lie just outside the rectangle.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  static constexpr Rect at(Point corner, Size size) {
    return {corner.x, corner.y, size.width, size.height};
  }

  static constexpr Rect around(Point centre, Size size) {
    return at(centre - Point{size.width, size.height} / 2, size);
  }

  bool operator==(const Rect&) const = default;
  constexpr int right() const { return x + width; }
  constexpr int bottom() const { return y + height; }
  constexpr Point corner() const { return {x, y}; }
  constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
  constexpr Size size() const { return {width, height}; }
  constexpr bool empty() const { return width <= 0 || height <= 0; }

  constexpr bool contains(Point point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }
  constexpr Rect moved(Point offset) const { return at(corner() + offset, size()); }
  constexpr Rect inset(int sides, int ends) const {
    return {x + sides, y + ends, width - 2 * sides, height - 2 * ends};
  }
  constexpr Rect inset(int margin) const { return inset(margin, margin); }

  /// A strip of the full width, starting `offset` below the top.
  constexpr Rect strip(int offset, int strip_height) const {
    return {x, y + offset, width, strip_height};
  }
  /// A rectangle of size `inner`, centred in this rectangle.
  constexpr Rect middle(Size inner) const {
    return at({x + (width - inner.width) / 2, y + (height - inner.height) / 2}, inner);
  }
  constexpr bool touches(Rect other) const { return !overlap(other).empty(); }
  constexpr Rect overlap(Rect other) const {
    const int left = std::max(x, other.x);
    const int top = std::max(y, other.y);
    return {left, top, std::max(0, std::min(right(), other.right()) - left),
            std::max(0, std::min(bottom(), other.bottom()) - top)};
  }
};

}  // namespace quartet
