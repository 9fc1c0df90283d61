#pragma once

#include <memory>

#include "shell/simulation.h"

namespace quartet {

/// The part of a `Game` that is the same for all whose runs start from options and a seed.
template <GameRules R, class View>
class GameOf : public Game {
 public:
  std::string_view id() const override { return R::id; }

  Result<ScreenMaker> prepare_play(const SetupOptions& options) const override {
    if (const auto setup = setup_for(options, default_seed); !setup) return pass_on(setup);
    return [this, options](Context& context) {
      return play_screen(context,
                         must(setup_for(options, options.seed.value_or(fresh_seed(context.host)))));
    };
  }

  Result<std::unique_ptr<Simulation>> simulate(const SetupOptions& options,
                                               const PilotOptions& pilot) const override {
    const auto setup = setup_for(options, options.seed.value_or(default_seed));
    if (!setup) return pass_on(setup);
    const auto player = pilot_for(pilot, *setup);
    if (!player) return pass_on(player);
    return std::make_unique<SimulationOf<R, View>>(*setup, *player, describer());
  }

 protected:
  using Describe = typename SimulationOf<R, View>::Describe;

  virtual Result<typename R::Setup> setup_for(const SetupOptions& options,
                                              std::uint32_t seed) const = 0;
  virtual std::unique_ptr<Screen> play_screen(Context& context,
                                              const typename R::Setup& setup) const = 0;
  /// An empty pilot if the options name none.
  virtual Result<Pilot<R>> pilot_for(const PilotOptions& options,
                                     const typename R::Setup& setup) const = 0;
  /// What adds the game's own fields to a summary.
  virtual Describe describer() const = 0;
};

}  // namespace quartet
