#include "games/supaplex/editor/test_play.h"

#include <algorithm>
#include <vector>

#include "games/supaplex/files/moves.h"
#include "games/supaplex/screens/level_screen.h"

namespace quartet::supaplex {
namespace {

class TestPlay : public LevelScreen {
 public:
  TestPlay(Context& context, Draft& draft)
      : LevelScreen(context, Run<Rules>(draft.level().setup, {Origin::practice}),
                    draft.level().solution),
        draft_(draft) {
    std::erase_if(bindings_, [](const Binding& binding) { return binding.action == save_action; });
    bindings_.push_back(test_binding());
  }

  Go on_action(ActionEvent event) override {
    return event.presses(test_action) ? go_back() : LevelScreen::on_action(event);
  }

  const Bindings& bindings() const override { return bindings_; }
  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts = LevelScreen::prompts();
    Prompt& save = *std::ranges::find(prompts, save_action, &Prompt::action);
    save = {test_action, Phrase("Edit"), save.place};
    return prompts;
  }

 private:
  // Tests come by the dozen, and would crowd real runs out of the recent replays.
  bool is_worth_keeping() const override { return false; }

  void enter_record(const Replay& replay) override {
    if (replay.result.outcome != Outcome::won || !replay.inputs) return;
    draft_.begin_step();
    draft_.set_solution(moves_of(run().setup(), *replay.inputs));
    context().notices.post({context().tr(Phrase("Solution stored"))});
  }

  Go open_results() override {
    if (run().state().outcome == Outcome::won) return Go::close(*this);
    restart();
    return {};
  }

  Draft& draft_;
  Bindings bindings_ = Controls::bindings();
};

}  // namespace

Binding test_binding() {
  return {test_action, Phrase("Test, and back"), {Key::t}, {Button::y}, std::nullopt, "editor"};
}

std::unique_ptr<Screen> make_test_play(Context& context, Draft& draft) {
  return std::make_unique<TestPlay>(context, draft);
}

}  // namespace quartet::supaplex
