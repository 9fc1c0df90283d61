#pragma once

#include <utility>

#include "model/fairness.h"
#include "model/game.h"

namespace quartet {

/// The part of `Game` that is alike for every game with one rule set, `R`.
template <GameRules R>
class GameOf : public Game {
 public:
  struct Functions {
    Result<typename R::Setup> (*setup_for)(const SetupOptions&);
    Result<Pilot<R>> (*pilot_for)(const PilotOptions&, std::uint32_t seed);
    void (*describe)(const typename R::State&, nlohmann::ordered_json& summary);
  };

  GameOf(GameInfo info, Functions functions) : Game(std::move(info)), functions_(functions) {}

  Result<SimulationPtr> deal(const SetupOptions& options) const final {
    return options.start<R>(functions_.setup_for(options));
  }
  Result<InputSource> make_pilot(const SetupOptions& setup, const PilotOptions& pilot) const final {
    return functions_.pilot_for(pilot, setup.seed.value_or(default_seed)).map(inputs_from<R>);
  }
  void describe(const Simulation& simulation, nlohmann::ordered_json& summary) const final {
    functions_.describe(as<R>(simulation).state(), summary);
  }
  // Starting a setup afresh replaces its tuning, and keeps only the player's choices.
  bool deals(const Simulation& begun, RunFlags flags) const override {
    return matches_deal(*this, begun, quartet::start<R>(as<R>(begun).setup(), begun.version()),
                        flags);
  }

 private:
  Functions functions_;
};

}  // namespace quartet
