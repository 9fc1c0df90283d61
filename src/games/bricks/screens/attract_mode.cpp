#include "games/bricks/screens/attract_mode.h"

#include <algorithm>

#include "games/bricks/bots/bot.h"
#include "games/bricks/view/field_view.h"
#include "run/bot_run.h"

namespace quartet::bricks {
namespace {

// The bot simulates each angle that it tries, which costs more with every ball. These two keep its
// search to a small part of the launcher's time.
constexpr int angles_tried = 4;
constexpr int last_shown_level = 4;

class BricksDemo : public AttractMode {
 public:
  void tick() override {
    const Events events = run_.step();
    const State& state = run_.state();
    field_.react(events, state);
    field_.tick();
    for (const Event& event : events) {
      if (event.what == Event::What::hit)
        camera_target_ = camera_target_ + (event.at * block_side - camera_target_) / 4;
    }
    if (state.can_shoot()) camera_target_.y = (lowest_row(state.blocks) - 1) * block_side;
    focus_ = focus_ + (from_px(camera_target_) - focus_) / 24;
    if (run_.over() || state.level > last_shown_level) run_.start_next();
  }

  void draw(Canvas& canvas, Rect screen) const override {
    const Canvas::Clip clip(canvas, screen);
    const auto hidden = [](int focus, int shown, int whole) {
      return std::clamp(focus - shown / 2, 0, std::max(0, whole - shown));
    };
    const Point scroll{hidden(to_px(focus_.x), screen.width, field_size.width),
                       hidden(to_px(focus_.y), screen.height, field_size.height)};
    canvas.fill(screen, ink::black);
    field_.draw(canvas, screen.corner() - scroll, run_.state());
  }

 private:
  BotRun<Rules> run_{[](std::uint32_t seed) {
                       return Rules::start(with_version<Rules>({.seed = seed, .level = 2}));
                     },
                     [](std::uint32_t seed) { return make_searching_bot(angles_tried, seed); }};
  FieldView field_;
  Point camera_target_{field_size.width / 2, 3 * block_side};  // In px. Follows the hits.
  Point focus_ = from_px(camera_target_);
};

}  // namespace

std::unique_ptr<AttractMode> make_attract_mode() { return std::make_unique<BricksDemo>(); }

}  // namespace quartet::bricks
