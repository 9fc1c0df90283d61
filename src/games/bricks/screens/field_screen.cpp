#include "games/bricks/screens/field_screen.h"

#include <optional>

#include "games/bricks/controls.h"
#include "games/bricks/game.h"
#include "games/bricks/rules/rules.h"
#include "games/bricks/screens/game_over_dialog.h"
#include "games/bricks/view/view.h"
#include "shell/game.h"
#include "shell/launcher/resuming.h"
#include "shell/play/play_screen.h"
#include "shell/play/scored_play_screen.h"
#include "shell/scores/new_record.h"

namespace quartet::bricks {
namespace {

class FieldScreen : public ScoredPlayScreen<Rules, View, Controls> {
 public:
  FieldScreen(Context& context, Run<Rules> run)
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
    return Go::open(make_game_over_dialog(context(), *this, record, again(make_field_screen)));
  }

  // With no menu, this is the only way from a daily or a practice run back to an ordinary one.
  std::vector<MenuItem> own_pause_items() override {
    if (run().flags().origin == Origin::regular) return {};
    return {{Phrase("Ordinary game"), "swap", [this] {
               for (const Autosave& kept : autosaves_of(context(), game())) {
                 if (kept.save.replay.flags.origin != Origin::regular) continue;
                 if (auto screen = resume(context(), game(), kept))
                   return Go::replace(*this, std::move(screen));
               }
               return Go::replace(*this, game().first_screen(context()));
             }}};
  }
};

}  // namespace

ScoreBoard score_board() { return {{"bricks/scores.json"}, Phrase("High scores")}; }

std::unique_ptr<RunScreen> make_field_screen(Context& context, Run<Rules> run) {
  return std::make_unique<FieldScreen>(context, std::move(run));
}

}  // namespace quartet::bricks
