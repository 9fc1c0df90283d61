#include "games/quantum/screens/race_screen.h"

#include "games/quantum/controls.h"
#include "games/quantum/rules/rules.h"
#include "games/quantum/view/places.h"
#include "games/quantum/view/sounds.h"
#include "games/quantum/view/view.h"
#include "shell/game.h"
#include "shell/play/scored_play_screen.h"
#include "shell/scores/end_screen.h"

namespace quartet::quantum {
namespace {

class RaceScreen : public ScoredPlayScreen<Rules, View, Controls> {
 public:
  RaceScreen(Context& context, Run<Rules> run, const ScoreBoard& board)
      : ScoredPlayScreen(context, std::move(run), board) {
    prepare_backdrops();
  }

  Go on_pointer(PointerEvent event) override {
    controls().on_pointer(event);
    return ScoredPlayScreen::on_pointer(event);
  }
  void on_stick(Point tilt) override { controls().on_stick(tilt); }

  std::vector<Prompt> prompts() const override {
    constexpr int shown_ticks = 150;
    if (run().state().tick >= shown_ticks || context().device == Device::touch) return {};
    const Rect row = stage.strip(286, 18).middle({300, 18});
    const auto place = [&](int column, int line) {
      return Rect{row.x + 150 * column + 20, row.y + 20 * line, 130, row.height};
    };
    return {{action::left, Phrase("Turn left"), place(0, 0)},
            {action::right, Phrase("Turn right"), place(0, 1)},
            {action::up, Phrase("Faster"), place(1, 0)},
            {action::down, Phrase("Slower"), place(1, 1)}};
  }
  std::vector<TouchButton> touch_buttons() const override {
    std::vector<TouchButton> buttons{pause_button(),
                                     {action::up, "faster", in_gutter(Gutter::right, 160, 90)},
                                     {action::down, "slower", in_gutter(Gutter::right, 250, 90)}};
    add_steering(buttons, in_gutter(Gutter::left, 200, 140), action::left, action::right);
    return buttons;
  }
  const Sound* music() const override { return run().over() ? &silence : &sounds()["race"]; }

 private:
  Go show_record(const NewRecord& record) override {
    return Go::replace(*this,
                       make_end_screen(context(), record, {draw_menu_backdrop, &sounds()["menu"]},
                                       again(make_race_screen)));
  }
};

}  // namespace

ScoreBoard score_board(Mode mode) {
  if (mode == Mode::endless) return {{"quantum/scores-endless.json"}, Phrase("Endless")};
  return {{"quantum/scores-campaign.json", Ranking::winners_by_time}, Phrase("Campaign")};
}

void draw_menu_backdrop(Canvas& canvas, Ticks time) { draw_backdrop(canvas, stage, 0, time, 0); }

std::unique_ptr<RunScreen> make_race_screen(Context& context, Run<Rules> run) {
  const ScoreBoard board = score_board(run.setup().mode);
  return std::make_unique<RaceScreen>(context, std::move(run), board);
}

}  // namespace quartet::quantum
