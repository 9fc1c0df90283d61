#include "games/invaders/rules/boss.h"

#include "games/invaders/rules/attacks.h"
#include "games/invaders/rules/boss_damage.h"
#include "games/invaders/rules/fighters.h"

namespace quartet::invaders {
namespace {

constexpr Rect boss_range{120, 92, 400, 32};  // Where the boss's centre can go, in px.
constexpr int beam_width = 26;                // px
constexpr int most_escorts = 4;
constexpr int escorts_per_phase = 6;  // Without a limit, escorts could be farmed for points.
constexpr int highest_escort_y = 178;
constexpr int cruise_ticks = 80;

int length_of(const Boss& boss, const Tuning& tuning) {
  switch (boss.task) {
    case Task::cruise: return cruise_ticks;
    case Task::warn: return warning_ticks;
    case Task::rest: return (110 - 25 * boss.phase()) * 100 / tuning.boss_pace_percent;
    case Task::attack: break;
  }
  return plan_of(boss.attack).length_ticks;
}

void launch_escorts(State& state, Events& events) {
  Boss& boss = state.boss;
  for (const Point hangar : muzzles_of(boss, BossPart::Kind::hangar)) {
    if (std::ssize(state.aliens) >= most_escorts ||
        boss.escorts_launched >= escorts_per_phase * boss.phase())
      return;
    const auto species = static_cast<Species>(state.random.below(2 + boss.phase()));
    const Point offset = from_px(hangar - to_px(boss.at));
    state.aliens.push_back(
        {species, {0, boss.escorts_launched++ % 3}, boss.at + offset, offset.x < 0 ? -1 : 1});
    events.push_back({Event::What::escort_launched, hangar});
  }
}

// The two attacks of a phase alternate. For a beam attack, the boss moves above a fighter.
void plan_next_attack(State& state) {
  Boss& boss = state.boss;
  const auto attacks = attacks_of(boss.fit);
  bool was_second = (std::ranges::find(attacks, boss.attack) - attacks.begin()) % 2 == 1;
  // A nova has stood in for the first attack of phase 1, or for the second of phase 3.
  if (boss.attack == Attack::nova) was_second = boss.phase() == 3;
  if (boss.attack == Attack::seekers) was_second = true;
  boss.attack = attacks[2 * (boss.phase() - 1) + (was_second ? 0 : 1)];
  if (muzzles_of(boss).empty()) {
    const bool needs_hangars = plan_of(boss.attack).parts == BossPart::Kind::hangar;
    boss.attack = needs_hangars ? Attack::seekers : Attack::nova;
  }
  int x = from_px(state.random.between(boss_range.x, boss_range.right()));
  if (plan_of(boss.attack).uses_beams()) x = state.fighters[state.random.below(state.players())].x;
  boss.destination = {std::clamp(x, from_px(boss_range.x), from_px(boss_range.right())),
                      from_px(state.random.between(boss_range.y, boss_range.bottom()))};
}

// The rounds cycle through the muzzles, and through the players.
void attack(State& state, Events& events) {
  Boss& boss = state.boss;
  const AttackPlan plan = plan_of(boss.attack);
  boss.at.x += boss.destination.x < from_px(arena.centre().x) ? plan.drift : -plan.drift;
  const int time = boss.task_ticks - 1;
  const std::vector<Point> muzzles = muzzles_of(boss);
  if (plan.uses_beams() || time % plan.period_ticks != 0 || muzzles.empty()) return;
  const int round = time / plan.period_ticks;
  const Point muzzle = muzzles[round % std::ssize(muzzles)];
  const Point target = state.fighters[round % state.players()].at();
  for (const Shot& shot : shots_of(boss.attack, round, from_px(muzzle), target))
    state.shots.push_back(shot);
  events.push_back({Event::What::boss_fired, muzzle});
}

void start_next_task(State& state, Events& events) {
  Boss& boss = state.boss;
  boss.task =
      boss.task == Task::rest ? Task::cruise : static_cast<Task>(static_cast<int>(boss.task) + 1);
  boss.task_ticks = 0;
  if (boss.task == Task::cruise) plan_next_attack(state);
  if (boss.task == Task::warn) {
    events.push_back({Event::What::boss_warned, to_px(boss.at)});
    // The eye must open to attack. Standing under it then is the greedy choice.
    if (muzzles_of(boss) == std::vector{to_px(boss.at) + boss_core})
      open_eye(state, warning_ticks + 100, events);
  }
  if (boss.task == Task::attack && plan_of(boss.attack).uses_beams())
    events.push_back({Event::What::beam_fired, to_px(boss.at)});
  if (boss.task == Task::rest) launch_escorts(state, events);
}

}  // namespace

void summon_boss(State& state) {
  state.boss.at = from_px({arena.centre().x, -60});
  state.boss.destination = from_px(boss_range.centre());
  state.boss.attack = attacks_of(state.boss.fit).front();
  if (state.tuning.part_health > 0)
    state.boss.parts.assign(boss_parts.size(), state.tuning.part_health * state.players());
}

void fly_boss(State& state, Events& events) {
  Boss& boss = state.boss;
  ++boss.task_ticks;
  count_down(boss.eye_ticks);
  if (boss.task == Task::cruise) {
    // The boss accelerates over the first ticks, and then slows as it nears its destination.
    boss.at = boss.at + (boss.destination - boss.at) * std::min(boss.task_ticks, 40) / 500;
  } else if (boss.task == Task::attack) {
    attack(state, events);
    for (const Rect beam : beams_of(boss)) hit_fighters_in(state, beam, Harm::beam, events);
  }
  if (boss.task_ticks >= length_of(boss, state.tuning)) start_next_task(state, events);
}

void fly_escorts(State& state) {
  for (Alien& escort : state.aliens) {
    if (!escort.in_formation()) continue;
    const int station_y = from_px(highest_escort_y + escort.slot.y * swarm_pitch.height);
    escort.at = escort.at + Point{escort.heading * escort_speed, (station_y - escort.at.y) / 24};
    if (to_px(escort.at.x) <= left_edge + alien_size.width / 2) escort.heading = 1;
    if (to_px(escort.at.x) >= right_edge - alien_size.width / 2) escort.heading = -1;
  }
}

std::vector<Point> muzzles_of(const Boss& boss) {
  const std::optional<BossPart::Kind> parts = plan_of(boss.attack).parts;
  return parts ? muzzles_of(boss, *parts) : std::vector{to_px(boss.at) + boss_core};
}

std::vector<Rect> beams_of(const Boss& boss) {
  std::vector<Rect> beams;
  if (!plan_of(boss.attack).uses_beams() || (boss.task != Task::warn && boss.task != Task::attack))
    return beams;
  for (const Point muzzle : muzzles_of(boss)) {
    beams.push_back({muzzle.x - beam_width / 2, muzzle.y, beam_width, arena.bottom() - muzzle.y});
  }
  return beams;
}

}  // namespace quartet::invaders
