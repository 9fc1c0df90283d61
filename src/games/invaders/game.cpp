#include "games/invaders/game.h"

#include <array>
#include <span>

#include "games/invaders/attract_mode.h"
#include "games/invaders/bots/bot.h"
#include "games/invaders/controls.h"
#include "games/invaders/screens/battle_screen.h"
#include "games/invaders/screens/title_screen.h"
#include "games/invaders/view/art.h"
#include "games/invaders/view/view.h"
#include "run/script.h"
#include "shell/seeded_game.h"

namespace quartet::invaders {
namespace {

class Invaders : public SeededGame<Rules, View> {
 public:
  const Sprite& marquee(Language /*language*/) const override { return signs()["marquee"][0]; }
  std::string name_of_level(int level, const Translator& tr) const override {
    return level > level_count ? tr(Phrase("Boss")) : level_name(level, tr);
  }

  std::unique_ptr<AttractMode> attract_mode() const override { return make_attract_mode(); }

  std::vector<ControlSet> control_sets() const override {
    return {{Phrase("Space Invaders"), "gamepad", Controls::bindings()}};
  }
  bool takes(Option option) const override { return option == Option::players; }

  std::unique_ptr<Screen> first_screen(Context& context) const override {
    return make_title_screen(context);
  }
  bool has_menu() const override { return true; }

 private:
  Result<Setup> setup_for(const SetupOptions& options, std::uint32_t seed) const override {
    return options.first_level(level_count + 1).map([&](int level) {
      return standard_setup(seed, options.players.value_or(1), level);
    });
  }

  std::unique_ptr<RunScreen> play_screen(Context& context, Run<Rules> run) const override {
    return make_battle_screen(context, std::move(run));
  }
  std::vector<ScoreBoard> boards() const override { return {score_board(1), score_board(2)}; }

  Result<Pilot<Rules>> pilot_for(const PilotOptions& options, const Setup& setup) const override {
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

  void describe(const State& state, nlohmann::ordered_json& summary) const override {
    summary["lives"] = state.lives;
    for (const Fighter& fighter : state.fighters) summary["scores"].push_back(fighter.score);
    summary["aliens"] = state.aliens.size();
    summary["swarm_x"] = to_px(state.swarm.origin.x);
    summary["swarm_y"] = to_px(state.swarm.origin.y);
    summary["bonus_ships"] = state.bonus_ship.launched ? 1 : 0;
    summary["boss_health"] = nullptr;
    if (state.on_boss_level()) summary["boss_health"] = state.boss.health;
  }
};

}  // namespace

const Game& game() {
  static const Invaders invaders;
  return invaders;
}

}  // namespace quartet::invaders
