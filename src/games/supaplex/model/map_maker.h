#pragma once

#include "core/random.h"
#include "games/supaplex/common/setup.h"

namespace quartet::supaplex {

/// How many of each thing a map gets.
struct Recipe {
  int walls = 0;  ///< Short walls, each with its mirror image.
  int caves = 0;
  int patrols = 0;  ///< Rooms with scissors, and electrons in the middle.
  int stones = 0;
  int electrons = 0;
  int stacks = 0;             ///< Columns of three, with stones among the electrons.
  bool returns_home = false;  ///< The exit is beside the hero.
};

/// A map of 12×12 cells, which fits a phone whole. Nothing in it falls before the hero has moved.
/// It may be unwinnable.
Rows make_map(const Recipe& recipe, Random& random);

}  // namespace quartet::supaplex
