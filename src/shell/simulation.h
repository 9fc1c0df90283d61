#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "run/run.h"
#include "shell/game.h"

namespace quartet {

/// A `Simulation` of any rules.
template <GameRules R, class View>
class SimulationOf : public Simulation {
 public:
  using Describe = std::function<void(const typename R::State&, nlohmann::ordered_json&)>;

  SimulationOf(typename R::Setup setup, Pilot<R> pilot, Describe describe_state)
      : run_(std::move(setup)),
        pilot_(std::move(pilot)),
        describe_state_(std::move(describe_state)) {
    run_.drop_inputs();
  }

  bool step() override {
    const auto input = pilot_ ? pilot_(run_.state()) : std::nullopt;
    if (input) play(*input);
    return input.has_value();
  }

  void idle() override { play({}); }
  Status status() const override { return run_.status(); }

  void describe(nlohmann::ordered_json& summary) const override {
    summary["hash"] = hash_of(run_.state());
    describe_state_(run_.state(), summary);
  }

  void record() override { run_ = Run<R>(run_.setup(), {Origin::practice}); }
  Replay replay(std::int64_t date) const override { return run_.replay(date); }

  void watch() override { view_.emplace(run_.setup()); }
  void draw(const Painter& painter) const override {
    view_.value_or(View(run_.setup())).draw(painter.with_theme(View::theme), run_.state());
  }

 private:
  void play(typename R::Input input) {
    const auto events = run_.step(input);
    if (!view_) return;
    view_->react(events, run_.state(), unheard_);
    view_->tick();
  }

  Run<R> run_;
  Pilot<R> pilot_;
  Describe describe_state_;
  std::optional<View> view_;
  Mixer unheard_;
};

}  // namespace quartet
