#include "games/invaders/screens/battle_screen.h"

#include <span>

#include "games/invaders/controls.h"
#include "games/invaders/game.h"
#include "games/invaders/rules/rules.h"
#include "games/invaders/view/sky.h"
#include "games/invaders/view/sounds.h"
#include "games/invaders/view/view.h"
#include "shell/scores/end_screen.h"
#include "shell/scores/score_results.h"
#include "ui/decor.h"

namespace quartet::invaders {
namespace {

Go show_end_screen(Context& context, const Screen& play, std::shared_ptr<NewRecord> record,
                   const PlayAgain& again) {
  const MenuLook look{View::theme, draw_menu_sky,
                      &sounds()[record->entry().won ? "victory" : "game_over"]};
  return Go::replace(play, make_end_screen(context, std::move(record), look, again));
}

class BattleScreen : public PlayScreen {
 public:
  BattleScreen(Context& context, Run run)
      : PlayScreen(context, invaders::game(), std::move(run), std::make_unique<Controls>(),
                   {.win_finale_ticks = RunPolicy().win_finale_ticks + View::wreck_ticks}) {}

  Go on_pointer(PointerEvent event) override {
    if (context().device != Device::touch) controls_as<Controls>().on_pointer(event);
    return PlayScreen::on_pointer(event);
  }

  void draw(const Painter& painter) const override {
    constexpr int keys_shown_ticks = 150;
    PlayScreen::draw(painter);
    if (state().tick < keys_shown_ticks && painter.device != Device::touch) draw_keys(painter);
  }

  std::vector<TouchButton> touch_buttons() const override {
    return Controls::touch_buttons(state().players());
  }

  // Against the swarm, its march is the music.
  const Sound* music() const override {
    return state().facing_boss() && !run().over() ? &sounds()["boss"] : &silence;
  }

  const Bindings& bindings() const override { return Controls::bindings(); }

 private:
  const State& state() const { return as<Rules>(run().simulation()).state(); }

  // Over each fighter's starting place: left, right and fire.
  void draw_keys(const Painter& painter) const {
    constexpr int bindings_per_player = 3;
    const Bindings keys = own_bindings();
    const int players = state().players();
    for (int player = 0; player < players; ++player) {
      Rect place{arena.width * (player + 1) / (players + 1) - 36, fighter_y - 40, 72, 16};
      for (const Binding& binding :
           std::span(keys).subspan(player * bindings_per_player, bindings_per_player)) {
        const std::string name = cap_name(binding, painter.device);
        draw_key_cap(painter, place, name, painter.device);
        place.x += key_cap_width(name) + 4;
      }
    }
  }
};

}  // namespace

ScoreBoard score_board(int players) {
  return {{Rules::info, fmt::format("scores-{}", players)},
          players == 1 ? Phrase("1 player") : Phrase("2 players"),
          players};
}

std::shared_ptr<RunResults> make_results(const EndedRun& ended) {
  return std::make_shared<ScoreResults>(
      score_board(as<Rules>(ended.run.simulation()).setup().players), ended, show_end_screen);
}

std::unique_ptr<PlayScreen> make_battle_screen(Context& context, Run run) {
  return std::make_unique<BattleScreen>(context, std::move(run));
}

}  // namespace quartet::invaders
