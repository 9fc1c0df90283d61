#include "games/quantum/model/game.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <span>

#include "games/quantum/bots/bot.h"
#include "games/quantum/model/event.h"
#include "games/quantum/model/goals.h"
#include "games/quantum/model/records.h"
#include "games/quantum/rules/ship.h"
#include "games/quantum/rules/trials.h"
#include "model/game_of.h"
#include "run/script.h"
#include "text/unicode.h"

namespace quartet::quantum {
namespace {

Result<Setup> setup_for(const SetupOptions& options) {
  const std::uint32_t seed = options.seed.value_or(default_seed);
  const std::string name = options.mode.value_or("campaign");
  constexpr std::array names{"campaign", "endless", "trial"};
  const auto index = std::ranges::find(names, name) - names.begin();
  if (index == std::ssize(names))
    return fail("--mode: expected campaign, endless or trial, not {}", quote(name));
  const auto mode = static_cast<Mode>(index);
  if (mode == Mode::trial && options.rules == 1)
    return fail("--mode: rules 1 has no trials; leave out --rules");
  return options.first_level(last_level_of(mode)).map([&](int sector) {
    return Setup{mode == Mode::trial ? default_seed : seed, mode, sector};
  });
}

Result<Pilot<Rules>> pilot_for(const PilotOptions& options, std::uint32_t seed) {
  static constexpr std::array<ScriptAction<Input>, 4> actions{{
      {"left", [](Input& input) { input.left = true; }},
      {"right", [](Input& input) { input.right = true; }},
      {"faster", [](Input& input) { input.faster = true; }},
      {"slower", [](Input& input) { input.slower = true; }},
  }};
  if (options.script) return read_script<Rules>(*options.script, actions);
  return options.bot ? make_bot(profile_of(*options.bot), seed) : Pilot<Rules>();
}

void describe_state(const State& state, nlohmann::ordered_json& summary) {
  summary["x"] = static_cast<double>(state.ship.x) / subpixels;
  summary["y"] = static_cast<double>(state.ship.y) / subpixels;
  summary["heading"] = static_cast<double>(state.ship.heading) / degree;
  summary["speed"] = ground_speed(world_of(state), state);
  summary["lives"] = state.lives;
  summary["fuel"] = state.fuel;
  summary["jumps"] = state.tick / jump_period_ticks;
  summary["position_spread"] = state.position_spread();
  summary["speed_spread"] = state.speed_spread();
  summary["grazes"] = state.daring.grazes;
}

Mode mode_of(const Simulation& simulation) { return as<Rules>(simulation).state().mode; }

RuleSets all_rule_sets() {
  static const std::array sets{&SimulationOf<Rules>::rules, event_rules()};
  return sets;
}

class Quantum : public GameOf<Rules> {
 public:
  Quantum()
      : GameOf({.full_name = Phrase("Quantum Race"),
                .rule_sets = all_rule_sets(),
                .own_options = {Option::mode},
                .boards = {score_board(Mode::campaign), score_board(Mode::endless)},
                .goals = all_goals(),
                .settings = {steering_setting},
                .event_goal = Phrase("Fly to the finish, against the clock"),
                .score_phrase = Phrase("Distance: {0}")},
               {setup_for, pilot_for, describe_state}) {}

  RunName name_of(const Simulation& start, int level, Storage& /*storage*/,
                  const Translator& tr) const override {
    const bool is_trial = mode_of(start) == Mode::trial;
    return {tr(board_of(start).title),
            tr(is_trial ? Phrase("Trial {0}") : Phrase("Sector {0}"), level)};
  }
  std::string caption_of(const Simulation& start, const Translator& tr) const override {
    if (mode_of(start) == Mode::trial) return tr(Phrase("Trial {0}"), start.status().level);
    return tr(score_board(mode_of(start)).title);
  }

  Run run_of(SimulationPtr start) const override {
    return mode_of(*start) == Mode::trial ? Run(std::move(start)) : Game::run_of(std::move(start));
  }
  ScoreBoard board_of(const Simulation& simulation) const override {
    const State& state = as<Rules>(simulation).state();
    return state.mode == Mode::trial ? trial_board(state.trial) : score_board(state.mode);
  }
  std::optional<Replay> ghost_for(Storage& storage, const Run& run) const override {
    if (mode_of(run.simulation()) != Mode::trial) return std::nullopt;
    return best_trial_replay(storage, run.status().level);
  }
  void merge_own_files(Merger& merger) const override {
    for (int trial = 1; trial <= std::ssize(trials); ++trial)
      trial_board(trial).table.merge(merger);
  }
};

}  // namespace

const Game& game() {
  static const Quantum quantum;
  return quantum;
}

}  // namespace quartet::quantum
