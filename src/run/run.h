#pragma once

#include <utility>
#include <vector>

#include "run/rules.h"

namespace quartet {

/// One input, held for some ticks.
template <class Input>
struct Held {
  Input input;
  Ticks ticks = 0;

  bool operator==(const Held&) const = default;
  static void fields(auto& self, auto&& field) {
    field("input", self.input);
    field("ticks", self.ticks);
  }
};

/// One go at a game: its setup, every input since, and the state that they have led to.
template <GameRules R>
class Run {
 public:
  using Setup = typename R::Setup;
  using State = typename R::State;
  using Input = typename R::Input;
  using Events = std::vector<typename R::Event>;

  /// Empty, for a reader to fill in and then `check`.
  Run() = default;
  explicit Run(Setup setup, bool practice = false)
      : setup_(std::move(setup)), state_(R::start(setup_)), practice_(practice) {}

  const Setup& setup() const { return setup_; }
  const State& state() const { return state_; }
  const std::vector<Held<Input>>& inputs() const { return inputs_; }
  Status status() const { return R::status(state_); }
  bool over() const { return status().outcome != Outcome::playing; }
  /// A practice run sets no record and opens no level.
  bool practice() const { return practice_; }

  /// Plays one tick, and returns what happened in it.
  Events step(Input input) {
    Events events;
    if (over()) return events;
    if (inputs_.empty() || inputs_.back().input != input) inputs_.push_back({input, 0});
    ++inputs_.back().ticks;
    R::step(state_, input, events);
    return events;
  }

  /// Whether a run that was read from a file is safe to go on with.
  Result<> check() const {
    if (auto checked = R::check(setup_); !checked) return pass_on(checked, "setup");
    if (auto checked = R::check(state_); !checked) return pass_on(checked, "state");
    Ticks unaccounted = status().ticks;
    for (const auto& held : inputs_) {
      if (held.ticks <= 0 || held.ticks > unaccounted) return fail("the inputs outlast the run");
      unaccounted -= held.ticks;
    }
    if (unaccounted != 0) return fail("the inputs end before the run does");
    return {};
  }

  bool operator==(const Run&) const = default;
  static void fields(auto& self, auto&& field) {
    field("setup", self.setup_);
    field("state", self.state_);
    field("inputs", self.inputs_);
    field("practice", self.practice_);
  }

 private:
  Setup setup_;
  State state_;
  std::vector<Held<Input>> inputs_;
  bool practice_ = false;
};

}  // namespace quartet
