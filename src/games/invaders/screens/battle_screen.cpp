#include "games/invaders/screens/battle_screen.h"

#include "games/invaders/controls.h"
#include "games/invaders/rules/rules.h"
#include "games/invaders/view/sky.h"
#include "games/invaders/view/sounds.h"
#include "games/invaders/view/view.h"
#include "shell/game.h"
#include "shell/play/scored_play_screen.h"
#include "shell/scores/end_screen.h"

namespace quartet::invaders {
namespace {

class BattleScreen : public ScoredPlayScreen<Rules, View, Controls> {
 public:
  using ScoredPlayScreen::ScoredPlayScreen;

  std::vector<Prompt> prompts() const override { return {}; }

  std::vector<TouchButton> touch_buttons() const override {
    return Controls::touch_buttons(run().setup().players);
  }

  // Against the swarm, its march is the music.
  const Sound* music() const override {
    return run().state().facing_boss() && !run().over() ? &sounds()["boss"] : &silence;
  }

 private:
  bool won() const { return run().state().outcome == Outcome::won; }

  int finale_ticks(bool skipped) const override {
    return ScoredPlayScreen::finale_ticks(skipped) + (won() && !skipped ? View::wreck_ticks : 0);
  }
  Go show_record(const NewRecord& record) override {
    const Ambience ambience{draw_menu_sky, &sounds()[won() ? "victory" : "game_over"]};
    return Go::replace(*this,
                       make_end_screen(context(), record, ambience, again(make_battle_screen)));
  }
};

}  // namespace

ScoreBoard score_board(int players) {
  return {{fmt::format("invaders/scores-{}.json", players)},
          players == 1 ? Phrase("1 player") : Phrase("2 players"),
          players};
}

std::unique_ptr<RunScreen> make_battle_screen(Context& context, Run<Rules> run) {
  const ScoreBoard board = score_board(run.setup().players);
  return std::make_unique<BattleScreen>(context, std::move(run), board);
}

}  // namespace quartet::invaders
