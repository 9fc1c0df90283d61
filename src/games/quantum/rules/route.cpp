#include "games/quantum/rules/route.h"

#include <algorithm>

#include "games/quantum/rules/shape.h"

namespace quartet::quantum {

Random chunk_rng(std::uint32_t seed, std::int64_t chunk, int purpose) {
  constexpr std::uint64_t odd_multiplier = 0xD1342543DE82EF95;
  return Random((static_cast<std::uint64_t>(chunk) * 8 + purpose) * odd_multiplier +
                (std::uint64_t{seed} << 20U));
}

// In each three clearings, a large one is near the middle, one is high and one is low. So no
// straight line stays in the corridor, yet the corridor never climbs more than 230 px in a chunk,
// which the ship can follow at top speed.
Clearing clearing_of(std::uint32_t seed, std::int64_t chunk) {
  constexpr int middle = field_height / 2;
  if (chunk <= 0 || chunk % chunks_per_sector <= 1) return {middle, large_clearing};
  Random random = chunk_rng(seed, chunk, 0);
  if (chunk % 3 == 0) return {middle + random.between(-50, 50), large_clearing};
  const int side = chunk_rng(seed, chunk / 3, 1).sign() * (chunk % 3 == 1 ? 1 : -1);
  return {middle + side * random.between(50, 112), small_clearing};
}

Route::Route(std::uint32_t seed, std::int64_t chunk) {
  for (int index = 0; index < std::ssize(clearings_); ++index)
    clearings_[index] = clearing_of(seed, chunk + index - 1);
}

// The corridor is level at each clearing, and follows an S-curve (smoothstep) between clearings.
int Route::y_at(int x) const {
  const int from_first = std::clamp(x + chunk_width, 0, 3 * chunk_width - 1);
  const int from = clearings_[from_first / chunk_width].y;
  const int to = clearings_[from_first / chunk_width + 1].y;
  const std::int64_t along = from_first % chunk_width;
  constexpr std::int64_t width = chunk_width;
  return from + static_cast<int>((to - from) * along * along * (3 * width - 2 * along) /
                                 (width * width * width));
}

bool Route::is_clear_of(Point centre, int radius, int standoff) const {
  for (int index = 0; index < std::ssize(clearings_); ++index) {
    const Clearing clearing = clearings_[index];
    if (within({(index - 1) * chunk_width, clearing.y}, centre, clearing.radius + radius))
      return false;
  }
  constexpr int stride = 8;
  const int clearance =
      radius + standoff + half_width_ + 1;  // The 1 covers the gaps between samples.
  for (int x = centre.x - clearance; x <= centre.x + clearance; x += stride) {
    if (within({x, y_at(x)}, centre, clearance)) return false;
  }
  return true;
}

}  // namespace quartet::quantum
