#include "games/invaders/screens/homecoming.h"

#include <algorithm>
#include <utility>

#include "games/invaders/view/art.h"
#include "games/invaders/view/sky.h"
#include "games/invaders/view/sounds.h"
#include "games/invaders/view/view.h"
#include "gfx/fireballs.h"
#include "gfx/fireworks.h"
#include "gfx/ripples.h"
#include "gfx/shapes.h"
#include "gfx/space.h"
#include "ui/cutscene.h"

namespace quartet::invaders {
namespace {

// When each shot of the scene begins, in ticks. Each fades in and out.
constexpr int warp_start = 110;
constexpr int arrival_start = 190;
constexpr int homecoming_ticks = 420;
constexpr int shot_fade_ticks = 14;

constexpr Burst fighter_exhaust{.shades = ink::blue, .count = 2, .speed = 0.5F, .gravity = 0.22F};

class Homecoming : public Cutscene {
 public:
  Homecoming(Context& context, int players, ScreenMaker next)
      : Cutscene(context, homecoming_ticks, std::move(next)), players_(players) {}

  void draw(const Painter& painter) const override {
    Canvas& canvas = painter.canvas;
    if (now() < warp_start) {
      draw_sky(canvas, stage(), level_count + 1, now(), now() / 8);
      shock_waves_.draw(canvas, {});
      fires_.draw(canvas, {});
    } else if (now() < arrival_start) {
      canvas.fill(stage(), ink::black);
      draw_starfield(canvas, stage(), 0, -Ticks{28} * now(), {0, -40});
    } else {
      draw_sky(canvas, stage(), 1, now() / 3);
      fireworks_.draw(canvas);
    }
    const int from_cut = std::min(std::abs(now() - warp_start), std::abs(now() - arrival_start));
    if (from_cut < shot_fade_ticks)
      canvas.tint(stage(), ink::black, 100 - 100 * from_cut / shot_fade_ticks);
    exhaust_.draw(canvas, {});
    for (int player = 0; player < players_; ++player) {
      const int bank = std::clamp(place_of(player, now() + 2).x - place_of(player, now()).x, -1, 1);
      canvas.draw_centred(fighter_sprite(player)[1 + bank], place_of(player, now()));
    }
    draw_caption(painter, stage().strip(stage().height / 6 - 4, 28), Phrase("Earth is safe"),
                 arrival_start + 40);
  }

  Traits traits() const override {
    Traits traits = Cutscene::traits();
    traits.music = &sounds()["victory"];
    traits.theme = View::theme;
    return traits;
  }

 private:
  int now() const { return static_cast<int>(age()); }

  // The fighters climb out of the blast, hold still in the warp, and weave across each other over
  // Earth.
  Point place_of(int player, int time) const {
    const int side = players_ == 1 ? 0 : 2 * player - 1;
    const int climb = std::min(time, warp_start);
    const int weave =
        sway(std::max(0, time - arrival_start), 150, std::min(110, stage().width / 4)) *
        (player == 0 ? 1 : -1);
    const int rise = stage().height * climb * climb / (3 * warp_start * warp_start);
    return {stage().width / 2 + 36 * side + weave, stage().height - 38 - rise + sway(time, 60, 2)};
  }

  void lay_out() override {
    const Rect sky = stage().strip(stage().height * 5 / 18, stage().height * 5 / 12);
    fireworks_ = Fireworks(sky.inset(sky.width / 10, 0));
  }

  void animate() override {
    const Point hive{stage().width / 2, stage().height / 4};
    if (now() < warp_start && now() % 3 == 0) {
      const Point at = hive + Point{random_.between(-2 * now(), 2 * now()),
                                    random_.between(-now() / 2, now() / 2)};
      fires_.emit(at, 30 + now() / 2);
    }
    if (now() < warp_start && now() % 24 == 1) {
      shock_waves_.emit(hive, 380, 60, ink::copper[4]);
      context().mixer.play(sounds()["blast"]);
    }
    if (now() == warp_start) context().mixer.play(sounds()["next_level"]);
    if (now() > arrival_start) fireworks_.tick();
    for (int player = 0; player < players_; ++player)
      exhaust_.emit(fighter_exhaust, place_of(player, now()) + Point{0, 10});
    fires_.tick();
    shock_waves_.tick();
    exhaust_.tick();
  }

  int players_;
  Random random_;
  Fireballs fires_;
  Ripples shock_waves_;
  Particles exhaust_;
  Fireworks fireworks_{stage()};
};

}  // namespace

std::unique_ptr<Screen> make_homecoming(Context& context, int players, ScreenMaker next) {
  return std::make_unique<Homecoming>(context, players, std::move(next));
}

}  // namespace quartet::invaders
