#include "games/supaplex/screens/test_play.h"

#include <vector>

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
  TestPlay(Context& context, Draft& draft)
      : LevelScreen(context, test_run(draft.level()), test_policy(), end_test), draft_(draft) {
    std::erase_if(bindings_, [](const Binding& binding) { return binding.action == save_action; });
    bindings_.push_back(test_binding());
  }

  Go on_action(ActionEvent event) override {
    return event.presses(test_action) ? go_back() : LevelScreen::on_action(event);
  }

  // A win becomes the draft's solution.
  void on_close() override {
    LevelScreen::on_close();
    if (run().status().outcome != Outcome::won || !run().inputs()) return;
    draft_.begin_step();
    draft_.set_solution(level_with_moves_of(run()).solution);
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
  Draft& draft_;
  Bindings bindings_ = Controls::bindings();
};

}  // namespace

Binding test_binding() {
  return {test_action, Phrase("Test / edit"), {Key::t}, {Button::y}, std::nullopt, "editor"};
}

std::unique_ptr<Screen> make_test_play(Context& context, Draft& draft) {
  return std::make_unique<TestPlay>(context, draft);
}

}  // namespace quartet::supaplex
