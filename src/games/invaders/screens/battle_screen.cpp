#include "games/invaders/screens/battle_screen.h"

#include <span>
#include <utility>

#include "games/invaders/model/game.h"
#include "games/invaders/model/records.h"
#include "games/invaders/rules/rules.h"
#include "games/invaders/screens/controls.h"
#include "games/invaders/screens/homecoming.h"
#include "games/invaders/view/sky.h"
#include "games/invaders/view/sounds.h"
#include "games/invaders/view/view.h"
#include "shell/scores/end_screen.h"
#include "shell/scores/score_results.h"
#include "ui/decor.h"

namespace quartet::invaders {
namespace {

Breakdown breakdown_of(const State& state, const Translator& tr) {
  Breakdown breakdown;
  if (state.players() > 1) breakdown.shares = {state.fighters[0].score, state.fighters[1].score};
  if (state.tuning.has_chains)
    breakdown.remark = tr(Phrase("Kills {0} · Chains and bonuses {1}"), state.base_score,
                          Rules::status(state).score - state.base_score);
  return breakdown;
}

Go show_end_screen(Context& context, const PlayScreen& play,
                   const std::shared_ptr<NewRecord>& record, const PlayAgain& again) {
  const MenuLook look{View::theme, draw_menu_sky,
                      &sounds()[record->entry().won ? "victory" : "game_over"]};
  const State& state = as<Rules>(play.run().simulation()).state();
  const ScreenMaker results = [=, breakdown = breakdown_of(state, context.tr)](Context& later) {
    return make_end_screen(later, game(), record, look, again, breakdown);
  };
  return Go::replace(play, state.outcome == Outcome::won
                               ? make_homecoming(context, state.players(), results)
                               : results(context));
}

class BattleScreen : public PlayScreen {
 public:
  BattleScreen(Context& context, Run run)
      : PlayScreen(
            context, invaders::game(), std::move(run), std::make_unique<Controls>(),
            {.win_finale_ticks = RunPolicy().win_finale_ticks + BattleEffects::wreck_ticks}) {}

  Go on_pointer(PointerEvent event) override {
    if (context().device != Device::touch) controls_as<Controls>().on_pointer(event);
    return PlayScreen::on_pointer(event);
  }

  Go tick() override {
    Go go = PlayScreen::tick();
    keep_progress();
    return go;
  }

  void draw(const Painter& painter) const override {
    constexpr int keys_shown_ticks = 150;
    PlayScreen::draw(painter);
    if (state().tick < keys_shown_ticks && painter.device != Device::touch) draw_keys(painter);
  }

  std::vector<TouchButton> touch_buttons() const override {
    return Controls::touch_buttons(state().players());
  }

  const Sound* music() const override { return &music_of(state()); }

  const Bindings& bindings() const override { return Controls::bindings(); }

 private:
  const State& state() const { return as<Rules>(run().simulation()).state(); }

  // A level counts as reached the moment that it begins. Practice opens nothing, and a run
  // that was rewound or slowed is practice.
  void keep_progress() {
    const std::pair reached(state().level, state().outcome == Outcome::won);
    if (!run().flags().sets_record() || reached <= kept_) return;
    kept_ = reached;
    const Mode mode = as<Rules>(run().simulation()).setup().mode;
    context().store(fmt::format("invaders progress {} {}", static_cast<int>(mode), reached.first),
                    [&storage = context().host.storage(), mode, reached] {
                      return store_progress(storage, mode, reached.first, reached.second);
                    });
  }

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

  std::pair<int, bool> kept_{1, false};  // The level and the victory that were last stored.
};

}  // namespace

std::shared_ptr<RunResults> make_results(const EndedRun& ended) {
  const Setup& setup = as<Rules>(ended.run.simulation()).setup();
  return std::make_shared<ScoreResults>(score_boards(setup.mode)[setup.players - 1], ended,
                                        show_end_screen);
}

std::unique_ptr<PlayScreen> make_battle_screen(Context& context, Run run) {
  return std::make_unique<BattleScreen>(context, std::move(run));
}

}  // namespace quartet::invaders
