#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "core/clone_ptr.h"
#include "games/supaplex/solver/terrain.h"

namespace quartet::supaplex {

/// The steps and the snaps are in the order of `Direction`.
enum class HeroAction : std::uint8_t { step = 0, snap = 4, plant = 8, wait = 9 };
using HeroActions = std::vector<HeroAction>;

constexpr HeroAction towards(Direction way, HeroAction action = HeroAction::step) {
  return static_cast<HeroAction>(static_cast<int>(action) + static_cast<int>(way));
}

/// The action as a move string spells it.
constexpr std::string_view move_of(HeroAction action) {
  constexpr std::array<std::string_view, 10> moves{"U",  "R",  "D",  "L", "SU",
                                                   "SR", "SD", "SL", "P", "."};
  return moves[static_cast<std::size_t>(action)];
}

/// The move that waits for one tick.
inline constexpr std::string_view shortest_wait = ",";

/// What blasts can destroy while the hero survives.
enum class Blasts : std::uint8_t { nothing, spare_walls, anything };

/// A state of either rule set. This is all that the solver knows of the rules.
class PuzzlePosition {
 public:
  virtual ~PuzzlePosition() = default;

  virtual std::unique_ptr<PuzzlePosition> clone() const = 0;
  /// Becomes a copy of a position of the same rule set. Unlike `clone`, this allocates nothing.
  virtual void assign(const PuzzlePosition& other) = 0;
  /// Roughly the memory that a copy takes.
  virtual std::size_t bytes() const = 0;

  /// Plays one move. Returns false if the hero is lost, or has only bumped into something.
  virtual bool play(std::string_view move) = 0;
  virtual bool is_won() const = 0;
  /// Whether the hero will choose what to do in the coming tick.
  virtual bool is_ready() const = 0;
  virtual int collected() const = 0;
  /// The hero's cell in the terrain.
  virtual int hero() const = 0;
  virtual void draw(Terrain& terrain) const = 0;

  // What a proof needs. Each of these is exact, or errs on the side of hope.

  /// True if the hero is gone, or the map has no exit or too few electrons.
  virtual bool is_hopeless() const = 0;
  virtual Blasts blasts() const = 0;
  /// Moves that cover all that a player can do in the coming tick.
  virtual std::span<const std::string_view> choices() const = 0;
  /// A hash of all that decides what can happen next.
  virtual std::uint64_t fingerprint() const = 0;
};

using PositionPtr = ClonePtr<PuzzlePosition>;

}  // namespace quartet::supaplex
