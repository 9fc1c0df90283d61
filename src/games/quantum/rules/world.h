#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "games/quantum/rules/obstacle.h"
#include "games/quantum/rules/route.h"

namespace quartet::quantum {

enum class Mode : std::uint8_t { campaign, endless };
constexpr Mode last_value(Mode /*unused*/) { return Mode::endless; }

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

  bool operator==(const Chunk&) const = default;
};

/// No obstacle reaches further than this, in px, out of its chunk.
inline constexpr int chunk_overhang = 70;

/// Generates one chunk. The world is never stored: the same arguments always give the same chunk.
Chunk make_chunk(std::uint32_t seed, Mode mode, std::int64_t index);

/// A source of chunks. Tests and the "How to play" screen supply their own.
using World = std::function<Chunk(std::int64_t index)>;

/// The index of the chunk that holds `x`, which is in subpixels. Chunks left of the start line have
/// negative indices, and are empty.
constexpr std::int64_t chunk_at(std::int64_t x) {
  constexpr int width = from_px(chunk_width);
  return (x < 0 ? x - width + 1 : x) / width;
}
constexpr std::int64_t start_of(std::int64_t chunk) { return chunk * from_px(chunk_width); }

}  // namespace quartet::quantum
