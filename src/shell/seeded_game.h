#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "shell/game_of.h"
#include "shell/scores/daily.h"
#include "shell/simulation.h"

namespace quartet {

/// A game whose runs start from options and a seed, and so can have a daily challenge.
template <GameRules R, class View>
class SeededGame : public GameOf<R, View> {
 public:
  std::string best_result(Context& context) const override {
    return best_result_on(context, boards());
  }

  /// Straight into play. A game that has a menu overrides both of these.
  std::unique_ptr<Screen> first_screen(Context& context) const override {
    return must(prepare_play({}))(context);
  }
  bool has_menu() const override { return false; }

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
    return std::make_unique<SimulationOf<R, View>>(
        *setup, *player, [this](const auto& state, auto& summary) { describe(state, summary); });
  }

  std::optional<ScoreBoard> daily_challenge_board() const override {
    return daily_board(boards().front());
  }

  std::unique_ptr<Screen> play_daily_challenge(Context& context, int day) const override {
    return this->play_screen(context,
                             Run<R>(must(setup_for({}, seed_of_day(day))), {Origin::daily, day}));
  }

 protected:
  virtual Result<typename R::Setup> setup_for(const SetupOptions& options,
                                              std::uint32_t seed) const = 0;
  /// The first is that of a run with no options.
  virtual std::vector<ScoreBoard> boards() const = 0;
  /// An empty pilot if the options name none.
  virtual Result<Pilot<R>> pilot_for(const PilotOptions& options,
                                     const typename R::Setup& setup) const = 0;
  /// Adds the game's own fields to what `sim` prints.
  virtual void describe(const typename R::State& state, nlohmann::ordered_json& summary) const = 0;
};

}  // namespace quartet
