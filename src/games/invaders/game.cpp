#include "games/invaders/game.h"

#include <array>

#include "games/invaders/attraction.h"
#include "games/invaders/bots/bot.h"
#include "games/invaders/screens/battle_screen.h"
#include "games/invaders/screens/title_screen.h"
#include "games/invaders/view/art.h"
#include "games/invaders/view/view.h"
#include "run/script.h"
#include "shell/simulation.h"

namespace quartet::invaders {
namespace {

Result<Setup> chosen_setup(const SetupOptions& options) {
  return options.first_level(level_count + 1).map([&](int level) {
    return standard_setup(options.seed.value_or(default_seed), options.players.value_or(1), level);
  });
}

Result<Pilot<Rules>> chosen_pilot(const PilotOptions& options, const Setup& setup) {
  static constexpr std::array<ScriptAction<Input>, 6> actions{{
      {"left", [](Input& input) { input.first.left = true; }},
      {"right", [](Input& input) { input.first.right = true; }},
      {"fire", [](Input& input) { input.first.fire = true; }},
      {"left2", [](Input& input) { input.second.left = true; }},
      {"right2", [](Input& input) { input.second.right = true; }},
      {"fire2", [](Input& input) { input.second.fire = true; }},
  }};
  if (options.script) return read_script<Rules>(*options.script, actions);
  return options.bot ? make_bot(*options.bot, setup.seed) : Pilot<Rules>();
}

void describe_state(const State& state, nlohmann::ordered_json& summary) {
  summary["lives"] = state.lives;
  for (const Fighter& fighter : state.fighters) summary["scores"].push_back(fighter.score);
  summary["aliens"] = state.aliens.size();
  summary["swarm_x"] = to_px(state.swarm.origin.x);
  summary["swarm_y"] = to_px(state.swarm.origin.y);
  summary["bonus_ships"] = state.bonus_ship.launched ? 1 : 0;
  summary["boss_health"] = nullptr;
  if (state.on_boss_level()) summary["boss_health"] = state.boss.health;
}

class Invaders : public Game {
 public:
  std::string_view id() const override { return Rules::id; }
  const Sprite& marquee() const override { return signs()["marquee"][0]; }
  std::span<const Color> livery() const override { return ink::blue; }
  std::unique_ptr<Attraction> attraction() const override { return make_attraction(); }

  std::string best_result(Context& context) const override {
    std::int64_t best = 0;
    for (int players = 1; players <= most_players; ++players) {
      const HighScores scores =
          context.or_report(score_board(players).table.load(context.host.storage()));
      if (!scores.empty()) best = std::max(best, scores.front().score);
    }
    return context.tr(Phrase("Best: {0}"), best);
  }

  bool takes(Option option) const override { return option == Option::players; }

  std::unique_ptr<Screen> first_screen(Context& context) const override {
    return make_title_screen(context);
  }

  Result<ScreenMaker> prepare_play(const SetupOptions& options) const override {
    return chosen_setup(options).map([&](const Setup& chosen) -> ScreenMaker {
      return [chosen, seed = options.seed](Context& context) {
        return make_battle_screen(context, standard_setup(seed.value_or(fresh_seed(context.host)),
                                                          chosen.players, chosen.level));
      };
    });
  }

  Result<std::unique_ptr<Simulation>> simulate(const SetupOptions& options,
                                               const PilotOptions& pilot) const override {
    const auto setup = chosen_setup(options);
    if (!setup) return pass_on(setup);
    const auto player = chosen_pilot(pilot, *setup);
    if (!player) return pass_on(player);
    return std::make_unique<SimulationOf<Rules, View>>(*setup, *player, describe_state);
  }
};

}  // namespace

const Game& game() {
  static const Invaders invaders;
  return invaders;
}

}  // namespace quartet::invaders
