#include "games/bricks/play.h"

#include <optional>

#include "games/bricks/controls.h"
#include "games/bricks/game.h"
#include "games/bricks/rules/rules.h"
#include "games/bricks/view/art.h"
#include "games/bricks/view/view.h"
#include "shell/game.h"
#include "shell/launcher/resuming.h"
#include "shell/play/play_screen.h"
#include "shell/play/scored_play_screen.h"
#include "shell/replays/viewer.h"
#include "shell/scores/new_record.h"
#include "ui/decor.h"
#include "ui/result_dialog.h"

namespace quartet::bricks {
namespace {

class GameOverDialog : public ResultDialog {
 public:
  GameOverDialog(Context& context, const Screen& game, const NewRecord& record, ScreenMaker again)
      : ResultDialog(context, game,
                     {.title = record.entry().won ? Phrase("Cleared!") : Phrase("Game over"),
                      .width = 200,
                      .content_height = 84,
                      .title_color = record.entry().won ? theme::good : ink::white},
                     {{Phrase("Again"), "restart",
                       [&context, &game, again = std::move(again)] {
                         return Go::replace(game, again(context));
                       }},
                      {Phrase("Watch the replay"), "film",
                       [this, &context] { return watch(context, record_.replay()); }},
                      {Phrase("Leave"), "leave", [&game] { return Go::close(game); }}}),
        record_(record) {}

 private:
  void draw_content(const Painter& painter, Rect area) const override {
    const Rect well = area.strip(0, 76);

    draw_well(painter.canvas, well);
    for (int index = 0; index < 2; ++index)
      draw_block(painter.canvas, {index == 0 ? well.x + 6 : well.right() - 20, well.y + 11},
                 1 + 7 * index);
    painter.text(well.strip(6, 24), std::to_string(record_.entry().score),
                 {.font = Font::heading(), .color = ink::white});
    painter.text(well.strip(36, 16), painter.tr(Phrase("Best: {0}"), record_.best_score()),
                 {.color = theme::accent});
    const bool is_record = record_.place() == 0 && record_.entry().score > 0;
    std::string remark = level_name(record_.entry().level, painter.tr);
    if (record_.practice()) remark = painter.tr(Phrase("Practice sets no record"));
    if (is_record) remark = painter.tr(Phrase("A new record!"));
    painter.text(well.strip(57, 12), remark,
                 {.font = Font::small(), .color = is_record ? theme::good : theme::quiet_text});
  }

  NewRecord record_;
};

class BricksScreen : public ScoredPlayScreen<Rules, View, Controls> {
 public:
  BricksScreen(Context& context, Run<Rules> run)
      : ScoredPlayScreen(context, std::move(run), score_board()) {
    stop_waiting();  // Nothing here needs the player to be ready.
  }

  Go on_pointer(PointerEvent event) override {
    if (controls().on_pointer(event, run().state())) return pause();
    return ScoredPlayScreen::on_pointer(event);
  }

  std::vector<Prompt> prompts() const override { return {}; }
  bool fits_narrow() const override { return true; }
  const Sound* music() const override { return &silence; }

 private:
  void animate() override {
    view().aim(controls().aim(), run().state());
    ScoredPlayScreen::animate();
  }

  void draw_invitation(const Painter& /*painter*/) const override {}
  int finale_ticks(bool skipped) const override { return skipped ? 0 : 70; }
  Go show_record(const NewRecord& record) override {
    return Go::open(
        std::make_unique<GameOverDialog>(context(), *this, record, again(make_play_screen)));
  }

  // With no menu, this is the only way from a daily or a practice run back to an ordinary one.
  std::vector<MenuItem> own_pause_items() override {
    if (run().standing().origin == Origin::regular) return {};
    return {{Phrase("Ordinary game"), "swap", [this] {
               for (const KeptRun& kept : kept_runs_of(context(), game())) {
                 if (kept.save.replay.standing.origin != Origin::regular) continue;
                 if (auto screen = resume(context(), game(), kept))
                   return Go::replace(*this, std::move(screen));
               }
               return Go::replace(*this, game().first_screen(context()));
             }}};
  }
};

}  // namespace

ScoreBoard score_board() { return {{"bricks/scores.json"}, Phrase("High scores")}; }

std::unique_ptr<RunScreen> make_play_screen(Context& context, Run<Rules> run) {
  return std::make_unique<BricksScreen>(context, std::move(run));
}

}  // namespace quartet::bricks
