#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "run/run.h"
#include "shell/pause_menu.h"

namespace quartet {

/// Plays a run. Each tick, `Controls` give the input, the rules step, and `View` hears what
/// happened. A game derives from this to add its own pause items and its ending.
template <GameRules R, class View, class Controls>
class PlayScreen : public Screen {
 public:
  PlayScreen(Context& context, Run<R> run)
      : Screen(context), run_(std::move(run)), view_(run_.setup()) {}

  Go on_action(ActionEvent event) override {
    if (event.presses(action::pause)) return pause();
    controls_.on_action(event);
    return {};
  }
  Go on_interrupt() override { return run_.over() ? Go{} : pause(); }
  void on_return() override { controls_ = {}; }

  Go tick() override {
    step();
    animate();
    return {};
  }

  void draw(const Painter& painter) const override { view_.draw(painter, run_.state()); }
  const Bindings& bindings() const override { return Controls::bindings(); }

 protected:
  const Run<R>& run() const { return run_; }
  const View& view() const { return view_; }
  View& view() { return view_; }
  Controls& controls() { return controls_; }

  void step() {
    view_.react(run_.step(controls_.take(run_.state())), run_.state(), context().mixer);
  }
  /// Lets the view's effects move on, whether or not the rules do.
  void animate() { view_.tick(); }

  virtual void restart() {
    run_ = Run<R>(run_.setup(), run_.practice());
    view_ = View(run_.setup());
    controls_ = {};
  }

  /// What this game adds to the pause menu.
  virtual std::vector<MenuItem> own_pause_items() { return {}; }

 private:
  Go pause() {
    context().play_menu_sound("pause");
    return Go::open(make_pause_menu(context(), *this, [this] { restart(); }, own_pause_items()));
  }

  Run<R> run_;
  View view_;
  Controls controls_;
};

}  // namespace quartet
