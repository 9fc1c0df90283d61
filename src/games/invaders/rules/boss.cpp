#include "games/invaders/rules/boss.h"

#include <array>
#include <cstdlib>

#include "games/invaders/rules/fighters.h"
#include "games/invaders/rules/shots.h"

namespace quartet::invaders {
namespace {

constexpr std::array<Rect, 2> boss_parts{{{-30, -40, 60, 76}, {-106, -14, 212, 36}}};
constexpr Rect boss_range{120, 92, 400, 32};  // Where the boss's centre can go, in px.
constexpr int beam_width = 26;                // px
constexpr int most_escorts = 4;
constexpr int escorts_per_phase = 6;  // Without a limit, escorts could be farmed for points.
constexpr int highest_escort_y = 178;
constexpr int cruise_ticks = 80;

bool uses_beams(Attack attack) { return attack == Attack::beam || attack == Attack::pincer; }

int length_of(const Boss& boss) {
  switch (boss.task) {
    case Task::cruise: return cruise_ticks;
    case Task::warn: return warning_ticks;
    case Task::rest: return 110 - 25 * boss.phase();
    case Task::attack: break;
  }
  return boss.attack >= Attack::storm ? 170 : 100;
}

Point mirrored(Point offset, int side) { return {offset.x * side, offset.y}; }

void launch_escorts(State& state, Events& events) {
  Boss& boss = state.boss;
  for (const int side : {-1, 1}) {
    if (std::ssize(state.aliens) >= most_escorts ||
        boss.escorts_launched >= escorts_per_phase * boss.phase())
      return;
    const auto species = static_cast<Species>(state.random.below(2 + boss.phase()));
    const Point hangar = boss.at + from_px(mirrored(boss_hangar, side));
    state.aliens.push_back({species, {0, boss.escorts_launched++ % 3}, hangar, side});
    events.push_back({Event::What::escort_launched, to_px(hangar)});
  }
}

// The two attacks of a phase alternate. For a beam attack, the boss moves above a fighter.
void plan_next_attack(State& state) {
  Boss& boss = state.boss;
  boss.attack =
      static_cast<Attack>(2 * (boss.phase() - 1) + (static_cast<int>(boss.attack) + 1) % 2);
  int x = from_px(state.random.between(boss_range.x, boss_range.right()));
  if (uses_beams(boss.attack)) x = state.fighters[state.random.below(state.players())].x;
  boss.destination = {std::clamp(x, from_px(boss_range.x), from_px(boss_range.right())),
                      from_px(state.random.between(boss_range.y, boss_range.bottom()))};
}

void attack(State& state, Events& events) {
  Boss& boss = state.boss;
  const int time = boss.task_ticks - 1;
  const std::vector<Point> muzzles = muzzles_of(boss);
  // Calls `fire` every `period` ticks, cycling through the muzzles and through the players.
  const auto every = [&](int period, const auto& fire) {
    if (time % period != 0) return;
    const Point muzzle = muzzles[time / period % std::ssize(muzzles)];
    const Fighter& target = state.fighters[time / period % state.players()];
    fire(from_px(muzzle), angle_of(target.at() - from_px(muzzle)));
    events.push_back({Event::What::boss_fired, muzzle});
  };
  const auto plasma = [&](Point from, Angle angle, int speed) {
    state.shots.push_back({ShotKind::plasma, from, towards(angle, speed)});
  };

  switch (boss.attack) {
    case Attack::fan:
      every(33, [&](Point from, Angle aim) {
        for (int ray = -2; ray <= 2; ++ray) plasma(from, aim + ray * 16 * degree, 500);
      });
      break;
    case Attack::volley: every(14, [&](Point from, Angle aim) { plasma(from, aim, 800); }); break;
    case Attack::bombs:
      every(25, [&](Point from, Angle) {
        state.shots.push_back(shot_of(Species::brute, from, state.random));
      });
      break;
    case Attack::storm:
      every(5, [&](Point from, Angle) {
        plasma(from, 90 * degree + sine(time * 4 * degree, 52 * degree), 520);
      });
      break;
    case Attack::pincer:
      boss.at.x += boss.destination.x < from_px(arena.centre().x) ? 150 : -150;
      break;
    case Attack::beam: break;
  }
}

void burn_fighters(State& state, Events& events) {
  for (const Rect beam : beams_of(state.boss)) {
    for (int player = 0; player < state.players(); ++player) {
      if (beam.touches(box_at(state.fighters[player].at(), hull_size)))
        hit_fighter(state, player, events);
    }
  }
}

void start_next_task(State& state, Events& events) {
  Boss& boss = state.boss;
  boss.task =
      boss.task == Task::rest ? Task::cruise : static_cast<Task>(static_cast<int>(boss.task) + 1);
  boss.task_ticks = 0;
  if (boss.task == Task::cruise) plan_next_attack(state);
  if (boss.task == Task::warn) events.push_back({Event::What::boss_warned, to_px(boss.at)});
  if (boss.task == Task::attack && uses_beams(boss.attack))
    events.push_back({Event::What::beam_fired, to_px(boss.at)});
  if (boss.task == Task::rest) launch_escorts(state, events);
}

}  // namespace

void summon_boss(State& state) {
  state.boss.at = from_px({arena.centre().x, -60});
  state.boss.destination = from_px(boss_range.centre());
}

void fly_boss(State& state, Events& events) {
  Boss& boss = state.boss;
  ++boss.task_ticks;
  if (boss.task == Task::cruise) {
    // The boss accelerates over the first ticks, and then slows as it nears its destination.
    boss.at = boss.at + (boss.destination - boss.at) * std::min(boss.task_ticks, 40) / 500;
  } else if (boss.task == Task::attack) {
    attack(state, events);
    burn_fighters(state, events);
  }
  if (boss.task_ticks >= length_of(boss)) start_next_task(state, events);
}

void fly_escorts(State& state) {
  for (Alien& escort : state.aliens) {
    const int station_y = from_px(highest_escort_y + escort.slot.y * swarm_pitch.height);
    escort.at = escort.at + Point{escort.heading * escort_speed, (station_y - escort.at.y) / 24};
    if (to_px(escort.at.x) <= left_edge + alien_size.width / 2) escort.heading = 1;
    if (to_px(escort.at.x) >= right_edge - alien_size.width / 2) escort.heading = -1;
  }
}

bool boss_covers(const Boss& boss, Rect box) {
  return std::ranges::any_of(boss_parts,
                             [&](Rect part) { return part.moved(to_px(boss.at)).touches(box); });
}

std::vector<Point> muzzles_of(const Boss& boss) {
  const Point middle = to_px(boss.at);
  const auto pair = [&](Point offset) {
    return std::vector{middle + mirrored(offset, -1), middle + offset};
  };
  switch (boss.attack) {
    case Attack::fan:
    case Attack::pincer: return pair(boss_turret);
    case Attack::bombs: return pair(boss_hangar);
    default: return {middle + boss_core};
  }
}

std::vector<Rect> beams_of(const Boss& boss) {
  std::vector<Rect> beams;
  if (!uses_beams(boss.attack) || (boss.task != Task::warn && boss.task != Task::attack))
    return beams;
  for (const Point muzzle : muzzles_of(boss)) {
    beams.push_back({muzzle.x - beam_width / 2, muzzle.y, beam_width, arena.bottom() - muzzle.y});
  }
  return beams;
}

}  // namespace quartet::invaders
