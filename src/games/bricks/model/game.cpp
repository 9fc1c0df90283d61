#include "games/bricks/model/game.h"

#include <array>
#include <nlohmann/json.hpp>
#include <span>

#include "games/bricks/bots/bot.h"
#include "games/bricks/model/event.h"
#include "games/bricks/model/goals.h"
#include "games/bricks/model/layout_file.h"
#include "model/game_of.h"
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

RuleSets all_rule_sets() {
  static const std::array sets{&SimulationOf<Rules>::rules, event_rules()};
  return sets;
}

class Bricks : public GameOf<Rules> {
 public:
  Bricks()
      : GameOf({.full_name = Phrase("Bricks"),
                .rule_sets = all_rule_sets(),
                .own_options = {Option::level_file},
                .boards = {score_board()},
                .goals = all_goals(),
                .settings = {has_played_setting},
                .event_goal = Phrase("Break every block in few shots"),
                .event_ranking = Ranking::winners_by_shots},
               {setup_for, pilot_for, describe_state}) {}

  bool resembles_level_line(std::string_view line) const override {
    return resembles_layout_row(line);
  }
};

}  // namespace

ScoreBoard score_board() {
  return {.table = {Rules::info, "scores"},
          .title = Phrase("Bricks"),
          .players = 1,
          .has_names = false};
}

const Game& game() {
  static const Bricks bricks;
  return bricks;
}

}  // namespace quartet::bricks
