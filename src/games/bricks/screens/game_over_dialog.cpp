#include "games/bricks/screens/game_over_dialog.h"

#include <string>
#include <utility>

#include "games/bricks/model/game.h"
#include "games/bricks/rules/rules.h"
#include "games/bricks/screens/field_screen.h"
#include "games/bricks/screens/frontend.h"
#include "games/bricks/view/art.h"
#include "games/bricks/view/view.h"
#include "gfx/shapes.h"
#include "model/game.h"
#include "shell/replays/viewer.h"
#include "shell/scores/goal_news.h"
#include "shell/sharing/sending.h"
#include "ui/decor.h"
#include "ui/question.h"
#include "ui/result_dialog.h"

namespace quartet::bricks {
namespace {

void draw_black(Canvas& canvas, Ticks /*time*/) { canvas.fill(canvas.bounds(), ink::black); }

// A wide phone has room for this much over three rows of buttons.
constexpr int score_well_height = 90;
constexpr int goal_news_height = 38;

// Such as "Daily challenge · Level 3 · Shots: 41".
std::string summary_of(const Run& run, const Translator& tr) {
  const State& state = as<Rules>(run.simulation()).state();
  std::string summary = level_name(state.level, tr) + " · " + tr(Phrase("Shots: {0}"), state.shots);
  if (run.flags().origin != Origin::daily) return summary;
  return tr(Phrase("Daily challenge")) + " · " + summary;
}

class GameOverDialog : public ResultDialog {
 public:
  GameOverDialog(Context& context, const PlayScreen& game, std::shared_ptr<TableRecord> record,
                 const PlayAgain& again)
      : ResultDialog(
            context, game,
            {.title = record->entry().won ? Phrase("Cleared!") : Phrase("Game over"),
             .width = 300,
             .content_height = score_well_height + goal_news_height,
             .title_color = record->entry().won ? style::good : ink::white},
            {{again.label_or(Phrase("Play again")), "restart",
              [&context, &game, again] { return Go::replace(game, again.make_screen(context)); }},
             share_item(context, bricks::game(), record->replay()),
             top_ten_item(context),
             watch_item(context, frontend(), record->replay()),
             leave_item(game)}),
        record_(std::move(record)),
        summary_(summary_of(game.run(), context.tr)),
        news_(GoalNews::take(context, game.game(), game.run().simulation())) {}

 private:
  void draw_content(const Painter& painter, Rect area) const override {
    const auto [well, goals] = rows_of(area, {score_well_height, goal_news_height});
    draw_well(painter.canvas, well);
    if (!record_->entry().won)
      painter.text(well.strip(1, 12), painter.tr(Phrase("A block reached the bottom row")),
                   {Font::small(), style::bad});
    for (int ball = 0; ball < 5; ++ball) {
      const Point place{8 + 6 * ball, 19 + 5 * ball - ball * (ball - 1) / 2};
      for (const int x : {well.x + place.x, well.right() - 1 - place.x})
        fill_disc(painter.canvas, {x, well.y + place.y}, 2, colors_of_ball(ball)[2]);
    }
    painter.text(well.strip(13, 24), std::to_string(record_->entry().score),
                 {.font = Font::heading(), .color = ink::white});
    painter.text(well.strip(37, 12), summary_, {.font = Font::small()});
    painter.text(well.strip(49, 16), painter.tr(Phrase("Best: {0}"), record_->best_score()),
                 {.color = style::accent});
    painter.text(well.strip(77, 12), record_->margin(painter.tr),
                 {Font::small(), style::quiet_text});
    news_.draw(painter, goals);
    const bool is_record = record_->is_best() && !record_->is_unsaved();
    std::string remark;
    if (const auto place = record_->place(); place && !record_->board().table.daily)
      remark = painter.tr(Phrase("Place {0} in the table"), *place + 1);
    if (record_->practice()) remark = painter.tr(Phrase("Practice is not ranked"));
    if (record_->is_unsaved()) remark = painter.tr(Phrase("Not saved yet"));
    if (is_record) remark = painter.tr(Phrase("A new record!"));
    painter.text(well.strip(65, 12), remark,
                 {.font = Font::small(), .color = is_record ? style::good : style::quiet_text});
  }

  std::shared_ptr<TableRecord> record_;
  std::string summary_;
  GoalNews news_;
};

}  // namespace

MenuItem top_ten_item(Context& context) {
  return {Phrase("High scores"), "medal", [&context] {
            return Go::open(
                make_high_scores_screen(context, frontend(), {score_board()}, {draw_black}));
          }};
}

std::unique_ptr<Screen> make_game_over_dialog(Context& context, const PlayScreen& game,
                                              std::shared_ptr<TableRecord> record,
                                              const PlayAgain& again) {
  return std::make_unique<GameOverDialog>(context, game, std::move(record), again);
}

}  // namespace quartet::bricks
