#pragma once

#include <array>

#include "games/quantum/rules/course.h"

namespace quartet::quantum {

/// A short course with one idea. It is the same for everyone, down to where the jumps land.
struct Trial {
  Piece piece = Piece::jungle;
  int piece_chunks = 1;  ///< The piece is repeated, each time for this many chunks.
  int style = 0;
  int heat = 0;
  // How the ship starts.
  int uncertainty = 0;
  int speed = 260;
  int fuel = 300;          ///< With none, the course has none to pick up either.
  int opening_chunks = 1;  ///< Before the first piece.
};

inline constexpr int trial_chunks = 32;
/// A split time is taken after each quarter of a trial.
inline constexpr int split_count = 4;

inline constexpr std::array<Trial, 10> trials{{
    {Piece::jungle, 31, 0, 0, 1},
    {Piece::slalom, 31, 3, 1, 2},
    {Piece::tunnel, 31, 0, 2, 1},
    {Piece::meadow, 31, 2, 1, 4},
    {Piece::grating, 31, 1, 1, 0},
    {Piece::barrier, 5, 3, 0, 3, 260, 300, 3},  // A barrier comes with each jump.
    {Piece::gates, 31, 4, 2, 2},
    {Piece::great_atoms, 31, 1, 2, 2, 200, 0},
    {Piece::boiling, 31, 2, 3, 1},
    {Piece::collapse, 31, 4, 4, 2},
}};

/// `number` counts from 1.
constexpr const Trial& trial_of(int number) { return trials[number - 1]; }

}  // namespace quartet::quantum
