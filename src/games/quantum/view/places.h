#pragma once

#include <optional>
#include <span>

#include "games/quantum/rules/course.h"
#include "games/quantum/view/materials.h"
#include "text/translator.h"

namespace quartet::quantum {

// What the parts of the world are called, and what they are made of.

struct SectorStyle {
  Phrase name;
  Material growth;
  Material trim;
  /// Beside the course, from dark to light. It is scenery, and so unlike the obstacles.
  std::span<const Color> bank;
};

/// `style` counts from 0.
const SectorStyle& sector_style(int style);

/// Only set pieces and finales have a name.
std::optional<Phrase> name_of(Piece piece);

}  // namespace quartet::quantum
