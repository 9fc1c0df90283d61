#include "games/supaplex/attract_mode.h"

#include "games/supaplex/files/campaign.h"
#include "games/supaplex/files/moves.h"
#include "games/supaplex/view/field_view.h"
#include "games/supaplex/view/lessons.h"

namespace quartet::supaplex {
namespace {

class SolutionDemo : public AttractMode {
 public:
  SolutionDemo() { start(campaign().front()); }

  void tick() override {
    constexpr int end_pause_ticks = 80;
    const auto input = pilot_(state_);
    Events events;
    Rules::step(state_, input.value_or(Input{}), events);
    field_.react(events, state_);
    field_.tick();
    if (input || ++idle_ticks_ < end_pause_ticks) return;
    const Level* next = level_after(level_->setup);
    start(next != nullptr && lesson_of(next->setup) ? *next : campaign().front());
  }

  void draw(Canvas& canvas, Rect screen) const override { field_.draw(canvas, screen, state_); }

 private:
  void start(const Level& level) {
    level_ = &level;
    state_ = Rules::start(with_version<Rules>(level.setup));
    pilot_ = play_moves(level.solution);
    field_ = FieldView(Tileset::small());
    idle_ticks_ = 0;
  }

  const Level* level_ = nullptr;
  State state_;
  Pilot<Rules> pilot_;
  FieldView field_{Tileset::small()};
  int idle_ticks_ = 0;
};

}  // namespace

std::unique_ptr<AttractMode> make_attract_mode() { return std::make_unique<SolutionDemo>(); }

}  // namespace quartet::supaplex
