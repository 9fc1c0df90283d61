#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "platform/storage.h"
#include "run/simulation.h"
#include "text/translator.h"

namespace quartet {

/// Something to aim for: a number that the player's play or records must reach.
struct Goal {
  std::string_view id;  ///< Files hold it, so it never changes.
  Phrase name;
  Phrase task;  ///< What to do. A {0} in it stands for the target.
  std::int64_t target = 1;

  // A goal has one of these measures, or both.

  /// How far the present tick of a run gets. Practice and assisted runs are not measured.
  std::int64_t (*in_play)(const Simulation&) = nullptr;
  /// How far the stored tables and progress prove that the player has got.
  std::int64_t (*in_records)(Storage&) = nullptr;

  /// Whether a run of this mode or level can advance it. Only then does an end screen name it.
  bool (*counts)(const Simulation&) = [](const Simulation&) { return true; };
};

/// A game's first goals are its cups: for a good first sitting, for finishing, and for mastery. The
/// others are its feats.
inline constexpr std::size_t cup_count = 3;
using Goals = std::span<const Goal>;

}  // namespace quartet
