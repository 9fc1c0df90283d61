#include "games/supaplex/screens/test_play.h"

#include <vector>

#include "games/supaplex/editor/editor_actions.h"
#include "games/supaplex/screens/editor_controls.h"
#include "games/supaplex/screens/level_screen.h"

namespace quartet::supaplex {
namespace {

// A test is not saved: they come by the dozen, and would crowd real runs out of the replays.
RunPolicy test_policy() {
  RunPolicy policy = level_policy();
  policy.is_saved = false;
  return policy;
}

Run test_run(const Level& level) {
  return Run(start_level(level), {Origin::practice}, {.level_file = {"draft", print_level(level)}});
}

// A win ends the test, and a loss starts it again.
Go end_test(Context& /*context*/, PlayScreen& play) {
  if (play.run().status().outcome == Outcome::won) return Go::close(play);
  play.restart();
  return {};
}

class TestPlay : public LevelScreen {
 public:
  // `solved` gets a win as its solution, unless it is null.
  TestPlay(Context& context, const Level& level, Draft* solved)
      : LevelScreen(context, test_run(level), test_policy(), end_test), solved_(solved) {
    std::erase_if(bindings_, [](const Binding& binding) { return binding.action == save_action; });
    bindings_.push_back(test_binding());
  }

  Go on_action(ActionEvent event) override {
    return event.presses(test_action) ? go_back() : LevelScreen::on_action(event);
  }

  void on_close() override {
    LevelScreen::on_close();
    if (run().status().outcome != Outcome::won || !run().inputs()) return;
    if (solved_ == nullptr) {
      context().notices.post({context().tr(Phrase("Won, but not from the start"))});
      return;
    }
    solved_->begin_step();
    solved_->set_solution(level_with_moves_of(run()).solution);
    context().notices.post({context().tr(Phrase("Solution stored"))});
  }

  const Bindings& bindings() const override { return bindings_; }
  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts = LevelScreen::prompts();
    for (Prompt& prompt : prompts) {
      if (prompt.action == save_action) prompt = {test_action, Phrase("Edit"), prompt.place};
    }
    return prompts;
  }

  std::vector<TouchButton> touch_buttons() const override {
    std::vector<TouchButton> buttons = LevelScreen::touch_buttons();
    for (TouchButton& button : buttons) {
      if (button.action == save_action) button = {test_action, "pencil", button.place};
    }
    return buttons;
  }

 private:
  Draft* solved_;
  Bindings bindings_ = Controls::bindings();
};

}  // namespace

std::unique_ptr<Screen> make_test_play(Context& context, Draft& draft) {
  return std::make_unique<TestPlay>(context, draft.level(), &draft);
}

// The hero moves in a draft of its own, which keeps the needed count and the ports' records right.
std::unique_ptr<Screen> make_test_play_from(Context& context, const Draft& draft, Point start) {
  Draft moved(draft.level());
  moved.set_solution("");
  moved.set_rows(with_hero_at(draft.rows(), start));
  return std::make_unique<TestPlay>(context, moved.level(), nullptr);
}

}  // namespace quartet::supaplex
