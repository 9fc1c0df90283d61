#include "games/supaplex/screens/attract_mode.h"

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/campaign.h"
#include "games/supaplex/view/field_view.h"
#include "gfx/regions.h"

namespace quartet::supaplex {
namespace {

// Plays the solutions of the first levels, which teach the rules, one after another.
class SolutionDemo : public AttractMode {
 public:
  SolutionDemo() { start(0); }

  void tick() override {
    constexpr int end_pause_ticks = 80;
    const auto input = player_(*simulation_);
    simulation_->step(input.value_or(no_input));
    std::swap(scene_, scene_before_);
    standard_adapter().fill(scene_, &scene_before_, *simulation_);
    field_.react(scene_);
    field_.tick();
    if (input || ++idle_ticks_ < end_pause_ticks) return;
    start(campaign()[index_ + 1].lessons.empty() ? 0 : index_ + 1);
  }

  void draw(Canvas& canvas, Rect screen) const override {
    for (const Rect bare : parts_around(field_.place_in(screen, scene_).overlap(screen), screen))
      canvas.fill(bare, ink::black);
    field_.draw(canvas, screen, scene_);
  }

 private:
  void start(int index) {
    const Level& level = campaign()[index_ = index];
    simulation_ = start_level(level);
    player_ = adapter_for(level).play_moves(level.solution);
    scene_ = scene_of(*simulation_);
    field_ = FieldView(Tileset::small());
    idle_ticks_ = 0;
  }

  int index_ = 0;
  SimulationPtr simulation_ = start_level(campaign().front());
  InputSource player_;
  Scene scene_;
  Scene scene_before_;
  FieldView field_{Tileset::small()};
  int idle_ticks_ = 0;
};

}  // namespace

std::unique_ptr<AttractMode> make_attract_mode() { return std::make_unique<SolutionDemo>(); }

}  // namespace quartet::supaplex
