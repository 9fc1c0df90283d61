#pragma once

#include <cstdint>
#include <vector>

#include "run/rules.h"

namespace quartet {

/// A bot that plays one seed after another, for an attract mode.
template <GameRules R>
class BotRun {
 public:
  using State = typename R::State;
  using Start = State (*)(std::uint32_t seed);
  using MakeBot = Pilot<R> (*)(std::uint32_t seed);

  BotRun(Start start, MakeBot make_bot) : start_(start), make_bot_(make_bot) { start_next(); }

  const State& state() const { return state_; }
  bool over() const { return R::status(state_).outcome != Outcome::playing; }

  std::vector<typename R::Event> step() {
    std::vector<typename R::Event> events;
    R::step(state_, bot_(state_).value_or(typename R::Input{}), events);
    return events;
  }

  void start_next() {
    state_ = start_(++seed_);
    bot_ = make_bot_(seed_);
  }

 private:
  Start start_;
  MakeBot make_bot_;
  std::uint32_t seed_ = 0;
  State state_;
  Pilot<R> bot_;
};

}  // namespace quartet
