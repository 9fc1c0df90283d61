#include "games/invaders/screens/battle_screen.h"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

#include "games/invaders/model/records.h"
#include "games/invaders/rules/interlude.h"
#include "games/invaders/rules/rules.h"
#include "games/invaders/screens/controls.h"
#include "games/invaders/screens/frontend.h"
#include "games/invaders/screens/homecoming.h"
#include "games/invaders/screens/touch_controls.h"
#include "games/invaders/view/art.h"
#include "games/invaders/view/cards.h"
#include "games/invaders/view/interlude.h"
#include "games/invaders/view/sky.h"
#include "games/invaders/view/sounds.h"
#include "games/invaders/view/view.h"
#include "model/daily_event.h"
#include "shell/scores/end_screen.h"
#include "ui/decor.h"

namespace quartet::invaders {
namespace {

Breakdown breakdown_of(const Run& run, const Translator& tr) {
  const State& state = as<Rules>(run.simulation()).state();
  Breakdown breakdown;
  if (const auto cause =
          state.outcome == Outcome::lost ? frontend().cause_of_loss(run) : std::nullopt)
    breakdown.cause = tr(*cause);
  if (state.players() > 1) breakdown.shares = {state.fighters[0].score, state.fighters[1].score};
  if (state.tuning.has_chains)
    breakdown.remark = tr(Phrase("For kills {0} · For chains, bonuses {1}"), state.base_score,
                          Rules::status(state).score - state.base_score);
  return breakdown;
}

Go show_end_screen(Context& context, PlayScreen& play) {
  const auto record = play.record<TableRecord>();
  const PlayAgain again = play.play_again();
  const MenuLook look{draw_menu_sky, &sounds()[record->entry().won ? "victory" : "game_over"]};
  const State& state = as<Rules>(play.run().simulation()).state();
  const ScreenMaker results = [=,
                               breakdown = breakdown_of(play.run(), context.tr)](Context& later) {
    return make_end_screen(later, frontend(), record, look, again, breakdown);
  };
  return Go::replace(play, state.outcome == Outcome::won
                               ? make_homecoming(context, state.players(), results)
                               : results(context));
}

void draw_count(const Painter& painter, Rect strip, int number) {
  const Rect panel = strip.middle({44, 36});
  draw_panel(painter, panel);
  painter.text(panel, std::to_string(number), {.font = Font::heading(), .color = style::accent});
}

class BattleScreen : public PlayScreen {
 public:
  BattleScreen(Context& context, KeptRun kept)
      : PlayScreen(context, invaders::frontend(), std::move(kept),
                   std::make_unique<Controls>(context.settings()),
                   {.resume_ticks = resume_countdown_ticks,
                    .win_finale_ticks = RunPolicy().win_finale_ticks + BattleEffects::wreck_ticks},
                   show_end_screen),
        touch_(stage(), state().players()) {}

  Go on_pointer(PointerEvent event) override {
    if (context().device != Device::touch && !pick_card(event))
      controls_as<Controls>().on_pointer({event.phase, touch_.battle().to_field(event.at)});
    return PlayScreen::on_pointer(event);
  }

  std::optional<Go> on_input(const ExtraInput& input) override {
    if (const auto* touch = std::get_if<TouchEvent>(&input);
        touch != nullptr && !pick_card(touch->pointer))
      touch_.on_touch(*touch, controls_as<Controls>());
    return PlayScreen::on_input(input);
  }

  // The fingers that were down have been lifted over another screen, so they are forgotten.
  void on_return() override {
    PlayScreen::on_return();
    touch_.let_go(controls_as<Controls>());
  }

  void draw(const Painter& painter) const override {
    PlayScreen::draw(painter);
    touch_.draw_strips(painter, state(), age());
    const Rect message = is_picking(state()) ? tally_band(touch_.battle()).strip(-24, 20)
                                             : touch_.battle().strip_around(260, 20);
    if (session().in<phase::Waiting>() != nullptr) draw_key_request(painter, message);
    if (countdown_ticks() > 0) {
      draw_count(painter, message, (countdown_ticks() - 1) / resume_beat_ticks + 1);
    } else if (shows_keys() && painter.device != Device::touch) {
      draw_keys(painter);
    }
  }

  std::vector<Rect> targets() const override {
    std::vector<Rect> places = touch_.strips();
    if (is_picking(state()))
      std::ranges::copy(card_places(touch_.battle()), std::back_inserter(places));
    return places;
  }

  Traits traits() const override {
    Traits traits = PlayScreen::traits();
    traits.music = &music_of(state());
    if (is_for_touch()) traits.least_size = TouchControls::least_size(state().players());
    if (stage().is_upright())
      traits.touch_help = Phrase("Drag a thumb below the field: the fighter follows it and fires.");
    return traits;
  }

  const Bindings& bindings() const override { return Controls::bindings(); }

 private:
  void lay_out() override {
    touch_.let_go(controls_as<Controls>());
    touch_ = TouchControls(stage(), state().players());
    share_stage(touch_.layout());
  }

  const State& state() const { return as<Rules>(run().simulation()).state(); }

  // Where a newcomer begins, they stay for as long as the swarm waits for them to be used.
  bool shows_keys() const {
    constexpr int least_ticks = 150;
    const State& now = state();
    const bool is_beginning =
        event_of(run().simulation()) != nullptr || (now.level == 1 && now.lives == starting_lives);
    return now.tick < least_ticks ||
           (is_beginning && now.swarm.mercy_ticks > 0 && now.interlude_ticks == 0);
  }

  // A press on a card takes it for the first player who has none. Returns whether it was one.
  bool pick_card(PointerEvent event) {
    const auto [left, right] = card_places(touch_.battle());
    if (!is_picking(state()) || event.phase != PointerEvent::Phase::pressed ||
        !(left.contains(event.at) || right.contains(event.at)))
      return false;
    controls_as<Controls>().pick_card(left.contains(event.at) ? -1 : 1,
                                      is_picking(state(), 0) ? 0 : 1);
    return true;
  }

  // Over each fighter's starting place: left, right and fire.
  void draw_keys(const Painter& painter) const {
    constexpr int bindings_per_player = 3;
    const Bindings keys = own_bindings();
    const int players = state().players();
    for (int player = 0; player < players; ++player) {
      const Point over{arena.width * (player + 1) / (players + 1), fighter_y - 32};
      Rect place = Rect::around(touch_.battle().to_stage(over), {72, 16});
      for (const Binding& binding :
           std::span(keys).subspan(player * bindings_per_player, bindings_per_player)) {
        const std::string name = cap_name(binding, painter.device);
        draw_key_cap(painter, place, name, painter.device);
        place.x += key_cap_width(name) + 4;
      }
    }
  }

  TouchControls touch_;
};

}  // namespace

std::unique_ptr<PlayScreen> make_battle_screen(Context& context, KeptRun kept) {
  return std::make_unique<BattleScreen>(context, std::move(kept));
}

}  // namespace quartet::invaders
