#pragma once

#include <cstdint>
#include <vector>

#include "run/rules.h"

namespace quartet {

/// A bot that plays one seed after another, for show.
template <GameRules R>
class BotRun {
 public:
  using State = typename R::State;
  using Start = State (*)(std::uint32_t seed);
  using Hire = Pilot<R> (*)(std::uint32_t seed);

  BotRun(Start start, Hire hire) : start_(start), hire_(hire) { start_next(); }

  const State& state() const { return state_; }
  bool over() const { return R::status(state_).outcome != Outcome::playing; }

  std::vector<typename R::Event> step() {
    std::vector<typename R::Event> events;
    R::step(state_, bot_(state_).value_or(typename R::Input{}), events);
    return events;
  }

  void start_next() {
    state_ = start_(++seed_);
    bot_ = hire_(seed_);
  }

 private:
  Start start_;
  Hire hire_;
  std::uint32_t seed_ = 0;
  State state_;
  Pilot<R> bot_;
};

}  // namespace quartet
