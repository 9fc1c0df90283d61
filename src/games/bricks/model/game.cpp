#include "games/bricks/model/game.h"

#include <array>
#include <nlohmann/json.hpp>
#include <span>

#include "games/bricks/bots/bot.h"
#include "games/bricks/model/goals.h"
#include "games/bricks/model/layout_file.h"
#include "games/bricks/screens/attract_mode.h"
#include "games/bricks/screens/controls.h"
#include "games/bricks/screens/field_screen.h"
#include "games/bricks/view/art.h"
#include "games/bricks/view/view.h"
#include "run/script.h"
#include "text/unicode.h"
#include "text/words.h"

namespace quartet::bricks {
namespace {

Result<> take_aim(Input& input, std::string_view degrees) {
  const Angle aim = parse_hundredths(degrees).value_or(0);
  if (aim < least_aim || aim > most_aim)
    return fail("shoot takes degrees from 10 to 170, such as 82.5, not {}", quote(degrees));
  input.shoot = true;
  input.aim = aim;
  return {};
}

Result<Setup> setup_for(const SetupOptions& options) {
  const std::uint32_t seed = options.seed.value_or(default_seed);
  if (options.level_file)
    return parse_layout(*options.level_file).map([&](const Blocks& layout) {
      return Setup{seed, 0, layout};
    });
  return options.first_level(last_level).map([&](int level) { return Setup{seed, level}; });
}

Result<Pilot<Rules>> pilot_for(const PilotOptions& options, std::uint32_t seed) {
  static constexpr std::array<ScriptAction<Input>, 2> actions{{
      {.name = "shoot=", .take_value = take_aim},
      {"recall", [](Input& input) { input.recall = true; }},
  }};
  if (options.script)
    return read_script<Rules>(*options.script, actions,
                              [](const State& state) { return state.can_shoot(); });
  return options.bot ? make_bot(*options.bot, seed) : Pilot<Rules>();
}

void describe_state(const State& state, nlohmann::ordered_json& summary) {
  summary["balls"] = state.balls;
  summary["radius"] = radius_for(state.balls);
  summary["flying"] = state.shot.balls.size();
  summary["shots"] = state.shots;
  summary["cannon_x"] = static_cast<double>(state.cannon_x) / units_per_px;
  for (auto row = state.blocks.begin(); row != state.blocks.end(); row += columns) {
    summary["blocks"].push_back(Blocks(row, row + columns));
  }
}

class Bricks : public Game {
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
  const Sprite& marquee(Language /*language*/) const override { return sprites()["marquee"][0]; }

  std::unique_ptr<AttractMode> attract_mode() const override { return make_attract_mode(); }

  std::vector<ControlSet> control_sets() const override {
    return {{Phrase("Bricks"), "gamepad", Controls::bindings()}};
  }
  bool takes(Option option) const override { return option == Option::level_file; }
  bool resembles_level_line(std::string_view line) const override {
    return resembles_layout_row(line);
  }

  std::unique_ptr<Screen> first_screen(Context& context) const override {
    return must(prepare_play({}))(context);
  }
  bool has_menu() const override { return false; }
  bool fits_narrow() const override { return true; }

  std::unique_ptr<PlayScreen> play(Context& context, Run run) const override {
    return make_field_screen(context, std::move(run));
  }
  bool is_standard(const Simulation& start, RunFlags flags) const override {
    return matches_deal(start, quartet::start<Rules>(as<Rules>(start).setup(), start.version()),
                        flags);
  }
  Goals goals() const override { return all_goals(); }
  std::shared_ptr<RunResults> make_results(const EndedRun& ended) const override {
    return bricks::make_results(ended);
  }
  std::vector<ScoreBoard> boards() const override { return {score_board()}; }
};

}  // namespace

const Game& game() {
  static const Bricks bricks;
  return bricks;
}

}  // namespace quartet::bricks
