#include "gfx/particles.h"

#include <cmath>
#include <numbers>

namespace quartet {

void Particles::emit(const Burst& burst, Point at, float scale) {
  constexpr std::size_t most_particles = 2000;
  const auto fraction = [&] { return static_cast<float>(random_.below(1000)) / 1000; };
  for (int made = 0; made < burst.count && particles_.size() < most_particles; ++made) {
    const float angle = 2 * std::numbers::pi_v<float> * fraction();
    const float speed = burst.speed * scale * (0.3F + 0.7F * fraction());
    const float distance = static_cast<float>(burst.scatter) * scale * fraction();
    const int life = random_.between(burst.life_ticks / 2, burst.life_ticks);
    particles_.push_back({.shades = burst.shades,
                          .x = static_cast<float>(at.x) + distance * std::cos(angle),
                          .y = static_cast<float>(at.y) + distance * std::sin(angle),
                          .speed_x = speed * std::cos(angle),
                          .speed_y = speed * std::sin(angle),
                          .gravity = burst.gravity * scale,
                          .side = static_cast<int>(static_cast<float>(burst.side) * scale),
                          .life_ticks = life,
                          .ticks_left = life});
  }
}

void Particles::tick() {
  constexpr float drag = 0.95F;  // The share of its speed that a particle keeps each tick.
  for (Particle& particle : particles_) {
    particle.x += particle.speed_x;
    particle.y += particle.speed_y;
    particle.speed_x *= drag;
    particle.speed_y = particle.speed_y * drag + particle.gravity;
    --particle.ticks_left;
  }
  std::erase_if(particles_, [](const Particle& particle) { return particle.ticks_left <= 0; });
}

void Particles::draw(Canvas& canvas, Point origin, float progress) const {
  for (const Particle& particle : particles_) {
    const auto scaled_by_life = [&](auto full) {
      return (static_cast<int>(full) * particle.ticks_left - 1) / particle.life_ticks;
    };
    const int side = scaled_by_life(particle.side) + 1;
    const Point centre{static_cast<int>(particle.x - particle.speed_x * (1 - progress)),
                       static_cast<int>(particle.y - particle.speed_y * (1 - progress))};
    canvas.fill(Rect::at(origin + centre - Point{side, side} / 2, {side, side}),
                particle.shades[scaled_by_life(particle.shades.size())]);
  }
}

}  // namespace quartet
