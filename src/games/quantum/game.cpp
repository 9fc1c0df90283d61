#include "games/quantum/game.h"

#include <array>
#include <nlohmann/json.hpp>
#include <span>

#include "games/quantum/controls.h"
#include "games/quantum/demo_race.h"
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
  if (name != "campaign" && name != "endless")
    return fail("--mode: expected campaign or endless, not {}", quote(name));
  const Mode mode = name == "campaign" ? Mode::campaign : Mode::endless;
  return options.first_level(mode == Mode::campaign ? sector_count : last_endless_start)
      .map([&](int sector) { return Setup{seed, mode, sector}; });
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
  summary["speed"] = state.ship.speed;
  summary["lives"] = state.lives;
  summary["fuel"] = state.fuel;
  summary["jumps"] = state.tick / jump_period_ticks;
  summary["position_spread"] = state.position_spread();
  summary["speed_spread"] = state.speed_spread();
}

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
  std::string name_of_level(int level, const Translator& tr) const override {
    return tr(Phrase("Sector {0}"), level);
  }

  std::unique_ptr<AttractMode> attract_mode() const override {
    return std::make_unique<DemoRace>();
  }

  std::vector<ControlSet> control_sets() const override {
    return {{Phrase("Quantum Race"), "gamepad", Controls::bindings()}};
  }
  bool takes(Option option) const override { return option == Option::mode; }
  std::unique_ptr<Screen> first_screen(Context& context) const override {
    return make_title_screen(context);
  }

  std::unique_ptr<PlayScreen> play(Context& context, Run run) const override {
    return make_race_screen(context, std::move(run));
  }
  std::shared_ptr<RunResults> make_results(const EndedRun& ended) const override {
    return quantum::make_results(ended);
  }
  std::optional<Replay> ghost_for(Storage& storage, const Run& run) const override {
    return best_replay_of_day(storage, *this, run);
  }
  std::vector<ScoreBoard> boards() const override {
    return {score_board(Mode::campaign), score_board(Mode::endless)};
  }
};

}  // namespace

const Game& game() {
  static const Quantum quantum;
  return quantum;
}

}  // namespace quartet::quantum
