#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "shell/common/frontend.h"

namespace quartet {

/// A game's backdrop and music, for the screens that all games share.
struct MenuLook {
  void (*draw_backdrop)(Canvas&, Ticks) = nullptr;
  const Sound* music = nullptr;
};

inline constexpr Size score_board_size{308, 266};

struct BoardLayout {
  Rect panel;
  int row_height = 21;
  int columns = 1;
  bool has_sign = true;  ///< With the board's title.

  Rect row(int place) const;
};

void draw_score_board(const Painter& painter, const Host& host, const BoardLayout& layout,
                      const ScoreBoard& board, const HighScores& scores,
                      std::optional<int> highlighted = std::nullopt);

/// Up to two boards, side by side where there is room. Choosing an entry shows its replay. Each
/// earlier version of the rules under which the player has a score gets a page of its own.
std::unique_ptr<Screen> make_high_scores_screen(Context& context, const Frontend& frontend,
                                                std::vector<ScoreBoard> boards, MenuLook look);

}  // namespace quartet
