#include "games/quantum/screens/observation.h"

#include <algorithm>
#include <array>
#include <utility>

#include "games/quantum/view/backdrop.h"
#include "games/quantum/view/figures.h"
#include "games/quantum/view/sounds.h"
#include "games/quantum/view/view.h"
#include "gfx/particles.h"
#include "gfx/ripples.h"
#include "gfx/shapes.h"
#include "gfx/space.h"
#include "ui/cutscene.h"

namespace quartet::quantum {
namespace {

constexpr int collapse_tick = 170;
constexpr int observation_ticks = 380;
constexpr int self_count = 28;
constexpr std::array<std::span<const Color>, 4> self_shades{ink::blue, ink::pink, ink::green,
                                                            ink::yellow};

class Observation : public Cutscene {
 public:
  Observation(Context& context, ScreenMaker next)
      : Cutscene(context, observation_ticks, std::move(next)) {}

  void draw(const Painter& painter) const override {
    const Field field{stage(), stage().is_upright()};
    field.draw(painter.canvas, [&](Canvas& canvas) { draw_space(canvas, field.window()); });
    draw_caption(painter, stage().strip(stage().height / 2 - 110, 28), Phrase("Observed at last"),
                 collapse_tick + 30);
  }

  Traits traits() const override {
    Traits traits = Cutscene::traits();
    traits.music = now() < collapse_tick ? &silence : &sounds()["menu"];
    traits.theme = View::theme;
    return traits;
  }

 private:
  int now() const { return static_cast<int>(age()); }

  void draw_space(Canvas& canvas, Rect window) const {
    const Point centre = window.centre();
    const int travel = 7 * now();
    canvas.fill(window, ink::black);
    if (now() >= collapse_tick) {
      const int glow = std::min(now() - collapse_tick, 40);
      draw_glow(canvas, Rect::around(centre, {14 * glow, 7 * glow}), ink::violet[0]);
      draw_glow(canvas, Rect::around(centre, {5 * glow, 3 * glow}), ink::violet[1]);
    }
    draw_starfield(canvas, window, travel, 0, {now() < collapse_tick ? 7 : 2, 0});
    draw_jungle_edge(canvas, window);
    sparks_.draw(canvas, centre);
    rings_.draw(canvas, centre);
    for (int self = 0; now() < collapse_tick && self < self_count; ++self)
      draw_ghost_ship(canvas, from_px(centre + place_of(self)),
                      sway(now() + 9 * self, 70, 25) * degree,
                      self_shades[self % self_shades.size()].back());
    if (now() >= collapse_tick) draw_ship(canvas, from_px(centre), 0);
  }

  // The last sector slides away behind the ship, and frays into space.
  void draw_jungle_edge(Canvas& canvas, Rect window) const {
    constexpr int band_height = 6;
    constexpr int crossing_ticks = 90;
    const int edge_x = window.width + 60 - window.width * now() / crossing_ticks;
    for (int y = 0; y < window.height && edge_x > -60; y += band_height) {
      const Rect band{0, y, std::max(0, edge_x + sway(y + 3 * now(), 130, 26)), band_height};
      const Canvas::Clip clip(canvas, band);
      draw_backdrop(canvas, window, sector_count - 1, Ticks{7} * now(),
                    (field_height - window.height) / 2, now());
      canvas.fill({band.right() - 2, y, 2, band_height}, ink::violet[3]);
    }
  }

  // The selves swirl outwards, and then fall together ever faster. Places are from the centre.
  Point place_of(int self) const {
    const int spread =
        sine(Angle{180} * degree * now() / collapse_tick * now() / collapse_tick, 130) +
        (collapse_tick - now()) / 5;
    const Point away = towards(normalised(Angle{13750} * self + Angle{2} * degree * now()),
                               spread * (self + 6) / (self_count + 6));
    return {away.x * 2, away.y};
  }

  void animate() override {
    if (now() == 1) context().mixer.play(sounds()["rise"]);
    if (now() == collapse_tick) {
      context().mixer.play(sounds()["medal"]);
      for (int ring = 0; const std::span<const Color> shades : self_shades) {
        rings_.emit({}, 420 - 80 * ring++, 80, shades.back());
        sparks_.emit({.shades = shades, .count = 50, .speed = 6, .life_ticks = 110, .side = 3}, {});
      }
    }
    if (now() > collapse_tick && now() % 45 == 0) rings_.emit({}, 70, 60, ink::violet[3]);
    for (int self = now() % 2; now() < collapse_tick && self < self_count; self += 2)
      sparks_.emit({.shades = self_shades[self % self_shades.size()], .count = 1, .speed = 0.2F},
                   place_of(self));
    rings_.tick();
    sparks_.tick();
  }

  Particles sparks_;
  Ripples rings_;
};

}  // namespace

std::unique_ptr<Screen> make_observation(Context& context, ScreenMaker next) {
  return std::make_unique<Observation>(context, std::move(next));
}

}  // namespace quartet::quantum
