#include "games/bricks/screens/field_screen.h"

#include <optional>

#include "games/bricks/model/event.h"
#include "games/bricks/rules/rules.h"
#include "games/bricks/screens/controls.h"
#include "games/bricks/screens/first_hint.h"
#include "games/bricks/screens/frontend.h"
#include "games/bricks/screens/game_over_dialog.h"
#include "games/bricks/view/places.h"
#include "games/bricks/view/view.h"

namespace quartet::bricks {
namespace {

// Nothing here needs the player to be ready.
RunPolicy field_policy() {
  return {.waits = RunPolicy::Wait::never,
          .restarts_with_new_seed = true,
          .loss_finale_ticks = 70,
          .win_finale_ticks = 70,
          .skipped_finale_ticks = 0};
}

Go show_game_over(Context& context, PlayScreen& play) {
  return Go::open(
      make_game_over_dialog(context, play, play.record<TableRecord>(), play.play_again()));
}

class FieldScreen : public PlayScreen {
 public:
  FieldScreen(Context& context, KeptRun kept)
      : PlayScreen(context, bricks::frontend(), std::move(kept), std::make_unique<Controls>(),
                   field_policy(), show_game_over) {
    own_pause_items = [&context] { return std::vector{top_ten_item(context)}; };
    if (!needs_first_hint(context)) return;
    const DailyEvent* const event = event_of(run().simulation());
    hint_.emplace(state(), /*explains_balls=*/event == nullptr || hits_earn_balls(event->day));
    if (state().tuning.teaches && state().level == 1) controls_as<Controls>().turn_to(lesson_aim);
  }

  Go tick() override {
    Go go = PlayScreen::tick();
    if (session().in<Rewinding>() == nullptr)
      view_as<View>().aim(controls_as<Controls>().aim(), state());
    if (hint_) hint_->react(as<Rules>(run().simulation()).events());
    if (hint_ && hint_->is_over(state())) {
      hint_.reset();
      retire_first_hint(context());
    }
    return go;
  }

  void draw(const Painter& painter) const override {
    PlayScreen::draw(painter);
    if (hint_) hint_->draw(painter, places_in(room()), own_bindings(), state(), age());
  }

  Go on_pointer(PointerEvent event) override {
    if (controls_as<Controls>().on_pointer(event, state(), tap_places())) return pause();
    return PlayScreen::on_pointer(event);
  }

  std::vector<Rect> targets() const override { return {tap_places().score, tap_places().recall}; }
  Traits traits() const override {
    Traits traits = PlayScreen::traits();
    // Only the window's height limits the field, which needs none of a menu's width.
    traits.least_size.wide.width = least_room.upright.width;
    traits.music = run().over() ? &silence : &sounds()["field"];
    traits.touch_help = Phrase(
        "Drag to aim, and let go to shoot. Tap the magnet to call the balls back, and the score to "
        "pause.");
    return traits;
  }

  void on_return() override {
    controls_as<Controls>().cancel_drag();
    if (hint_) hint_->note_pause();
    PlayScreen::on_return();
  }

  std::vector<Prompt> prompts() const override { return {}; }

  const Bindings& bindings() const override { return Controls::bindings(); }

 private:
  const State& state() const { return as<Rules>(run().simulation()).state(); }

  // On a phone that is held sideways, the bar alone is too low for a finger.
  Places tap_places() const {
    Places places = places_in(room());
    for (Rect* place : {&places.score, &places.recall}) {
      const int height = stage().target(place->height);
      *place = place->strip(place->height - height, height)
                   .middle({stage().target(place->width), height});
    }
    return places;
  }

  std::optional<FirstHint> hint_;
};

}  // namespace

std::unique_ptr<PlayScreen> make_field_screen(Context& context, KeptRun kept) {
  return std::make_unique<FieldScreen>(context, std::move(kept));
}

}  // namespace quartet::bricks
