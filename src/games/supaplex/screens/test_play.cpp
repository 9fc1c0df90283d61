#include "games/supaplex/screens/test_play.h"

#include <algorithm>
#include <vector>

#include "games/supaplex/screens/level_screen.h"

namespace quartet::supaplex {
namespace {

// A win becomes the draft's solution and ends the test. A loss starts it again.
class TestResults : public RunResults {
 public:
  TestResults(Draft& draft, const EndedRun& ended) : draft_(draft) {
    if (ended.replay.result.outcome == Outcome::won && ended.replay.inputs)
      solution_ = level_with_moves_of(ended.run).solution;
  }

  Result<> store(Context& context) override {
    if (solution_.empty()) return {};
    draft_.begin_step();
    draft_.set_solution(std::exchange(solution_, {}));
    context.notices.post({context.tr(Phrase("Solution stored"))});
    return {};
  }

  Go show(Context& /*context*/, PlayScreen& screen) override {
    if (screen.run().status().outcome == Outcome::won) return Go::close(screen);
    screen.restart();
    return {};
  }

 private:
  Draft& draft_;
  std::string solution_;
};

// A test is not saved: they come by the dozen, and would crowd real runs out of the replays.
RunPolicy test_policy(Draft& draft) {
  RunPolicy policy = level_policy();
  policy.is_saved = false;
  policy.make_results = [&draft](const EndedRun& ended) {
    return std::make_shared<TestResults>(draft, ended);
  };
  return policy;
}

class TestPlay : public LevelScreen {
 public:
  TestPlay(Context& context, Draft& draft)
      : LevelScreen(context, Run(start_level(draft.level()), {Origin::practice}), draft.level(),
                    test_policy(draft)) {
    std::erase_if(bindings_, [](const Binding& binding) { return binding.action == save_action; });
    bindings_.push_back(test_binding());
  }

  Go on_action(ActionEvent event) override {
    return event.presses(test_action) ? go_back() : LevelScreen::on_action(event);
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
    TouchButton& save = *std::ranges::find(buttons, save_action, &TouchButton::action);
    save = {test_action, "pencil", save.place};
    return buttons;
  }

 private:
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
