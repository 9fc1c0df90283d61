#include "games/invaders/model/game.h"

#include <array>
#include <nlohmann/json.hpp>
#include <span>

#include "games/invaders/bots/bot.h"
#include "games/invaders/model/event.h"
#include "games/invaders/model/goals.h"
#include "games/invaders/model/places.h"
#include "games/invaders/model/records.h"
#include "games/invaders/rules/scoring.h"
#include "model/game_of.h"
#include "run/script.h"
#include "text/unicode.h"

namespace quartet::invaders {
namespace {

Result<Setup> setup_for(const SetupOptions& options) {
  const std::uint32_t seed = options.seed.value_or(default_seed);
  const std::string name = options.mode.value_or("normal");
  if (name != "normal" && name != "hard")
    return fail("--mode: expected normal or hard, not {}", quote(name));
  const Mode mode = name == "hard" ? Mode::hard : Mode::normal;
  if (mode == Mode::hard && options.rules == 1)
    return fail("--mode: rules 1 has no hard mode; leave out --rules");
  return options.first_level(level_count + 1).map([&](int level) {
    return standard_setup(seed, options.players.value_or(1), level, mode);
  });
}

Result<Pilot<Rules>> pilot_for(const PilotOptions& options, std::uint32_t seed) {
  static constexpr std::array<ScriptAction<Input>, 6> actions{{
      {"left", [](Input& input) { input.first.left = true; }},
      {"right", [](Input& input) { input.first.right = true; }},
      {"fire", [](Input& input) { input.first.fire = true; }},
      {"left2", [](Input& input) { input.second.left = true; }},
      {"right2", [](Input& input) { input.second.right = true; }},
      {"fire2", [](Input& input) { input.second.fire = true; }},
  }};
  if (options.script) return read_script<Rules>(*options.script, actions);
  return options.bot ? make_bot(*options.bot, seed) : Pilot<Rules>();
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
  const auto links_of = [](const Fighter& fighter) { return fighter.chain.links; };
  summary["shots_fired"] = state.shots_fired;
  summary["multiplier"] = multiplier_of(std::ranges::max(state.fighters, {}, links_of).chain);
  summary["base_score"] = state.base_score;
  summary["enemy_shots"] = state.shots.size();
  summary["divers"] = std::ranges::count_if(state.aliens, [](const Alien& alien) {
    return alien.flight.manoeuvre == Manoeuvre::rejoin ||
           (alien.is_attacking() && alien.flight.ticks > 0);
  });
}

RuleSets all_rule_sets() {
  static const std::array sets{&SimulationOf<Rules>::rules, event_rules()};
  return sets;
}

class Invaders : public GameOf<Rules> {
 public:
  Invaders()
      : GameOf({.full_name = Phrase("Space Invaders"),
                .rule_sets = all_rule_sets(),
                .own_options = {Option::players, Option::mode},
                .boards = score_boards(Mode::normal),
                .goals = all_goals(),
                .event_goal = Phrase("Shoot them all, for a high score"),
                .event_ranking = Ranking::winners_by_score},
               {setup_for, pilot_for, describe_state}) {}

  bool deals(const Simulation& start, RunFlags flags) const override {
    const Setup& setup = as<Rules>(start).setup();
    const Setup dealt = standard_setup(setup.seed, setup.players, setup.level, setup.mode);
    return matches_deal(*this, start, quartet::start<Rules>(dealt, start.version()), flags);
  }

  RunName name_of(const Simulation& start, int level, Storage& /*storage*/,
                  const Translator& tr) const override {
    return {caption_of(start, tr), level > level_count ? tr(Phrase("Boss")) : level_name(level, tr),
            fmt::format("{}. {}", level, tr(name_of_place(level)))};
  }
  std::string caption_of(const Simulation& start, const Translator& tr) const override {
    return tr(board_of(start).title);
  }

  ScoreBoard board_of(const Simulation& simulation) const override {
    const Setup& setup = as<Rules>(simulation).setup();
    return score_boards(setup.mode)[setup.players - 1];
  }
  // A level counts as reached the moment that it begins.
  Result<> store_progress(Storage& storage, const Simulation& reached) const override {
    const Status status = reached.status();
    return invaders::store_progress(storage, as<Rules>(reached).setup().mode, status.level,
                                    status.outcome == Outcome::won);
  }
  void merge_own_files(Merger& merger) const override { merge_records(merger); }
};

}  // namespace

const Game& game() {
  static const Invaders invaders;
  return invaders;
}

}  // namespace quartet::invaders
