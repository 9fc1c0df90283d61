#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "shell/game_of.h"
#include "shell/scores/daily.h"
#include "shell/simulation.h"

namespace quartet {

/// A game whose runs start from options and a seed, and so can have a daily challenge.
template <GameRules R, class View>
class SeededGame : public GameOf<R, View> {
 public:
  Result<ScreenMaker> prepare_play(const SetupOptions& options) const override {
    if (const auto setup = setup_for(options, default_seed); !setup) return pass_on(setup);
    return [this, options](Context& context) {
      return this->play_screen(
          context,
          new_run<R>(must(setup_for(options, options.seed.value_or(fresh_seed(context.host))))));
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

  std::optional<ScoreBoard> daily_challenge_board() const override {
    return daily_board(usual_board());
  }

  std::unique_ptr<Screen> play_daily_challenge(Context& context, int day) const override {
    return this->play_screen(context,
                             Run<R>(must(setup_for({}, seed_of_day(day))), {Origin::daily, day}));
  }

 protected:
  using Describe = typename SimulationOf<R, View>::Describe;

  virtual Result<typename R::Setup> setup_for(const SetupOptions& options,
                                              std::uint32_t seed) const = 0;
  /// That of a run with no options.
  virtual ScoreBoard usual_board() const = 0;
  /// An empty pilot if the options name none.
  virtual Result<Pilot<R>> pilot_for(const PilotOptions& options,
                                     const typename R::Setup& setup) const = 0;
  /// What adds the game's own fields to a summary.
  virtual Describe describer() const = 0;
};

}  // namespace quartet
