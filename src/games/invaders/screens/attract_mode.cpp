#include "games/invaders/screens/attract_mode.h"

#include "games/invaders/bots/bot.h"
#include "games/invaders/view/art.h"
#include "games/invaders/view/sky.h"
#include "gfx/particles.h"
#include "gfx/space.h"
#include "run/bot_run.h"

namespace quartet::invaders {
namespace {

constexpr int shrink = 3;
constexpr int first_shown_level = 3;
constexpr int full_height = 112;  // px. This shows the field down to the fighter.

// Where a place on the field is drawn, from the top left of the field. A screen that is `lacking`
// some px of the full height loses half of them at the top, and half from the gap under the swarm.
Point shrunk(Point at, int lacking) {
  constexpr int gap_top = 170;
  const int depth = std::clamp(at.y, gap_top, fighter_y) - gap_top;
  return at / shrink - Point{0, lacking / 2 + lacking / 2 * depth / (fighter_y - gap_top)};
}

class InvadersDemo : public AttractMode {
 public:
  void tick() override {
    for (const Event& event : run_.step()) {
      if (event.what != Event::What::alien_killed) continue;
      particles_.emit({.shades = look_of(event.species).shades, .count = 10, .side = 1},
                      event.at / shrink);
    }
    particles_.tick();
    focus_x_ += (run_.state().fighters.front().x - focus_x_) / 32;
    // The boss is kept as a surprise.
    if (run_.over() || run_.state().on_boss_level()) run_.start_next();
  }

  void draw(Canvas& canvas, Rect screen) const override {
    const State& state = run_.state();
    const Canvas::Clip clip(canvas, screen);
    const int hidden = arena.width / shrink - screen.width;
    const int lacking = std::max(0, full_height - screen.height);
    const Point origin{screen.x - hidden * to_px(focus_x_) / arena.width,
                       screen.y - 2 + std::max(0, screen.height - full_height) * 3 / 4};
    const auto place = [&](Point at) { return origin + shrunk(to_px(at), lacking); };
    canvas.fill(screen, ink::night[1]);
    draw_starfield(canvas, screen, 0, state.tick / 5);
    canvas.draw(horizon(),
                {screen.centre().x - horizon().size().width / 2, origin.y + 96 - lacking});

    for (const Alien& alien : state.aliens) {
      if (alien.is_on_field())
        canvas.draw_centred(sprite_of(alien.species, Pose::tiny)[state.swarm.beats],
                            place(alien.at));
    }
    if (state.bonus_ship.flying)
      canvas.draw_centred(sprites()["tiny_bonus_ship"][0], place(state.bonus_ship.at()));
    for (const Drop& drop : state.drops)
      canvas.fill(Rect::around(place(drop.at), {3, 3}),
                  is_penalty(drop.power) ? ink::red[2] : ink::green[4]);
    for (const Bullet& bullet : state.bullets)
      canvas.fill(Rect::around(place(bullet.at), {1, 4}), ink::white);
    for (const Shot& shot : state.shots)
      canvas.fill(Rect::around(place(shot.at), {2, 2}), ink::pink[2]);
    canvas.draw_centred(sprites()["tiny_fighter"][0], place(state.fighters.front().at()));
    particles_.draw(canvas, origin - Point{0, lacking / 2});
  }

 private:
  BotRun<Rules> run_{
      [](std::uint32_t seed) {
        return Rules::start(with_version<Rules>(standard_setup(seed, 1, first_shown_level)));
      },
      [](std::uint32_t seed) { return make_bot(Skill::expert, seed); }};
  Particles particles_;
  int focus_x_ = 0;
};

}  // namespace

std::unique_ptr<AttractMode> make_attract_mode() { return std::make_unique<InvadersDemo>(); }

}  // namespace quartet::invaders
