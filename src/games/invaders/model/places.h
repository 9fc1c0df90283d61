#pragma once

#include <algorithm>
#include <array>

#include "text/translator.h"

namespace quartet::invaders {

/// The stop on the journey where a level is fought.
inline Phrase name_of_place(int level) {
  static constexpr std::array places{
      Phrase("Earth orbit"),   Phrase("The Moon"), Phrase("Mars"),
      Phrase("Asteroid belt"), Phrase("Jupiter"),  Phrase("Saturn"),
      Phrase("Outer ice"),     Phrase("The gate"), Phrase("The hive")};
  return places[std::clamp<int>(level, 1, places.size()) - 1];
}

}  // namespace quartet::invaders
