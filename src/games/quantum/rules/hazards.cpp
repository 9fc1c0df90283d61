#include "games/quantum/rules/hazards.h"

#include <array>

namespace quartet::quantum {

Shape random_plain_shape(Random& random, Point centre, int radius) {
  const Angle angle = random.below(full_turn);
  switch (random.below(4)) {
    case 0: return Shape::circle(centre, radius * 9 / 10);
    case 1: return Shape::regular(centre, 3, radius, angle);
    case 2: return Shape::regular(centre, 5, radius, angle);
    default: break;
  }
  const Point half = towards(random.between(18, 45) * degree, radius);
  return Shape::rectangle(centre, {2 * half.x, 2 * half.y}, angle);
}

Group atom_at(Random& random, Point centre) {
  const int orbit = from_px(random.between(30, 44));
  const Angle phase = random.below(full_turn);
  Group atom{{Shape::circle(centre, from_px(13)), ObstacleKind::atom}};
  for (int electron = 0; electron < 3; ++electron) {
    atom.push_back({Shape::circle(centre, from_px(6)), ObstacleKind::atom, orbit,
                    phase + electron * 60 * degree});
  }
  return atom;
}

Group particles_at(Random& random, Point centre) {
  const Angle phase = random.below(full_turn);
  const Point apart = towards(random.below(full_turn), from_px(24));
  return {{Shape::regular(centre + apart, 4, from_px(22), 0), ObstacleKind::particle, 0, phase},
          {Shape::regular(centre - apart, 4, from_px(22), 0), ObstacleKind::particle, 0,
           phase + full_turn / 2}};
}

Group wave_at(Random& random, Point centre) {
  const Angle phase = random.below(full_turn);
  Group wave;
  for (int bead = -6; bead <= 6; ++bead) {
    wave.push_back({Shape::circle(centre + from_px({13 * bead, 0}), from_px(5)), ObstacleKind::wave,
                    sine(bead * 30 * degree, from_px(30)), phase});
  }
  return wave;
}

Group rotor_at(Random& random, Point centre) {
  const Angle phase = random.below(full_turn);
  const Size blade{from_px(random.between(76, 100)), from_px(11)};
  return {{Shape::rectangle(centre, blade, 0), ObstacleKind::rotor, 0, phase},
          {Shape::rectangle(centre, blade, 90 * degree), ObstacleKind::rotor, 0, phase}};
}

Group moving_group(ObstacleKind obstacle_kind, Random& random, Point centre) {
  constexpr std::array makers{atom_at, particles_at, wave_at, rotor_at};
  return makers[static_cast<int>(obstacle_kind) - static_cast<int>(ObstacleKind::atom)](random,
                                                                                        centre);
}

}  // namespace quartet::quantum
