#include "games/quantum/screens/frontend.h"

#include <memory>
#include <utility>

#include "games/quantum/model/game.h"
#include "games/quantum/rules/rules.h"
#include "games/quantum/screens/controls.h"
#include "games/quantum/screens/demo_race.h"
#include "games/quantum/screens/race_screen.h"
#include "games/quantum/screens/title_screen.h"
#include "games/quantum/view/causes.h"
#include "games/quantum/view/figures.h"
#include "games/quantum/view/race_layout.h"
#include "games/quantum/view/view.h"
#include "run/simulation_of.h"

namespace quartet::quantum {
namespace {

class QuantumFrontend : public Frontend {
 public:
  QuantumFrontend()
      : Frontend({.game = quantum::game(),
                  .theme = View::theme,
                  .control_sets = {{Phrase("Quantum Race"), "gamepad",
                                    Controls::bindings(Steering::pointing)},
                                   {Phrase("Quantum Race: turning"), "gamepad",
                                    Controls::bindings(Steering::turning)}},
                  .view_size = least_race_size}) {}

  const Sprite& marquee(Language language) const override { return signs(language)["marquee"][0]; }
  std::unique_ptr<AttractMode> attract_mode() const override {
    return std::make_unique<DemoRace>();
  }
  std::unique_ptr<GameView> make_view(const Simulation& /*simulation*/) const override {
    return std::make_unique<View>();
  }

  std::unique_ptr<Screen> main_menu(Context& context) const override {
    return make_title_screen(context);
  }
  std::optional<Phrase> cause_of_loss(const Run& lost) const override {
    return cause_of_crash(as<Rules>(lost.simulation()).events());
  }

  std::unique_ptr<Screen> play(Context& context, KeptRun kept) const override {
    return make_race_screen(context, std::move(kept));
  }
};

}  // namespace

const Frontend& frontend() {
  static const QuantumFrontend shown;
  return shown;
}

}  // namespace quartet::quantum
