#pragma once

#include <optional>
#include <utility>

#include "shell/end_screen.h"
#include "shell/play_screen.h"

namespace quartet {

/// How a game that is played for a score ends.
struct Scoring {
  ScoreBoard board;
  Ambience victory;
  Ambience defeat;
  ScreenMaker again;
  // The time for the last effects, before the end screen.
  int victory_ticks = 120;
  int defeat_ticks = 90;
};

/// Plays a run to its end, enters its score, and gives way to the end screen.
template <GameRules R, class View, class Controls>
class ScoredPlayScreen : public PlayScreen<R, View, Controls> {
  using Base = PlayScreen<R, View, Controls>;

 public:
  ScoredPlayScreen(Context& context, Run<R> run, Scoring scoring)
      : Base(context, std::move(run)), scoring_(std::move(scoring)) {}

  Go on_action(ActionEvent event) override {
    if (!this->run().over()) return Base::on_action(event);
    skipped_ = skipped_ || event.is_press();
    return {};
  }

  Go on_pointer(PointerEvent event) override {
    skipped_ = skipped_ || (this->run().over() && event.phase == PointerEvent::Phase::pressed);
    return {};
  }

  Go tick() override {
    // Fire is usually being hammered at the end, and must not hide what happened.
    constexpr int skipped_finale_ticks = 30;
    const Run<R>& run = this->run();
    if (!run.over()) this->step();
    this->animate();
    if (!run.over()) return {};
    if (!record_) record_.emplace(this->context(), scoring_.board, run.status(), run.practice());
    const bool won = record_->entry().won;
    const int full_ticks = won ? scoring_.victory_ticks : scoring_.defeat_ticks;
    if (++finale_ticks_ < (skipped_ ? skipped_finale_ticks : full_ticks)) return {};
    const Ambience ambience = won ? scoring_.victory : scoring_.defeat;
    return Go::replace(*this, make_end_screen(this->context(), *record_, ambience, scoring_.again));
  }

 private:
  Scoring scoring_;
  std::optional<NewRecord> record_;
  int finale_ticks_ = 0;
  bool skipped_ = false;
};

}  // namespace quartet
