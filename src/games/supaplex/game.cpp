#include "games/supaplex/game.h"

#include <array>
#include <span>

#include "games/supaplex/attract_mode.h"
#include "games/supaplex/editor/editor.h"
#include "games/supaplex/editor/my_levels_menu.h"
#include "games/supaplex/files/campaign.h"
#include "games/supaplex/files/moves.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/screens/level_menu.h"
#include "games/supaplex/screens/level_screen.h"
#include "games/supaplex/screens/title_screen.h"
#include "games/supaplex/view/view.h"
#include "run/script.h"
#include "shell/game_of.h"
#include "shell/simulation.h"

namespace quartet::supaplex {
namespace {

Result<Level> chosen_level(const SetupOptions& options) {
  if (options.level_file) return parse_level(*options.level_file);
  return options.first_level(static_cast<int>(campaign().size())).map([](int number) {
    return campaign()[number - 1];
  });
}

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

Verdict verdict_on(const Level& level) {
  if (level.solution.empty()) return {false, "the level has no solution"};
  const State end = state_after(level.setup, level.solution);
  if (end.outcome == Outcome::won) return {true, fmt::format("won in {} ticks", end.tick)};
  if (!end.hero_alive()) return {false, fmt::format("the hero is gone by tick {}", end.tick)};
  return {false,
          fmt::format("the solution ends at tick {} short of the exit, with {} of {} electrons",
                      end.tick, end.collected, end.needed)};
}

class Supaplex : public GameOf<Rules, View> {
 public:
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

  Result<ScreenMaker> prepare_play(const SetupOptions& options) const override {
    return chosen_level(options).map([](const Level& level) -> ScreenMaker {
      return [level](Context& context) {
        return make_level_screen(context, new_run<Rules>(level.setup), level.solution);
      };
    });
  }

  Result<std::unique_ptr<Simulation>> simulate(const SetupOptions& setup,
                                               const PilotOptions& pilot) const override {
    const auto level = chosen_level(setup);
    if (!level) return pass_on(level);
    const auto player = chosen_pilot(pilot, *level);
    if (!player) return pass_on(player);
    return std::make_unique<SimulationOf<Rules, View>>(level->setup, *player, describe_state);
  }

  std::optional<Result<Verdict>> verify_level(const TextFile& file) const override {
    return parse_level(file).map(verdict_on);
  }

 private:
  std::unique_ptr<RunScreen> play_screen(Context& context, Run<Rules> run) const override {
    return make_level_screen(context, std::move(run));
  }
};

}  // namespace

const Game& game() {
  static const Supaplex supaplex;
  return supaplex;
}

}  // namespace quartet::supaplex
