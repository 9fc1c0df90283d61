#include "games/supaplex/screens/ending.h"

#include <array>
#include <cstdlib>
#include <optional>
#include <span>

#include "games/supaplex/files/campaign.h"
#include "games/supaplex/progress.h"
#include "games/supaplex/view/art.h"
#include "games/supaplex/view/scenery.h"
#include "games/supaplex/view/sounds.h"
#include "gfx/particles.h"
#include "gfx/shapes.h"
#include "text/durations.h"
#include "ui/decor.h"

namespace quartet::supaplex {
namespace {

constexpr Rect ending_panel = stage.strip(24, 96).middle({400, 96});
constexpr Point dance_centre{stage.width / 2, 208};
constexpr int rocket_period_ticks = 22;

// Nothing unless every level has been won.
std::optional<Ticks> total_time(const Progress& progress) {
  Ticks total = 0;
  for (const Level& level : campaign()) {
    const auto best = progress.best_win(level.setup);
    if (!best) return std::nullopt;
    total += best->best_ticks;
  }
  return total;
}

class Ending : public Screen {
 public:
  explicit Ending(Context& context)
      : Screen(context),
        total_(total_time(load_progress(context.host.storage()).value_or(Progress{}))) {}

  Go on_action(ActionEvent event) override { return event.is_press() ? go_back() : Go{}; }
  Go on_pointer(PointerEvent event) override {
    return event.phase == PointerEvent::Phase::released ? go_back() : Go{};
  }

  Go tick() override {
    if (scenery_.time() % rocket_period_ticks == 0) set_off_rocket();
    scenery_.tick();
    fireworks_.tick();
    return {};
  }

  void draw(const Painter& painter) const override {
    scenery_.draw(painter.canvas);
    fireworks_.draw(painter.canvas, {});
    draw_dance(painter.canvas);
    draw_panel(painter.canvas, ending_panel.strip(0, total_ ? ending_panel.height : 76));
    painter.text(ending_panel.strip(14, 24), painter.tr(Phrase("The circuit is alive!")),
                 {.font = Font::heading(), .color = theme::accent, .shadow = ink::copper[1]});
    painter.text(ending_panel.strip(46, 16), painter.tr(Phrase("Thank you for playing.")));
    if (total_) {
      painter.text(ending_panel.strip(68, 16),
                   painter.tr(Phrase("Your best times together: {0}"), format_duration(*total_)),
                   {.color = theme::good});
    }
    draw_footer(painter.canvas);
  }

  std::vector<Prompt> prompts() const override { return {{action::confirm, Phrase("Continue")}}; }

 private:
  void set_off_rocket() {
    constexpr std::array<std::span<const Color>, 4> colors{
        std::span(ink::pink).last(3), ink::yellow, std::span(ink::blue).last(3),
        std::span(ink::green).last(3)};
    const Point place{random_.between(110, stage.width - 110), random_.between(120, 220)};
    fireworks_.emit({.shades = colors[random_.below(colors.size())],
                     .count = 70,
                     .speed = 4,
                     .gravity = 0.04F,
                     .life_ticks = 80,
                     .side = 3},
                    place);
    context().mixer.play(sounds()["rocket"]);
  }

  // The hero hops, with electrons circling him.
  void draw_dance(Canvas& canvas) const {
    constexpr int turn_period_ticks = 280;
    constexpr int dancers = 7;
    const Tileset& tiles = Tileset::large();
    const int time = static_cast<int>(scenery_.time() % turn_period_ticks);
    const int hop = std::abs(sway(time, 56, 16));
    canvas.draw_centred(tiles.sheet["hero_cheer"][hop > 4 ? 0 : 1],
                        dance_centre - Point{0, hop - 8});
    for (int dancer = 0; dancer < dancers; ++dancer) {
      const int phase = time + dancer * turn_period_ticks / dancers;
      const Point away{sway(phase, turn_period_ticks, 84),
                       sway(phase + turn_period_ticks / 4, turn_period_ticks, 48)};
      canvas.draw_centred(tiles.electron[time / 10 + dancer], dance_centre + away);
    }
  }

  std::optional<Ticks> total_;
  Scenery scenery_;
  Particles fireworks_;
  Random random_;
};

}  // namespace

std::unique_ptr<Screen> make_ending(Context& context) { return std::make_unique<Ending>(context); }

}  // namespace quartet::supaplex
