#include "games/quantum/geometry/outline.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <span>

namespace quartet::quantum {
namespace {

constexpr float tiny = 1e-6F;  // px. Keeps a division by a distance of 0 finite.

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

Outline::Samples Outline::samples_from(Point first) const {
  static constexpr std::array<float, batch> steps{0, 1, 2, 3, 4, 5, 6, 7};
  const float x = static_cast<float>(first.x) + 0.5F;
  const float y = static_cast<float>(first.y) + 0.5F;
  Samples samples{};
  auto& [distance, normal_x, normal_y] = samples;
  if (edge_count_ == 0) {
    for (int step = 0; step < batch; ++step) {
      const float across = x + steps[step] - x_;
      const float length = std::sqrt(across * across + (y - y_) * (y - y_));
      distance[step] = length - radius_;
      normal_x[step] = across / (length + tiny);
      normal_y[step] = (y - y_) / (length + tiny);
    }
    return samples;
  }
  distance.fill(-radius_);
  for (const Edge edge : std::span(edges_).first(edge_count_)) {
    const float first_beyond = (x - edge.x) * edge.along_y - (y - edge.y) * edge.along_x;
    for (int step = 0; step < batch; ++step) {
      const float beyond = first_beyond + steps[step] * edge.along_y;
      // Multiplying by 0 or 1 picks one of two values without a branch.
      const float is_nearer = beyond > distance[step] ? 1 : 0;
      distance[step] = std::max(distance[step], beyond);
      normal_x[step] += is_nearer * (edge.along_y - normal_x[step]);
      normal_y[step] -= is_nearer * (edge.along_x + normal_y[step]);
    }
  }
  // Just outside, the nearest point may be a corner.
  for (int step = 0; step < batch; ++step) {
    if (distance[step] > 0 && distance[step] <= 0.5F)
      distance[step] = distance_to({first.x + step, first.y});
  }
  return samples;
}

Rect Outline::part_of_row(Rect area, int y) const {
  constexpr float level = 0.01F;
  auto left = static_cast<float>(area.x);
  auto right = static_cast<float>(area.right());
  for (const Edge& edge : std::span(edges_).first(edge_count_)) {
    if (std::abs(edge.along_y) < level) continue;
    const float limit =
        edge.x + (1 + (static_cast<float>(y) + 0.5F - edge.y) * edge.along_x) / edge.along_y;
    if (edge.along_y > 0) right = std::min(right, limit + 1);
    if (edge.along_y < 0) left = std::max(left, limit - 1);
  }
  return {static_cast<int>(left), y, static_cast<int>(right) - static_cast<int>(left), 1};
}

// The nearest edge is the one whose line the pixel is furthest outside of. The nearest point may be
// an end of that edge.
float Outline::distance_to(Point pixel) const {
  const float x = static_cast<float>(pixel.x) + 0.5F;
  const float y = static_cast<float>(pixel.y) + 0.5F;
  if (edge_count_ == 0) return std::sqrt((x - x_) * (x - x_) + (y - y_) * (y - y_)) - radius_;

  const auto edges = std::span(edges_).first(edge_count_);
  const auto beyond = [&](const Edge& edge) {
    return (x - edge.x) * edge.along_y - (y - edge.y) * edge.along_x;
  };
  float outside = -radius_;
  for (const Edge& edge : edges) outside = std::max(outside, beyond(edge));
  if (outside <= 0) return outside;
  const auto facing = std::ranges::max_element(edges, {}, beyond);
  const float along = (x - facing->x) * facing->along_x + (y - facing->y) * facing->along_y;
  const float past_end = along - std::clamp(along, 0.0F, facing->length);
  return std::sqrt(outside * outside + past_end * past_end);
}

}  // namespace quartet::quantum
