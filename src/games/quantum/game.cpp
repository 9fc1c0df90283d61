#include "games/quantum/game.h"

#include <array>
#include <span>

#include "games/quantum/controls.h"
#include "games/quantum/demo_race.h"
#include "games/quantum/screens/race_screen.h"
#include "games/quantum/screens/title_screen.h"
#include "games/quantum/view/figures.h"
#include "games/quantum/view/view.h"
#include "run/script.h"
#include "shell/seeded_game.h"
#include "text/unicode.h"

namespace quartet::quantum {
namespace {

class Quantum : public SeededGame<Rules, View> {
 public:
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
  bool has_menu() const override { return true; }

 private:
  Result<Setup> setup_for(const SetupOptions& options, std::uint32_t seed) const override {
    const std::string name = options.mode.value_or("campaign");
    if (name != "campaign" && name != "endless")
      return fail("--mode: expected campaign or endless, not {}", quote(name));
    const Mode mode = name == "campaign" ? Mode::campaign : Mode::endless;
    return options.first_level(mode == Mode::campaign ? sector_count : last_endless_start)
        .map([&](int sector) { return Setup{seed, mode, sector}; });
  }

  std::unique_ptr<RunScreen> play_screen(Context& context, Run<Rules> run) const override {
    return make_race_screen(context, std::move(run));
  }
  std::vector<ScoreBoard> boards() const override {
    return {score_board(Mode::campaign), score_board(Mode::endless)};
  }

  Result<Pilot<Rules>> pilot_for(const PilotOptions& options, const Setup& setup) const override {
    static constexpr std::array<ScriptAction<Input>, 4> actions{{
        {"left", [](Input& input) { input.left = true; }},
        {"right", [](Input& input) { input.right = true; }},
        {"faster", [](Input& input) { input.faster = true; }},
        {"slower", [](Input& input) { input.slower = true; }},
    }};
    if (options.script) return read_script<Rules>(*options.script, actions);
    return options.bot ? make_bot(talent_of(*options.bot), setup.seed) : Pilot<Rules>();
  }

  void describe(const State& state, nlohmann::ordered_json& summary) const override {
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
};

}  // namespace

const Game& game() {
  static const Quantum quantum;
  return quantum;
}

}  // namespace quartet::quantum
