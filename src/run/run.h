#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/hash.h"
#include "run/input_code.h"
#include "run/save.h"

namespace quartet {

/// One go at a game: its setup, every input since, and the state that they have led to.
template <GameRules R>
class Run {
 public:
  using Setup = typename R::Setup;
  using State = typename R::State;
  using Input = typename R::Input;
  using Events = std::vector<typename R::Event>;

  explicit Run(Setup setup, RunFlags flags = {})
      : setup_(std::move(setup)), state_(R::start(setup_)), flags_(flags) {}
  /// `inputs` must lead to `state`.
  Run(Setup setup, State state, std::optional<InputLog> inputs, RunFlags flags)
      : setup_(std::move(setup)),
        state_(std::move(state)),
        inputs_(std::move(inputs)),
        flags_(flags) {}

  /// Refuses whatever is not safe to go on with.
  static Result<Run> load(const Save& save) {
    auto setup = setup_of<R>(save.replay);
    if (!setup) return pass_on(setup);
    State state;
    const auto read = read_json(save.state, state).and_then([&] { return R::check(state); });
    if (!read) return pass_on(read, "state");
    if (R::status(state) != save.replay.result) return fail("the state is not that of the run");
    return Run(std::move(*setup), std::move(state), save.replay.inputs, save.replay.flags);
  }

  Save save(std::int64_t date) const { return {replay(date), write_json(state_)}; }

  Replay replay(std::int64_t date) const {
    Replay made{std::string(R::id), R::version,     date, write_json(setup_), flags_, inputs_,
                status(),           hash_of(state_)};
    made.seal = seal_of(made);
    return made;
  }

  const Setup& setup() const { return setup_; }
  const State& state() const { return state_; }
  /// Nothing once the run has outgrown it.
  const std::optional<InputLog>& inputs() const { return inputs_; }
  const RunFlags& flags() const { return flags_; }
  RunFlags& flags() { return flags_; }
  Status status() const { return R::status(state_); }
  bool over() const { return status().outcome != Outcome::playing; }

  /// Plays one tick, and returns what happened in it.
  Events step(Input input) {
    Events events;
    if (over()) return events;
    R::step(state_, input, events);
    if (inputs_ && inputs_->is_full()) drop_inputs();
    if (inputs_) inputs_->add(code_of(input), [this] { return hash_of(state_); });
    return events;
  }

  /// `earlier` must be a state that this run has been in.
  void go_back_to(State earlier) {
    state_ = std::move(earlier);
    if (inputs_) inputs_->cut(status().ticks);
  }

  void drop_inputs() { inputs_.reset(); }

  bool operator==(const Run&) const = default;

 private:
  Setup setup_;
  State state_;
  std::optional<InputLog> inputs_{std::in_place};
  RunFlags flags_;
};

/// A run that counts for records only if it starts on level 1.
template <GameRules R>
Run<R> new_run(const typename R::Setup& setup) {
  Run<R> run(setup);
  if (run.status().level != 1) run.flags().origin = Origin::practice;
  return run;
}

}  // namespace quartet
