#pragma once

#include <cstdint>

#include "games/quantum/rules/tuning.h"
#include "games/quantum/rules/world.h"

namespace quartet::quantum {

// The plan of a world from rules 2 on: which set piece lies where, and how the route runs. Lengths
// are in px.

/// The field begins this far down the stage, under the strip of the HUD.
inline constexpr int jungle_top = 24;
inline constexpr int jungle_middle = (jungle_top + field_height) / 2;

/// What fills a stretch of the world.
enum class Piece : std::uint8_t {
  open,    ///< Nothing: a rest at a gate.
  runway,  ///< Trails of motes, to learn to fly on.
  jungle,
  meadow,  ///< A thin jungle, with room for a large cloud.
  tunnel,
  slalom,
  gates,
  barrier,
  slow_zone,
  chase,
  // The finales of the five sectors.
  grating,
  great_atoms,
  boiling,
  storm,
  collapse,
};

/// A run of chunks that hold one piece.
struct Stretch {
  Piece piece = Piece::open;
  std::int64_t first = 0;
  int length = 1;
};

/// The runway ends before this chunk. At top speed that is ten seconds from the start line.
inline constexpr int runway_chunks = 8;

/// In a barrier's stretch, the chunk that has the barrier, and the way round it.
inline constexpr int barrier_step = 1;
/// The way round a barrier runs this far from the field's edge.
inline constexpr int detour_inset = 50;

struct Course {
  std::uint32_t seed = 1;
  Mode mode = Mode::campaign;
  int trial = 0;  ///< From 1, if the mode is `trial`.
  Tuning tuning;

  bool operator==(const Course&) const = default;

  /// The first chunk past the finish line.
  std::int64_t end() const;
  /// Which of the five sectors the chunk looks like, from 0.
  int style_at(std::int64_t chunk) const;
  /// How hard the world is there. It rises by one with each sector, from 0.
  int heat_at(std::int64_t chunk) const;
  /// The speed that the endless mode adds to the ship's from its second lap on, in px/s.
  int tailwind_at(std::int64_t chunk) const;

  Stretch stretch_at(std::int64_t chunk) const;
  /// The clearing at the left end of the chunk.
  Clearing clearing_at(std::int64_t chunk) const;
  Route route_at(std::int64_t chunk) const;
};

}  // namespace quartet::quantum
