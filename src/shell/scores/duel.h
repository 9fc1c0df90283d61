#pragma once

#include <array>
#include <string>

#include "model/game.h"
#include "run/share_code.h"
#include "ui/painter.h"

namespace quartet {

/// Two people's results in one game.
struct Duel {
  static constexpr int height = 62;

  struct Side {
    std::string name;
    std::string headline;
    bool has_won = false;
  };

  /// The first side is `one`'s.
  Duel(const NamedResult& one, const NamedResult& other, const Game& game, const Simulation& start,
       const Translator& tr);

  void draw(const Painter& painter, Rect area) const;

  std::array<Side, 2> sides;
};

}  // namespace quartet
