#include "games/invaders/screens/frontend.h"

#include <memory>
#include <utility>

#include "games/invaders/model/game.h"
#include "games/invaders/rules/rules.h"
#include "games/invaders/screens/attract_mode.h"
#include "games/invaders/screens/battle_screen.h"
#include "games/invaders/screens/controls.h"
#include "games/invaders/screens/title_screen.h"
#include "games/invaders/view/art.h"
#include "games/invaders/view/view.h"
#include "run/simulation_of.h"

namespace quartet::invaders {
namespace {

class InvadersFrontend : public Frontend {
 public:
  InvadersFrontend()
      : Frontend({.game = invaders::game(),
                  .theme = View::theme,
                  .control_sets = {{Phrase("Space Invaders"), "gamepad", Controls::bindings()}},
                  .view_size = invaders::view_size}) {}

  const Sprite& marquee(Language /*language*/) const override { return signs()["marquee"][0]; }
  std::unique_ptr<AttractMode> attract_mode() const override { return make_attract_mode(); }
  std::unique_ptr<GameView> make_view(const Simulation& /*simulation*/) const override {
    return std::make_unique<View>();
  }

  std::unique_ptr<Screen> main_menu(Context& context) const override {
    return make_title_screen(context);
  }
  std::optional<Phrase> cause_of_loss(const Run& lost) const override {
    for (const Event& event : as<Rules>(lost.simulation()).events()) {
      if (event.what == Event::What::fighter_hit || event.what == Event::What::swarm_landed)
        return name_of(event.harm);
    }
    return std::nullopt;
  }

  std::unique_ptr<Screen> play(Context& context, KeptRun kept) const override {
    return make_battle_screen(context, std::move(kept));
  }
};

}  // namespace

const Frontend& frontend() {
  static const InvadersFrontend shown;
  return shown;
}

}  // namespace quartet::invaders
