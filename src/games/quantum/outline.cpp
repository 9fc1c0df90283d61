#include "games/quantum/outline.h"

#include <algorithm>
#include <cmath>

namespace quartet::quantum {
namespace {

float in_px(int length) { return static_cast<float>(length) / subpixels; }

}  // namespace

Outline::Outline(const Shape& shape)
    : x_(in_px(shape.centre.x)),
      y_(in_px(shape.centre.y)),
      radius_(in_px(shape.radius)),
      edge_count_(shape.corner_count) {
  const Point reach = edge_count_ == 0 ? Point{shape.radius, shape.radius} : Point{};
  Point least = shape.centre - reach;
  Point most = shape.centre + reach;
  for (int index = 0; index < edge_count_; ++index) {
    const Point from = shape.corner_places[index];
    const Point along = shape.corner_places[(index + 1) % edge_count_] - from;
    const float length =
        std::sqrt(in_px(along.x) * in_px(along.x) + in_px(along.y) * in_px(along.y));
    edges_[index] = {in_px(from.x), in_px(from.y), in_px(along.x) / length, in_px(along.y) / length,
                     length};
    least = {std::min(least.x, from.x), std::min(least.y, from.y)};
    most = {std::max(most.x, from.x), std::max(most.y, from.y)};
  }
  bounds_ = Rect::at(to_px(least),
                     {to_px(most.x) - to_px(least.x) + 1, to_px(most.y) - to_px(least.y) + 1});
}

// The edge that a pixel is furthest outside of is also the nearest, though perhaps only by its end.
float Outline::distance_to(Point pixel) const {
  const float x = static_cast<float>(pixel.x) + 0.5F;
  const float y = static_cast<float>(pixel.y) + 0.5F;
  if (edge_count_ == 0) return std::sqrt((x - x_) * (x - x_) + (y - y_) * (y - y_)) - radius_;

  const Edge* facing = edges_.data();
  float outside = -radius_;
  for (const Edge& edge : std::span(edges_).first(edge_count_)) {
    const float beyond = (x - edge.x) * edge.along_y - (y - edge.y) * edge.along_x;
    if (beyond <= outside) continue;
    outside = beyond;
    facing = &edge;
  }
  if (outside <= 0) return outside;
  const float along = (x - facing->x) * facing->along_x + (y - facing->y) * facing->along_y;
  const float past_end = along - std::clamp(along, 0.0F, facing->length);
  return std::sqrt(outside * outside + past_end * past_end);
}

}  // namespace quartet::quantum
