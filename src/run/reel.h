#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "run/history.h"
#include "run/run.h"

namespace quartet {

/// A replay that is open: a place in it, which can step on or be put anywhere.
template <GameRules R>
class Reel {
 public:
  static Result<Reel> open(Replay replay) {
    if (!replay.inputs) return fail("inputs: missing");
    return setup_of<R>(replay).map(
        [&](const auto& setup) { return Reel(std::move(replay), setup, History<R>(setup)); });
  }

  /// Of a run whose `history` is at hand, so that it need not be indexed again.
  Reel(Replay replay, typename R::Setup setup, History<R> history)
      : replay_(std::move(replay)),
        setup_(std::move(setup)),
        state_(R::start(setup_)),
        history_(std::move(history)) {}

  const Replay& replay() const { return replay_; }
  const typename R::Setup& setup() const { return setup_; }
  const typename R::State& state() const { return state_; }
  const History<R>& history() const { return history_; }
  Ticks position() const { return position_; }
  Ticks length() const { return replay_.result.ticks; }

  /// Works through one more tick of the replay. Returns false if there is none.
  bool index() { return history_.index(inputs()); }

  /// Once all is indexed: nothing if the replay is true.
  std::optional<Mismatch> mismatch() const {
    if (const auto second = history_.first_bad_second())
      return Mismatch{*second, "the inputs or the state are not as they were recorded"};
    return compare_end(replay_, R::status(history_.last_indexed()),
                       hash_of(history_.last_indexed()));
  }

  std::vector<typename R::Event> step() {
    std::vector<typename R::Event> events;
    if (position_ < length())
      R::step(state_, input_of<typename R::Input>(inputs().at(position_++)), events);
    return events;
  }

  void seek(Ticks tick) {
    position_ = std::clamp<Ticks>(tick, 0, length());
    state_ = history_.state_at(inputs(), position_);
  }

  /// The run up to here, to be played on.
  Run<R> take_over() const {
    Run<R> run(setup_, state_, inputs(), {Origin::taken_over});
    run.go_back_to(state_);
    return run;
  }

 private:
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): `open` has checked.
  const InputLog& inputs() const { return *replay_.inputs; }

  Replay replay_;
  typename R::Setup setup_;
  typename R::State state_;
  History<R> history_;
  Ticks position_ = 0;
};

}  // namespace quartet
