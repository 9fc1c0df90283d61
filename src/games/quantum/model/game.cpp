#include "games/quantum/model/game.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <span>

#include "games/quantum/model/goals.h"
#include "games/quantum/model/records.h"
#include "games/quantum/rules/ship.h"
#include "games/quantum/rules/trials.h"
#include "games/quantum/screens/controls.h"
#include "games/quantum/screens/demo_race.h"
#include "games/quantum/screens/race_screen.h"
#include "games/quantum/screens/title_screen.h"
#include "games/quantum/view/figures.h"
#include "games/quantum/view/view.h"
#include "run/script.h"
#include "shell/scores/daily.h"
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

class Quantum : public Game {
 public:
  RuleSets rule_sets() const override { return rule_sets_for<Rules>; }
  Result<SimulationPtr> start(const SetupOptions& options) const override {
    return options.start<Rules>(setup_for(options));
  }
  Result<InputSource> make_pilot(const SetupOptions& setup,
                                 const PilotOptions& pilot) const override {
    return pilot_for(pilot, setup.seed.value_or(default_seed)).map(inputs_from<Rules>);
  }
  void describe(const Simulation& simulation, nlohmann::ordered_json& summary) const override {
    describe_state(as<Rules>(simulation).state(), summary);
  }

  Theme theme() const override { return View::theme; }
  std::unique_ptr<GameView> make_view(const Simulation& /*simulation*/) const override {
    return std::make_unique<View>();
  }
  const Sprite& marquee(Language language) const override { return signs(language)["marquee"][0]; }
  std::string name_of_level(const Replay& replay, const Translator& tr) const override {
    const auto started = start_of(replay, rule_sets());
    const bool is_trial = started && mode_of(**started) == Mode::trial;
    return tr(is_trial ? Phrase("Trial {0}") : Phrase("Sector {0}"), replay.result.level);
  }
  std::string caption_of(const Simulation& start, const Translator& tr) const override {
    if (mode_of(start) == Mode::trial) return tr(Phrase("Trial {0}"), start.status().level);
    return tr(score_board(mode_of(start)).title);
  }

  std::unique_ptr<AttractMode> attract_mode() const override {
    return std::make_unique<DemoRace>();
  }

  std::vector<ControlSet> control_sets() const override {
    return {{Phrase("Quantum Race"), "gamepad", Controls::bindings(Steering::pointing)},
            {Phrase("Quantum Race: turning"), "gamepad", Controls::bindings(Steering::turning)}};
  }
  bool takes(Option option) const override { return option == Option::mode; }
  std::unique_ptr<Screen> first_screen(Context& context) const override {
    return make_title_screen(context);
  }

  std::unique_ptr<PlayScreen> play(Context& context, Run run) const override {
    return make_race_screen(context, std::move(run));
  }
  Run run_of(SimulationPtr start) const override {
    return mode_of(*start) == Mode::trial ? Run(std::move(start)) : Game::run_of(std::move(start));
  }
  Ranking ranking_in(const Simulation& start) const override {
    return score_board(mode_of(start)).table.ranking;
  }
  bool is_standard(const Simulation& start, RunFlags flags) const override {
    return matches_deal(start, quartet::start<Rules>(as<Rules>(start).setup(), start.version()),
                        flags);
  }
  Goals goals() const override { return all_goals(); }
  std::shared_ptr<RunResults> make_results(const EndedRun& ended) const override {
    return quantum::make_results(ended);
  }
  std::optional<Replay> ghost_for(Storage& storage, const Run& run) const override {
    if (mode_of(run.simulation()) == Mode::trial)
      return best_trial_replay(storage, run.status().level);
    return best_replay_of_day(storage, *this, run);
  }
  std::vector<ScoreBoard> boards() const override {
    return {score_board(Mode::campaign), score_board(Mode::endless)};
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
