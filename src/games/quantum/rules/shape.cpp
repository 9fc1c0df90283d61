#include "games/quantum/rules/shape.h"

#include <algorithm>

namespace quartet::quantum {
namespace {

Point rotated(Point point, Angle angle) {
  return towards(angle, point.x) + towards(angle + 90 * degree, point.y);
}

// Returns true if `holds(from, to)` is true for any edge.
bool any_edge(const Shape& polygon, const auto& holds) {
  Point from = polygon.corners().back();
  for (const Point to : polygon.corners()) {
    if (holds(from, to)) return true;
    from = to;
  }
  return false;
}

bool has_separating_edge(const Shape& polygon, std::span<const Point> points) {
  return any_edge(polygon, [&](Point from, Point to) {
    return std::ranges::all_of(points,
                               [&](Point point) { return cross(to - from, point - from) < 0; });
  });
}

bool edge_is_within(Point from, Point to, Point point, int distance) {
  const Point edge = to - from;
  const std::int64_t length_squared = dot(edge, edge);
  const std::int64_t along = std::clamp<std::int64_t>(dot(point - from, edge), 0, length_squared);
  const Point nearest{static_cast<int>(edge.x * along / length_squared),
                      static_cast<int>(edge.y * along / length_squared)};
  return within(from + nearest, point, distance);
}

}  // namespace

Shape Shape::polygon(Point centre, std::span<const Point> corners, Angle angle) {
  Shape shape{.centre = centre};
  for (const Point corner : corners) {
    shape.corner_places[shape.corner_count++] = centre + rotated(corner, angle);
    while (!within(corner, {}, shape.radius - 2) || shape.radius < 2) shape.radius += subpixels;
  }
  return shape;
}

Shape Shape::regular(Point centre, int corners, int radius, Angle angle) {
  Shape shape{centre, radius + 1, corners};
  for (int corner = 0; corner < corners; ++corner) {
    shape.corner_places[corner] = centre + towards(angle + corner * full_turn / corners, radius);
  }
  return shape;
}

Shape Shape::rectangle(Point centre, Size size, Angle angle) {
  const int x = size.width / 2;
  const int y = size.height / 2;
  return polygon(centre, std::array<Point, 4>{{{-x, -y}, {x, -y}, {x, y}, {-x, y}}}, angle);
}

Shape Shape::moved(Point offset) const {
  Shape shape = *this;
  shape.centre = centre + offset;
  for (int corner = 0; corner < corner_count; ++corner)
    shape.corner_places[corner] = corner_places[corner] + offset;
  return shape;
}

Shape Shape::turned(Angle angle) const {
  Shape shape = *this;
  for (int corner = 0; corner < corner_count; ++corner) {
    shape.corner_places[corner] = centre + rotated(corner_places[corner] - centre, angle);
  }
  return shape;
}

bool touch(const Shape& polygon, const Shape& other) {
  if (!within(polygon.centre, other.centre, polygon.radius + other.radius)) return false;
  if (other.corner_count > 0) {
    return !has_separating_edge(polygon, other.corners()) &&
           !has_separating_edge(other, polygon.corners());
  }
  return !has_separating_edge(polygon, std::span(&other.centre, 1)) ||
         any_edge(polygon, [&](Point from, Point to) {
           return edge_is_within(from, to, other.centre, other.radius);
         });
}

}  // namespace quartet::quantum
