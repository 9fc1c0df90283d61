#pragma once

#include <memory>
#include <utility>

#include "shell/play/live_run_of.h"
#include "shell/play/run_screen.h"

namespace quartet {

/// A `RunScreen` that knows its game's types. A game derives from this to add its own pause items
/// and its ending.
template <GameRules R, GameView<R> View, GameControls<R> Controls>
class PlayScreen : public RunScreen {
  using Live = LiveRunOf<R, View, Controls>;

 public:
  PlayScreen(Context& context, Run<R> run)
      : RunScreen(context, std::make_unique<Live>(std::move(run))) {}

  const Bindings& bindings() const override { return Controls::bindings(); }
  Theme theme() const override { return View::theme; }

 protected:
  const Run<R>& run() const { return live().run(); }
  const View& view() const { return live().view(); }
  View& view() { return live().view(); }
  Controls& controls() { return live().controls(); }

 private:
  Live& live() const { return static_cast<Live&>(live_run()); }
};

}  // namespace quartet
