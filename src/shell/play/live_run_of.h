#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "shell/game_parts.h"
#include "shell/play/live_run.h"
#include "shell/replays/projector_of.h"

namespace quartet {

/// Each tick, `Controls` give the input, the rules step, and `View` hears what happened.
template <GameRules R, GameView<R> View, GameControls<R> Controls>
class LiveRunOf final : public LiveRun {
 public:
  explicit LiveRunOf(Run<R> run)
      : run_(std::move(run)), history_(run_.setup()), view_(run_.setup()) {
    if (run_.status().ticks > 0) view_.cut_to(run_.state());
  }

  const Run<R>& run() const { return run_; }
  View& view() { return view_; }
  Controls& controls() { return controls_; }

  Status status() const override { return run_.status(); }
  RunFlags& flags() override { return run_.flags(); }
  bool has_inputs() const override { return run_.inputs().has_value(); }
  Save save(std::int64_t date) const override { return run_.save(date); }

  std::unique_ptr<Projector> projector(std::int64_t date) const override {
    return std::make_unique<ProjectorOf<R, View>>(
        Reel<R>(run_.replay(date), run_.setup(), history_));
  }

  void steer(ActionEvent event) override { controls_.on_action(event); }
  void forget_input() override { controls_ = {}; }
  void step(Mixer& mixer) override {
    view_.react(run_.step(controls_.take(run_.state())), run_.state(), mixer);
  }
  void animate() override { view_.tick(); }
  void draw(const Painter& painter) const override { view_.draw(painter, run_.state()); }

  void start_over() override {
    run_ = Run<R>(run_.setup(), run_.flags().afresh());
    history_ = History<R>(run_.setup());
    view_.cut_to(run_.state());
    controls_ = {};
  }

  bool index() override {
    const std::optional<InputLog>& inputs = run_.inputs();
    return inputs && history_.index(*inputs);
  }
  Ticks indexed() const override { return history_.indexed(); }

  void go_back_to(Ticks tick) override {
    if (const std::optional<InputLog>& inputs = run_.inputs())
      run_.go_back_to(history_.rewind_to(*inputs, tick));
    view_.cut_to(run_.state());
    controls_.take(run_.state());  // Or a tap made meanwhile would act once time goes on.
  }

 private:
  Run<R> run_;
  History<R> history_;
  View view_;
  Controls controls_;
};

}  // namespace quartet
