#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

#include "core/hash.h"
#include "run/rules.h"
#include "shell/game.h"

namespace quartet {

/// A `Simulation` of any rules. It keeps no history, so that it can run for as long as it is asked.
template <GameRules R, class View>
class SimulationOf : public Simulation {
 public:
  using Describe = void (*)(const typename R::State&, nlohmann::ordered_json&);

  SimulationOf(typename R::Setup setup, Pilot<R> pilot, Describe describe_state)
      : setup_(std::move(setup)),
        state_(R::start(setup_)),
        pilot_(std::move(pilot)),
        describe_state_(describe_state) {}

  bool step() override {
    const auto input = pilot_ ? pilot_(state_) : std::nullopt;
    if (input) play(*input);
    return input.has_value();
  }
  void idle() override { play({}); }

  Status status() const override { return R::status(state_); }

  void describe(nlohmann::ordered_json& summary) const override {
    summary["hash"] = hash_of(state_);
    describe_state_(state_, summary);
  }

  void watch() override { view_.emplace(setup_); }
  void draw(const Painter& painter) const override {
    view_.value_or(View(setup_)).draw(painter, state_);
  }

 private:
  void play(typename R::Input input) {
    events_.clear();
    R::step(state_, input, events_);
    if (!view_) return;
    view_->react(events_, state_, unheard_);
    view_->tick();
  }

  typename R::Setup setup_;
  typename R::State state_;
  Pilot<R> pilot_;
  Describe describe_state_;
  std::vector<typename R::Event> events_;
  std::optional<View> view_;
  Mixer unheard_;
};

}  // namespace quartet
