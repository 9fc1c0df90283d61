#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "run/reel.h"
#include "shell/replays/projector.h"

namespace quartet {

template <GameRules R, class View>
class ProjectorOf : public Projector {
 public:
  using PlayOn = std::function<std::unique_ptr<Screen>(Context&, Run<R>)>;

  explicit ProjectorOf(Reel<R> reel, PlayOn play_on = {})
      : reel_(std::move(reel)), view_(reel_.setup()), play_on_(std::move(play_on)) {}

  const Replay& replay() const override { return reel_.replay(); }
  Ticks position() const override { return reel_.position(); }
  Ticks indexed() const override { return reel_.history().indexed(); }
  bool index() override { return reel_.index(); }
  std::optional<Mismatch> mismatch() const override { return reel_.mismatch(); }

  void step(Mixer& mixer) override {
    if (position() < length()) view_.react(reel_.step(), reel_.state(), mixer);
    view_.tick();
  }

  void seek(Ticks tick) override {
    reel_.seek(tick);
    view_.cut_to(reel_.state());
  }

  void draw(const Painter& painter) const override { view_.draw(painter, reel_.state()); }
  Theme theme() const override { return View::theme; }
  std::unique_ptr<Screen> take_over(Context& context) const override {
    return play_on_(context, reel_.take_over());
  }

 private:
  Reel<R> reel_;
  View view_;
  PlayOn play_on_;
};

}  // namespace quartet
