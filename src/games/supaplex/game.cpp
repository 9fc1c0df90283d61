#include "games/supaplex/game.h"

#include <array>
#include <nlohmann/json.hpp>
#include <span>

#include "games/supaplex/attract_mode.h"
#include "games/supaplex/editor/editor.h"
#include "games/supaplex/editor/my_levels_menu.h"
#include "games/supaplex/files/campaign.h"
#include "games/supaplex/files/moves.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/level_tools.h"
#include "games/supaplex/screens/level_menu.h"
#include "games/supaplex/screens/level_screen.h"
#include "games/supaplex/screens/results.h"
#include "games/supaplex/screens/title_screen.h"
#include "games/supaplex/view/view.h"
#include "run/script.h"

namespace quartet::supaplex {
namespace {

Result<Level> chosen_level(const SetupOptions& options) {
  if (options.level_file) return parse_level(*options.level_file);
  return options.first_level(static_cast<int>(campaign().size())).map([](int number) {
    return campaign()[number - 1];
  });
}

Setup setup_in(const Level& level) { return level.setup; }

Result<Pilot<Rules>> chosen_pilot(const PilotOptions& options, const Level& level) {
  static constexpr std::array<ScriptAction<Input>, 4> actions{{
      {"up", [](Input& input) { input = Input::hold(Direction::up); }},
      {"down", [](Input& input) { input = Input::hold(Direction::down); }},
      {"left", [](Input& input) { input = Input::hold(Direction::left); }},
      {"right", [](Input& input) { input = Input::hold(Direction::right); }},
  }};
  if (options.script) return read_script<Rules>(*options.script, actions);
  if (options.moves) return read_moves({"--moves", *options.moves}).map(play_moves);
  if (!options.bot) return Pilot<Rules>();
  if (level.solution.empty()) return fail("--bot: the level has no solution for a bot to play");
  return play_moves(level.solution);
}

void describe_state(const State& state, nlohmann::ordered_json& summary) {
  summary["collected"] = state.collected;
  summary["needed"] = state.needed;
  summary["grid"] = state.grid.rows();
}

class Supaplex : public Game {
 public:
  RuleSets rule_sets() const override { return rule_sets_for<Rules>; }
  Result<SimulationPtr> start(const SetupOptions& options) const override {
    return options.start<Rules>(chosen_level(options).map(setup_in));
  }
  Result<InputSource> make_pilot(const SetupOptions& setup,
                                 const PilotOptions& pilot) const override {
    return chosen_level(setup)
        .and_then([&](const Level& level) { return chosen_pilot(pilot, level); })
        .map(inputs_from<Rules>);
  }
  void describe(const Simulation& simulation, nlohmann::ordered_json& summary) const override {
    describe_state(as<Rules>(simulation).state(), summary);
  }
  const LevelTools* level_tools() const override { return &supaplex::level_tools(); }

  Theme theme() const override { return View::theme; }
  std::unique_ptr<GameView> make_view(const Simulation& simulation) const override {
    return std::make_unique<View>(as<Rules>(simulation).setup());
  }
  const Sprite& marquee(Language /*language*/) const override { return sign("marquee"); }

  std::unique_ptr<AttractMode> attract_mode() const override { return make_attract_mode(); }

  std::string best_result(Context& context) const override {
    const Progress progress = context.or_report(load_progress(context.host.storage()));
    return context.tr(Phrase("Won: {0} of {1}"), progress.levels_won(), campaign().size());
  }

  std::vector<ControlSet> control_sets() const override {
    return {{Phrase("Supaplex"), "gamepad", Controls::bindings()},
            {Phrase("Level menu"), "list", level_menu_bindings()},
            {Phrase("My levels"), "folder", my_levels_bindings()},
            {Phrase("Level editor"), "pencil", editor_bindings()}};
  }

  bool takes(Option option) const override {
    return option == Option::level_file || option == Option::moves;
  }

  std::unique_ptr<Screen> first_screen(Context& context) const override {
    return make_title_screen(context);
  }

  std::unique_ptr<PlayScreen> play(Context& context, Run run) const override {
    return make_level_screen(context, std::move(run));
  }

  std::shared_ptr<RunResults> make_results(const EndedRun& ended) const override {
    return std::make_shared<CampaignResults>(ended);
  }
  bool rewinds_freely() const override { return true; }

  // A level from a file brings its solution along, for the pause menu to show.
  Result<ScreenMaker> prepare_play(const SetupOptions& options) const override {
    const auto level = chosen_level(options);
    return options.start<Rules>(level.map(setup_in))
        .map([&](const SimulationPtr& started) -> ScreenMaker {
          return [started, solution = level->solution](Context& context) {
            return make_level_screen(context, new_run(started), solution);
          };
        });
  }
};

}  // namespace

const Game& game() {
  static const Supaplex supaplex;
  return supaplex;
}

}  // namespace quartet::supaplex
