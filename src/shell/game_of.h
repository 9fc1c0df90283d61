#pragma once

#include <memory>
#include <string_view>
#include <utility>

#include "shell/game.h"
#include "shell/game_parts.h"
#include "shell/play/run_screen.h"
#include "shell/replays/projector_of.h"

namespace quartet {

/// The part of a `Game` that follows from its rules and its view.
template <GameRules R, GameView<R> View>
class GameOf : public Game {
 public:
  std::string_view id() const override { return R::id; }
  Theme theme() const override { return View::theme; }

  Result<std::unique_ptr<Screen>> resume(Context& context, const Autosave& kept) const override {
    auto run = Run<R>::load(kept.save);
    if (!run) return pass_on(run, kept.file);
    std::unique_ptr<RunScreen> screen = play_screen(context, std::move(*run));
    screen->resume_from(kept.file);
    return screen;
  }

  Result<std::unique_ptr<Projector>> project(Replay replay) const override {
    auto reel = Reel<R>::open(std::move(replay));
    if (!reel) return pass_on(reel);
    return std::make_unique<ProjectorOf<R, View>>(
        std::move(*reel),
        [this](Context& context, Run<R> run) { return play_screen(context, std::move(run)); });
  }

 protected:
  virtual std::unique_ptr<RunScreen> play_screen(Context& context, Run<R> run) const = 0;
};

}  // namespace quartet
