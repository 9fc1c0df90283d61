#include "games/invaders/rules/attacks.h"

namespace quartet::invaders {
namespace {

constexpr Angle straight_down = 90 * degree;

// A row of shots across the field, too close to pass between but for three wide gaps.
std::vector<Shot> wall_from(Point muzzle, int round) {
  constexpr int spacing = 13;  // px
  constexpr int section = 16;  // In shots, of which the gap takes five.
  std::vector<Shot> shots;
  for (int index = 0; index * spacing < arena.width; ++index) {
    if ((index + 3 + round * section / 2) % section < 5) continue;
    shots.push_back({ShotKind::bolt, {from_px(index * spacing), muzzle.y}, {0, 440}});
  }
  return shots;
}

}  // namespace

AttackPlan plan_of(Attack attack) {
  using enum BossPart::Kind;
  constexpr std::nullopt_t eye = std::nullopt;
  switch (attack) {
    case Attack::fan: return {turret, 33};
    case Attack::volley: return {eye, 14};
    case Attack::beam: break;
    case Attack::bombs: return {hangar, 25};
    case Attack::storm: return {eye, 5, 170};
    case Attack::pincer: return {turret, 0, 170, 150};
    case Attack::nova: return {eye, 40};
    case Attack::seekers: return {eye, 20};
    case Attack::ribbons: return {turret, 10, 140, 260};
    case Attack::spores: return {hangar, 6};
    case Attack::spiral: return {eye, 4, 170};
    case Attack::lashes: return {turret, 4, 170};
    case Attack::strafe: return {turret, 8, 140, 420};
    case Attack::wall: return {hangar, 80};
    case Attack::mortars: return {eye, 45, 170};
    case Attack::bracket: return {turret, 9, 170};
  }
  return {eye};
}

std::array<Attack, 6> attacks_of(Fit fit) {
  using enum Attack;
  switch (fit) {
    case Fit::brood: return {ribbons, volley, beam, spores, spiral, lashes};
    case Fit::siege: return {strafe, volley, beam, wall, mortars, bracket};
    case Fit::gunship: break;
  }
  return {fan, volley, beam, bombs, storm, pincer};
}

std::vector<Shot> shots_of(Attack attack, int round, Point muzzle, Point target) {
  const Angle aim = angle_of(target - muzzle);
  const int side = round % 2 == 0 ? -1 : 1;
  std::vector<Shot> shots;
  const auto fire = [&](Angle angle, int speed, ShotKind kind = ShotKind::plasma) {
    shots.push_back({kind, muzzle, towards(angle, speed)});
  };
  switch (attack) {
    case Attack::fan:
      for (int ray = -2; ray <= 2; ++ray) fire(aim + ray * 16 * degree, 500);
      break;
    case Attack::volley: fire(aim, 800); break;
    case Attack::bombs: fire(straight_down, 360, ShotKind::bomb); break;
    case Attack::storm: fire(straight_down + sine(round * 20 * degree, 52 * degree), 520); break;
    case Attack::nova:
      // Each ring's shots fill the gaps of the one before.
      for (int degrees = 10 + round % 2 * 8; degrees < 175; degrees += 16)
        fire(degrees * degree, 440);
      break;
    case Attack::seekers: return {{ShotKind::seeker, muzzle, {side * 230, 500}}};
    case Attack::ribbons: return {{ShotKind::zigzag, muzzle, {side * 520, 560}}};
    case Attack::spores:
      fire(aim + sine(round * 137 * degree, 38 * degree), 330, ShotKind::spore);
      break;
    case Attack::spiral: fire((25 + round * 17 % 130) * degree, 480); break;
    case Attack::lashes:
      fire(straight_down + side * sine(round * 9 * degree, 48 * degree), 600);
      break;
    case Attack::strafe: fire(straight_down, 1000, ShotKind::needle); break;
    case Attack::wall: return wall_from(muzzle, round);
    case Attack::mortars:
      for (int ray = -1; ray <= 1; ++ray) fire(aim + ray * 30 * degree, 420, ShotKind::bomb);
      break;
    // One shot to the left of the fighter, one at it, and one to the right.
    case Attack::bracket: fire(aim + (1 - round % 3) * 14 * degree, 720); break;
    case Attack::beam:
    case Attack::pincer: break;
  }
  return shots;
}

}  // namespace quartet::invaders
