#include "games/bricks/screens/field_screen.h"

#include <optional>

#include "games/bricks/model/game.h"
#include "games/bricks/rules/rules.h"
#include "games/bricks/screens/controls.h"
#include "games/bricks/screens/first_hint.h"
#include "games/bricks/screens/game_over_dialog.h"
#include "games/bricks/view/places.h"
#include "games/bricks/view/view.h"
#include "shell/launcher/resuming.h"
#include "shell/scores/score_results.h"

namespace quartet::bricks {
namespace {

// Nothing here needs the player to be ready.
RunPolicy field_policy() {
  return {.waits = RunPolicy::Wait::never,
          .shows_key_request = false,
          .restarts_with_new_seed = true,
          .loss_finale_ticks = 70,
          .win_finale_ticks = 70,
          .skipped_finale_ticks = 0};
}

Go show_game_over(Context& context, const PlayScreen& play,
                  const std::shared_ptr<NewRecord>& record, const PlayAgain& again) {
  return Go::open(make_game_over_dialog(context, play, record, again));
}

class FieldScreen : public PlayScreen {
 public:
  FieldScreen(Context& context, Run run)
      : PlayScreen(context, bricks::game(), std::move(run), std::make_unique<Controls>(),
                   field_policy()),
        shows_hint_(needs_first_hint(context)) {}

  Go tick() override {
    Go go = PlayScreen::tick();
    if (!is_rewinding()) view_as<View>().aim(controls_as<Controls>().aim(), state());
    if (shows_hint_ && state().shots > 0) {
      shows_hint_ = false;
      retire_first_hint(context());
    }
    return go;
  }

  void draw(const Painter& painter) const override {
    PlayScreen::draw(painter);
    if (shows_hint_ && state().shots == 0) draw_first_hint(painter, own_bindings(), age());
  }

  Go on_pointer(PointerEvent event) override {
    if (controls_as<Controls>().on_pointer(event, state(), tap_zones())) return pause();
    return PlayScreen::on_pointer(event);
  }

  std::vector<Rect> targets() const override { return {tap_zones().pause, tap_zones().recall}; }
  Phrase touch_help() const override {
    return Phrase(
        "Drag to aim, and let go to shoot. Tap the magnet to call the balls back, and the score to "
        "pause.");
  }

  void on_return() override {
    controls_as<Controls>().cancel_drag();
    PlayScreen::on_return();
  }

  std::vector<Prompt> prompts() const override { return {}; }
  const Sound* music() const override { return run().over() ? &silence : &sounds()["field"]; }

  const Bindings& bindings() const override { return Controls::bindings(); }

 private:
  const State& state() const { return as<Rules>(run().simulation()).state(); }

  // On a phone that is held sideways, the bar alone is too low for a finger.
  TapZones tap_zones() const {
    const int height = context().target_side(bottom_bar.height);
    const auto zone = [&](Rect place) { return place.strip(place.height - height, height); };
    return {zone(score_place), zone(recall_button)};
  }

  // With no menu, this is the only way from a daily or a practice run back to an ordinary one.
  std::vector<MenuItem> own_pause_items() override {
    if (run().flags().origin == Origin::regular) return {};
    return {{Phrase("Normal game"), "swap", [this] {
               for (const Autosave& saved : autosaves_of(context(), game())) {
                 if (saved.save.replay.flags.origin != Origin::regular) continue;
                 if (auto screen = resume(context(), game(), saved))
                   return Go::replace(*this, std::move(screen));
               }
               return Go::replace(*this, game().first_screen(context()));
             }}};
  }

  bool shows_hint_;
};

}  // namespace

ScoreBoard score_board() {
  return {.table = {Rules::info, "scores"},
          .title = Phrase("Bricks"),
          .players = 1,
          .has_names = false};
}

std::shared_ptr<RunResults> make_results(const EndedRun& ended) {
  return std::make_shared<ScoreResults>(score_board(), ended, show_game_over);
}

std::unique_ptr<PlayScreen> make_field_screen(Context& context, Run run) {
  return std::make_unique<FieldScreen>(context, std::move(run));
}

}  // namespace quartet::bricks
