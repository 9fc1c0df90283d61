#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "games/quantum/rules/obstacle.h"
#include "games/quantum/rules/route.h"

namespace quartet::quantum {

enum class Mode : std::uint8_t { campaign, endless, trial };
constexpr Mode last_value(Mode /*unused*/) { return Mode::trial; }

enum class BonusKind : std::uint8_t { sharp_position, sharp_speed, life, fuel };

struct Bonus {
  BonusKind bonus_kind = BonusKind::fuel;
  Point at;

  bool operator==(const Bonus&) const = default;
};

/// Positions are in subpixels from the chunk's left end, so precision does not depend on how far
/// the ship has flown.
struct Chunk {
  std::vector<Obstacle> obstacles;
  std::optional<Bonus> bonus;
  std::vector<Point> motes;  ///< Small pickups, in trails.
  /// What a jump tunnels through, in px. With a width it is a slow zone, which a ship can also fly
  /// through. With none it is a membrane, which stops a ship without harm.
  std::optional<Rect> barrier;
  std::optional<Rect> mire;  ///< An area that slows the ship, in px.
  bool is_chased = false;    ///< Whether the collapse pursues a ship that has come this far.

  bool operator==(const Chunk&) const = default;
};

/// No obstacle reaches further than this, in px, out of its chunk.
inline constexpr int chunk_overhang = 70;

inline constexpr int most_motes = 32;  ///< In a chunk.

/// An obstacle of the chunk that `polygon` touches, or null. Its place is from the chunk's left
/// end.
const Obstacle* obstacle_touching(const Chunk& chunk, const Shape& polygon, int clock);

/// A source of chunks. The world is never stored: the same index always gives the same chunk. Tests
/// and the "How to play" screen supply their own.
/// A chunk stays valid for as long as only its near neighbours are asked for.
using World = std::function<const Chunk&(std::int64_t index)>;

/// The index of the chunk that holds `x`, which is in subpixels. Chunks left of the start line have
/// negative indices, and are empty.
constexpr std::int64_t chunk_at(std::int64_t x) {
  constexpr int width = from_px(chunk_width);
  return (x < 0 ? x - width + 1 : x) / width;
}
constexpr std::int64_t start_of(std::int64_t chunk) { return chunk * from_px(chunk_width); }

}  // namespace quartet::quantum
