#pragma once

#include <array>
#include <cstdint>

#include "core/fixed.h"
#include "core/random.h"

namespace quartet::quantum {

// The way through the world, which no obstacle ever enters. Lengths here are in px.

inline constexpr int field_height = 360;

/// The world is made a chunk at a time. A clearing lies where two chunks meet.
inline constexpr int chunk_width = 400;
inline constexpr int chunks_a_sector = 30;
inline constexpr int sector_width = chunks_a_sector * chunk_width;
inline constexpr int sector_count = 5;
inline constexpr int finish_x = sector_count * sector_width;

inline constexpr int corridor_half_width = 24;

/// A generator that depends only on the seed, the chunk and what it is wanted for.
Random chances_of(std::uint32_t seed, std::int64_t chunk, int purpose);

struct Clearing {
  int y = 0;
  int radius = 0;
};

/// The one at the left end of the chunk.
Clearing clearing_of(std::uint32_t seed, std::int64_t chunk);

/// The route as it passes one chunk and its two neighbours, from that chunk's left end.
class Route {
 public:
  Route(std::uint32_t seed, std::int64_t chunk);

  /// The height of the corridor's middle.
  int y_at(int x) const;
  /// Whether a disc stays out of the corridor and the clearings.
  bool is_clear_of(Point centre, int radius) const;

 private:
  std::array<Clearing, 4> clearings_;
};

}  // namespace quartet::quantum
