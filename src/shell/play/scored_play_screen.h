#pragma once

#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>
#include <utility>

#include "shell/game.h"
#include "shell/play/play_screen.h"
#include "shell/scores/daily.h"
#include "shell/scores/new_record.h"

namespace quartet {

/// The run that "again" starts after this one: a daily challenge once more, or else a new seed.
template <GameRules R>
Run<R> next_run(const Run<R>& run, const Host& host) {
  typename R::Setup setup = run.setup();
  if (run.flags().origin != Origin::daily) setup.seed = fresh_seed(host);
  return Run<R>(setup, run.flags().afresh());
}

/// Plays a run for a place on a board. In a daily challenge, a view that has `show_ghost` is also
/// given the day's best run, as it was at the same tick.
template <GameRules R, class View, class Controls>
class ScoredPlayScreen : public PlayScreen<R, View, Controls> {
  using Base = PlayScreen<R, View, Controls>;
  static constexpr bool shows_ghost =
      requires(View view, typename R::State state) { view.show_ghost(state); };

 public:
  ScoredPlayScreen(Context& context, Run<R> run, const ScoreBoard& board)
      : Base(context, std::move(run)),
        board_(this->run().flags().origin == Origin::daily ? daily_board(board) : board) {
    summon_ghost();
  }

 protected:
  /// Fire is usually being hammered at the end, and must not hide what happened.
  int finale_ticks(bool skipped) const override { return skipped ? 30 : 80; }
  virtual Go show_record(const NewRecord& record) = 0;

  /// What makes the screen for "again".
  ScreenMaker again(std::unique_ptr<RunScreen> (*make_screen)(Context&, Run<R>)) const {
    return [make_screen, ended = this->run()](Context& context) {
      return make_screen(context, next_run(ended, context.host));
    };
  }

  void animate() override {
    Base::animate();
    follow_ghost();
  }

 private:
  void enter_record(const Replay& replay) final {
    record_.emplace(this->context(), board_, replay);
  }
  Go open_results() final { return record_ ? show_record(*record_) : Go{}; }

  void restart() final {
    Base::restart();
    summon_ghost();
  }

  void on_frame() final {
    Base::on_frame();
    if (ghost_)
      this->context().work_for(std::chrono::milliseconds(1), [this] { return ghost_->index(); });
    follow_ghost();
  }

  void summon_ghost() {
    const RunFlags& flags = this->run().flags();
    if (!shows_ghost || flags.origin != Origin::daily) return;
    auto best = best_replay_of_day(this->context().host.storage(), board_.table, flags.day);
    auto reel = best ? Reel<R>::open(std::move(*best)) : fail("there is none");
    if (reel && reel->setup() == this->run().setup()) ghost_.emplace(std::move(*reel));
  }

  void follow_ghost() {
    if constexpr (shows_ghost) {
      if (!ghost_) return;
      const Ticks now = std::min(this->run().status().ticks, ghost_->length());
      if (now == ghost_->position() + 1) ghost_->step();
      if (now != ghost_->position()) ghost_->seek(now);
      this->view().show_ghost(ghost_->state());
    }
  }

  ScoreBoard board_;
  std::optional<NewRecord> record_;
  std::optional<Reel<R>> ghost_;
};

}  // namespace quartet
