#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "gfx/sprites.h"
#include "shell/game.h"
#include "shell/scores/score_results.h"

namespace quartet {

/// What a score is made of.
struct Breakdown {
  std::vector<std::int64_t> shares;  ///< The players' own scores, if several made the total.
  std::string remark;                ///< One short line on where the skill lay.
};

/// Game over or Victory: the score, the goals, the names and the table.
std::unique_ptr<Screen> make_end_screen(Context& context, const Game& game,
                                        std::shared_ptr<NewRecord> record, MenuLook look,
                                        const PlayAgain& again, Breakdown breakdown = {});

/// "Victory" or "Game over", as a picture.
const Sprite& end_banner(bool won);

}  // namespace quartet
