#include "games/invaders/screens/battle_screen.h"

#include <span>

#include "games/invaders/controls.h"
#include "games/invaders/rules/rules.h"
#include "games/invaders/view/sky.h"
#include "games/invaders/view/sounds.h"
#include "games/invaders/view/view.h"
#include "shell/game.h"
#include "shell/play/scored_play_screen.h"
#include "shell/scores/end_screen.h"
#include "ui/decor.h"

namespace quartet::invaders {
namespace {

class BattleScreen : public ScoredPlayScreen<Rules, View, Controls> {
 public:
  using ScoredPlayScreen::ScoredPlayScreen;

  Go on_pointer(PointerEvent event) override {
    if (context().device != Device::touch) controls().on_pointer(event);
    return ScoredPlayScreen::on_pointer(event);
  }

  void draw(const Painter& painter) const override {
    constexpr int keys_shown_ticks = 150;
    ScoredPlayScreen::draw(painter);
    if (run().state().tick < keys_shown_ticks && painter.device != Device::touch)
      draw_keys(painter);
  }

  std::vector<TouchButton> touch_buttons() const override {
    return Controls::touch_buttons(run().setup().players);
  }

  // Against the swarm, its march is the music.
  const Sound* music() const override {
    return run().state().facing_boss() && !run().over() ? &sounds()["boss"] : &silence;
  }

 private:
  // Over each fighter's starting place: left, right and fire.
  void draw_keys(const Painter& painter) const {
    constexpr int bindings_a_player = 3;
    const Bindings keys = own_bindings();
    const int players = run().setup().players;
    for (int player = 0; player < players; ++player) {
      Rect place{arena.width * (player + 1) / (players + 1) - 36, fighter_y - 40, 72, 16};
      for (const Binding& binding :
           std::span(keys).subspan(player * bindings_a_player, bindings_a_player)) {
        const std::string name = cap_name(binding, painter.device);
        draw_key_cap(painter, place, name, painter.device);
        place.x += key_cap_width(name) + 4;
      }
    }
  }

  bool won() const { return run().state().outcome == Outcome::won; }

  int finale_ticks(bool skipped) const override {
    return ScoredPlayScreen::finale_ticks(skipped) + (won() && !skipped ? View::wreck_ticks : 0);
  }
  Go show_record(const NewRecord& record) override {
    const MenuLook look{View::theme, draw_menu_sky, &sounds()[won() ? "victory" : "game_over"]};
    return Go::replace(*this, make_end_screen(context(), record, look, again(make_battle_screen)));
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
