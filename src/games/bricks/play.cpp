#include "games/bricks/play.h"

#include <optional>

#include "games/bricks/controls.h"
#include "games/bricks/rules/rules.h"
#include "games/bricks/view/art.h"
#include "games/bricks/view/view.h"
#include "shell/game.h"
#include "shell/new_record.h"
#include "shell/play_screen.h"
#include "ui/decor.h"
#include "ui/result_dialog.h"

namespace quartet::bricks {
namespace {

constexpr int finale_ticks = 50;

class GameOverDialog : public ResultDialog {
 public:
  GameOverDialog(Context& context, const Screen& game, const NewRecord& record, Setup setup)
      : ResultDialog(context, game,
                     {.title = record.entry().won ? Phrase("Cleared!") : Phrase("Game over"),
                      .width = 200,
                      .content_height = 84,
                      .title_color = record.entry().won ? theme::good : theme::bad},
                     {{Phrase("Again"),
                       [&context, &game, setup = std::move(setup)]() mutable {
                         setup.seed = fresh_seed(context.host);
                         return Go::replace(game, make_play_screen(context, setup));
                       }},
                      {Phrase("Leave"), [&game] { return Go::close(game); }}}),
        record_(record) {}

 private:
  void draw_content(const Painter& painter, Rect area) const override {
    const Rect well = area.strip(0, 76);
    const HighScores& scores = record_.scores();
    draw_well(painter.canvas, well);
    for (int index = 0; index < 2; ++index)
      draw_block(painter.canvas, {index == 0 ? well.x + 6 : well.right() - 20, well.y + 11},
                 1 + 7 * index);
    painter.text(well.strip(6, 24), std::to_string(record_.entry().score),
                 {.font = Font::heading(), .color = ink::white});
    painter.text(well.strip(36, 16),
                 painter.tr(Phrase("Best: {0}"), scores.empty() ? 0 : scores.front().score),
                 {.color = theme::accent});
    const bool is_record = record_.place() == 0 && record_.entry().score > 0;
    std::string remark = painter.tr(Phrase("Level {0}"), record_.entry().level);
    if (record_.practice()) remark = painter.tr(Phrase("Practice sets no record"));
    if (is_record) remark = painter.tr(Phrase("A new record!"));
    painter.text(well.strip(57, 12), remark,
                 {.font = Font::small(), .color = is_record ? theme::good : theme::quiet_text});
  }

  NewRecord record_;
};

class BricksScreen : public PlayScreen<Rules, View, Controls> {
 public:
  using PlayScreen::PlayScreen;

  Go on_action(ActionEvent event) override {
    if (!run().over()) return PlayScreen::on_action(event);
    if (event.is_press()) finale_ticks_ = finale_ticks;
    return {};
  }

  Go on_pointer(PointerEvent event) override {
    if (run().over()) return event.phase == PointerEvent::Phase::pressed ? on_action({}) : Go{};
    return controls().on_pointer(event, run().state()) ? on_action({action::pause}) : Go{};
  }

  Go tick() override {
    if (!run().over()) step();
    view().aim(controls().aim(), run().state());
    animate();
    if (!run().over()) return {};
    if (!record_) record_.emplace(context(), score_board(), run().status(), run().practice());
    if (++finale_ticks_ < finale_ticks) return {};
    return Go::open(std::make_unique<GameOverDialog>(context(), *this, *record_, run().setup()));
  }

  std::vector<Prompt> prompts() const override { return {}; }
  bool fits_narrow() const override { return true; }
  const Sound* music() const override { return &silence; }

 private:
  std::optional<NewRecord> record_;
  int finale_ticks_ = 0;
};

}  // namespace

ScoreBoard score_board() { return {{"bricks/scores.json"}, Phrase("High scores")}; }

std::unique_ptr<Screen> make_play_screen(Context& context, const Setup& setup) {
  return std::make_unique<BricksScreen>(context, Run<Rules>(setup, /*practice=*/setup.level != 1));
}

}  // namespace quartet::bricks
