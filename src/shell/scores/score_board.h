#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "shell/common/frontend.h"
#include "ui/layout.h"

namespace quartet {

/// A game's backdrop and music, for the screens that all games share.
struct MenuLook {
  void (*draw_backdrop)(Canvas&, Ticks) = nullptr;
  const Sound* music = nullptr;
};

/// Where a board's rows go. In a low panel the board first takes two columns, if it is wide
/// enough, then gives up the sign with its title, and then lowers its rows.
struct BoardLayout {
  static constexpr Length width{308, 380};
  static constexpr int usual_row_height = 21;
  static constexpr int least_height = 142;
  /// The height of a board that has its sign, and rows of that height.
  static constexpr int height_for(int row_height) { return 56 + high_score_count * row_height; }

  explicit BoardLayout(Rect its_panel, int wanted_row_height = usual_row_height);

  Rect panel;
  int columns = 1;
  bool has_sign = true;
  int row_height = 0;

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
