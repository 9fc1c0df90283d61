#include "games/quantum/screens/race_screen.h"

#include "games/quantum/controls.h"
#include "games/quantum/game.h"
#include "games/quantum/rules/rules.h"
#include "games/quantum/view/places.h"
#include "games/quantum/view/sounds.h"
#include "games/quantum/view/view.h"
#include "shell/scores/end_screen.h"
#include "shell/scores/score_results.h"

namespace quartet::quantum {
namespace {

Go show_end_screen(Context& context, const Screen& play, std::shared_ptr<NewRecord> record,
                   const PlayAgain& again) {
  const MenuLook look{View::theme, draw_menu_backdrop, &sounds()["menu"]};
  return Go::replace(play, make_end_screen(context, std::move(record), look, again));
}

class RaceScreen : public PlayScreen {
 public:
  RaceScreen(Context& context, Run run)
      : PlayScreen(context, quantum::game(), std::move(run), std::make_unique<Controls>(), {}) {
    prepare_backdrops();
  }

  Go on_pointer(PointerEvent event) override {
    controls_as<Controls>().on_pointer(event);
    return PlayScreen::on_pointer(event);
  }
  void on_stick(Point tilt) override { controls_as<Controls>().on_stick(tilt); }

  std::vector<Prompt> prompts() const override {
    constexpr int shown_ticks = 150;
    if (state().tick >= shown_ticks || context().device == Device::touch)
      return PlayScreen::prompts();
    const auto hint = [](Action action, Phrase label, Point cell) {
      return Prompt{
          action, label, {198 + 126 * cell.x, 286 + 20 * cell.y, 118, 18}, /*needs_backing=*/true};
    };
    return {hint(action::left, Phrase("Turn left"), {0, 0}),
            hint(action::right, Phrase("Turn right"), {0, 1}),
            hint(action::up, Phrase("Faster"), {1, 0}),
            hint(action::down, Phrase("Slower"), {1, 1})};
  }
  std::vector<TouchButton> touch_buttons() const override {
    std::vector<TouchButton> buttons{pause_button(),
                                     {action::up, "faster", in_gutter(Gutter::right, 160, 90)},
                                     {action::down, "slower", in_gutter(Gutter::right, 250, 90)}};
    add_steering(buttons, in_gutter(Gutter::left, 200, 140), action::left, action::right);
    return buttons;
  }
  const Sound* music() const override { return run().over() ? &silence : &sounds()["race"]; }

  const Bindings& bindings() const override { return Controls::bindings(); }

 private:
  const State& state() const { return as<Rules>(run().simulation()).state(); }
};

}  // namespace

ScoreBoard score_board(Mode mode) {
  constexpr Phrase sector = Phrase("Sector");
  if (mode == Mode::endless) return {{Rules::info, "scores-endless"}, Phrase("Endless"), 1, sector};
  return {
      {Rules::info, "scores-campaign", Ranking::winners_by_time}, Phrase("Campaign"), 1, sector};
}

void draw_menu_backdrop(Canvas& canvas, Ticks time) { draw_backdrop(canvas, stage, 0, time, 0); }

std::shared_ptr<RunResults> make_results(const EndedRun& ended) {
  return std::make_shared<ScoreResults>(score_board(as<Rules>(ended.run.simulation()).setup().mode),
                                        ended, show_end_screen);
}

std::unique_ptr<PlayScreen> make_race_screen(Context& context, Run run) {
  return std::make_unique<RaceScreen>(context, std::move(run));
}

}  // namespace quartet::quantum
