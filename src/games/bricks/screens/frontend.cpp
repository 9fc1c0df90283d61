#include "games/bricks/screens/frontend.h"

#include <memory>
#include <utility>

#include "games/bricks/model/game.h"
#include "games/bricks/screens/attract_mode.h"
#include "games/bricks/screens/controls.h"
#include "games/bricks/screens/field_screen.h"
#include "games/bricks/view/art.h"
#include "games/bricks/view/view.h"

namespace quartet::bricks {
namespace {

// Small pictures are 16:9, and the blocks are at the top.
constexpr Rect top_of_field() {
  constexpr Size size{224, 126};
  return Rect::at({}, least_room.wide).strip(0, size.height).middle(size);
}

class BricksFrontend : public Frontend {
 public:
  BricksFrontend()
      : Frontend({
            .game = bricks::game(),
            .theme = View::theme,
            .control_sets = {{Phrase("Bricks"), "gamepad", Controls::bindings()}},
            .has_menu = false,
            .view_size = least_room,
            .pictured_part = top_of_field(),
        }) {}

  const Sprite& marquee(Language /*language*/) const override { return sprites()["marquee"][0]; }
  std::unique_ptr<AttractMode> attract_mode() const override { return make_attract_mode(); }
  std::unique_ptr<GameView> make_view(const Simulation& /*simulation*/) const override {
    return std::make_unique<View>();
  }

  std::optional<Phrase> cause_of_loss(const Run& /*lost*/) const override {
    return Phrase("A block reached the bottom row");
  }

  std::unique_ptr<Screen> play(Context& context, KeptRun kept) const override {
    return make_field_screen(context, std::move(kept));
  }
};

}  // namespace

const Frontend& frontend() {
  static const BricksFrontend shown;
  return shown;
}

}  // namespace quartet::bricks
