#pragma once

#include <array>
#include <cstdint>

#include "core/fixed.h"
#include "core/random.h"

namespace quartet::quantum {

// The safe route through the world: a corridor and clearings that no obstacle ever enters. Lengths
// here are in px.

inline constexpr int field_height = 360;

/// The world is generated one chunk at a time. A clearing lies where two chunks meet.
inline constexpr int chunk_width = 400;
inline constexpr int chunks_per_sector = 30;
inline constexpr int sector_width = chunks_per_sector * chunk_width;
inline constexpr int sector_count = 5;
inline constexpr int finish_x = sector_count * sector_width;

inline constexpr int corridor_half_width = 24;

/// An RNG that depends only on the seed, the chunk and `purpose`, which selects an independent
/// stream.
Random chunk_rng(std::uint32_t seed, std::int64_t chunk, int purpose);

struct Clearing {
  int y = 0;
  int radius = 0;
};

/// The small clearing holds the starting cloud and the large one the largest cloud, wherever in the
/// cloud the ship lands.
inline constexpr int small_clearing = 62;
inline constexpr int large_clearing = 104;

/// Under rules 1, the clearing at the left end of the chunk.
Clearing clearing_of(std::uint32_t seed, std::int64_t chunk);

/// The route through one chunk and its two neighbours. x is measured from that chunk's left end.
class Route {
 public:
  /// Under rules 1.
  Route(std::uint32_t seed, std::int64_t chunk);
  /// The second of `clearings` is at the chunk's left end.
  Route(const std::array<Clearing, 4>& clearings, int half_width)
      : clearings_(clearings), half_width_(half_width) {}

  /// The y of the corridor's centre line.
  int y_at(int x) const;
  /// Whether a disc stays out of the clearings, and `standoff` away from the corridor.
  bool is_clear_of(Point centre, int radius, int standoff = 0) const;

 private:
  std::array<Clearing, 4> clearings_;
  int half_width_ = corridor_half_width;
};

}  // namespace quartet::quantum
