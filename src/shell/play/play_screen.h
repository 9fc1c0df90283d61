#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "shell/game_parts.h"
#include "shell/play/run_screen.h"
#include "shell/replays/projector_of.h"

namespace quartet {

/// Plays a run. Each tick, `Controls` give the input, the rules step, and `View` hears what
/// happened. A game derives from this to add its own pause items and its ending.
template <GameRules R, GameView<R> View, GameControls<R> Controls>
class PlayScreen : public RunScreen {
 public:
  PlayScreen(Context& context, Run<R> run)
      : RunScreen(context), run_(std::move(run)), history_(run_.setup()), view_(run_.setup()) {
    if (run_.status().ticks == 0) return;
    view_.cut_to(run_.state());
    if (!run_.over()) wait_for_key();
  }

  const Bindings& bindings() const override { return Controls::bindings(); }
  Livery livery() const override { return View::livery; }

 protected:
  const Run<R>& run() const { return run_; }
  const View& view() const { return view_; }
  View& view() { return view_; }
  Controls& controls() { return controls_; }

  void animate() override { view_.tick(); }

 private:
  Status status() const final { return run_.status(); }
  Standing& standing() final { return run_.standing(); }
  bool has_tape() const final { return run_.tape().has_value(); }
  Save save() const final { return run_.save(context().host.now()); }

  std::unique_ptr<Projector> projector() const final {
    return std::make_unique<ProjectorOf<R, View>>(
        Reel<R>(run_.replay(context().host.now()), run_.setup(), history_));
  }

  void steer(ActionEvent event) final { controls_.on_action(event); }
  void forget_input() final { controls_ = {}; }
  void step() final {
    view_.react(run_.step(controls_.take(run_.state())), run_.state(), context().mixer);
  }
  void draw_run(const Painter& painter) const final { view_.draw(painter, run_.state()); }

  void start_over() final {
    run_ = Run<R>(run_.setup(), run_.standing().afresh());
    history_ = History<R>(run_.setup());
    view_.cut_to(run_.state());
    controls_ = {};
  }

  bool index() final {
    const std::optional<Tape>& tape = run_.tape();
    return tape && history_.index(*tape);
  }
  Ticks indexed() const final { return history_.indexed(); }

  void go_back_to(Ticks tick) final {
    if (const std::optional<Tape>& tape = run_.tape())
      run_.go_back_to(history_.rewind_to(*tape, tick));
    view_.cut_to(run_.state());
    controls_.take(run_.state());  // Or a tap made meanwhile would act once time goes on.
  }

  Run<R> run_;
  History<R> history_;
  View view_;
  Controls controls_;
};

}  // namespace quartet
