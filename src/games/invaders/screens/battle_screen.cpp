#include "games/invaders/screens/battle_screen.h"

#include "games/invaders/controls.h"
#include "games/invaders/rules/rules.h"
#include "games/invaders/view/sky.h"
#include "games/invaders/view/sounds.h"
#include "games/invaders/view/view.h"
#include "shell/game.h"
#include "shell/scored_play_screen.h"

namespace quartet::invaders {
namespace {

Scoring scoring_for(const Setup& setup) {
  return {.board = score_board(setup.players),
          .victory = {draw_menu_sky, &sounds()["victory"]},
          .defeat = {draw_menu_sky, &sounds()["game_over"]},
          .again =
              [setup](Context& context) {
                return make_battle_screen(
                    context, standard_setup(fresh_seed(context.host), setup.players, setup.level));
              },
          .victory_ticks = View::wreck_ticks + 70};
}

class BattleScreen : public ScoredPlayScreen<Rules, View, Controls> {
 public:
  BattleScreen(Context& context, const Setup& setup)
      : ScoredPlayScreen(context, Run<Rules>(setup, /*practice=*/setup.level != 1),
                         scoring_for(setup)) {}

  std::vector<Prompt> prompts() const override { return {}; }

  std::vector<TouchButton> touch_buttons() const override {
    return Controls::touch_buttons(run().setup().players);
  }

  // Against the swarm, its march is the music.
  const Sound* music() const override {
    return run().state().facing_boss() && !run().over() ? &sounds()["boss"] : &silence;
  }
};

}  // namespace

ScoreBoard score_board(int players) {
  return {{fmt::format("invaders/scores-{}.json", players)},
          players == 1 ? Phrase("1 player") : Phrase("2 players"),
          players};
}

std::unique_ptr<Screen> make_battle_screen(Context& context, const Setup& setup) {
  return std::make_unique<BattleScreen>(context, setup);
}

}  // namespace quartet::invaders
