#include "games/invaders/rules/plans.h"

#include <algorithm>
#include <array>

namespace quartet::invaders {
namespace {

// Every swarm is quicker, and uses everything that the normal game teaches one at a time.
void harden(LevelPlan& plan) {
  using enum Tactic;
  constexpr int slowest_tactic_ticks = 130;
  plan.speed = plan.speed * 5 / 4;
  plan.fire_ticks = plan.fire_ticks * 2 / 3;
  plan.tactics.insert(plan.tactics.end(), {squadron, lance, raid, salvo});
  plan.tactic_ticks = plan.tactic_ticks == 0 ? slowest_tactic_ticks : plan.tactic_ticks * 3 / 4;
  plan.has_spores = true;
}

void harden_against_upgrades(LevelPlan& plan) {
  harden(plan);
  plan.fire_ticks = plan.fire_ticks * 2 / 3;
  plan.tactic_ticks = plan.tactic_ticks * 3 / 4;
  plan.drawn_aliens += plan.drawn_aliens / plan.drawn_waves;
  ++plan.drawn_waves;
}

// With three lives, the first level's mercy alone keeps a beginner alive for three quarters of a
// minute. The second level is halfway to the others.
void soften(LevelPlan& first, LevelPlan& second) {
  first.fires_straight = true;
  first.warm_up_ticks = 120;
  first.mercy_ticks = 14 * ticks_per_second;
  second.warm_up_ticks = 40;
  second.mercy_ticks = 5 * ticks_per_second;
}

// Twice the guns get twice the targets, and threats that neither can meet alone.
void double_up(LevelPlan& plan, int level) {
  plan.drawn_waves *= 2;
  plan.drawn_aliens *= 2;
  if (level >= 2) plan.team_tactics.push_back(Tactic::mines);
  if (level >= 3) plan.team_tactics.push_back(Tactic::snare);
}

}  // namespace

Setup standard_setup(std::uint32_t seed, int players, int level, Mode mode) {
  return {.seed = seed,
          .players = players,
          .level = level,
          .plans = block_levels(),
          .boss_health = block_boss_health,
          .mode = mode};
}

std::vector<LevelPlan> block_levels() {
  using enum Species;
  using enum March;
  // clang-format off
  const std::array<LevelPlan, level_count> plans{{
    // columns, rows from the top,                               descent, march, speed, fire_ticks
    {12, {wasp,    grunt,   grunt,   grunt,   grunt},                  8, step,     64, 104},
    {13, {wasp,    wasp,    jelly,   jelly,   grunt,   grunt},         8, glide,    72,  82},
    {14, {watcher, jelly,   jelly,   jelly,   grunt,   grunt},         7, wave,     62,  68},
    {15, {brute,   watcher, wasp,    wasp,    grunt,   grunt},         6, step,     58,  62},
    {14, {watcher, watcher, brute,   jelly,   wasp,    grunt, grunt},  5, breathe,  60,  56},
    {14, {brute,   wasp,    jelly,   wasp,    jelly,   wasp,  jelly},  5, weave,    66,  50},
    {15, {brute,   brute,   watcher, watcher, jelly,   jelly, grunt},  4, wave,     74,  44},
    {15, {brute,   brute,   watcher, watcher, jelly,   wasp,  wasp},   4, breathe,  64,  38},
  }};
  // clang-format on
  return {plans.begin(), plans.end()};
}

std::vector<LevelPlan> shaped_levels(Mode mode) {
  using enum Species;
  using enum Entrance;
  using enum Tactic;
  // clang-format off
  std::array<LevelPlan, level_count> plans{{
    {.columns = 13, .rows = {wasp, wasp, grunt, grunt, grunt, grunt}, .descent = 14,
     .march = March::step, .speed = 100, .fire_ticks = 52, .weapon = Power::twin_cannon,
     .waves = {{swoop, {"#############",
                        "#############",
                        ".###########.",
                        "..#########..",
                        "....#####....",
                        ".....###....."}}}},

    {.columns = 14, .rows = {jelly, wasp, jelly, wasp, grunt}, .descent = 12,
     .march = March::glide, .speed = 104, .fire_ticks = 60, .weapon = Power::spread,
     .waves = {{rain,  {"##.##.##.##.##",
                        "##.##.##.##.##",
                        "##.##.##.##.##",
                        "##.##.##.##.##",
                        "##.##.##.##.##"}},
               {climb, {"..#..#..#..#..",
                        "##############",
                        "..#..#..#..#..",
                        "##############"}}}},

    {.columns = 15, .rows = {watcher, wasp, wasp, jelly, grunt, grunt}, .descent = 12,
     .march = March::wave, .speed = 96, .fire_ticks = 50, .weapon = Power::homing,
     .tactics = {dive}, .tactic_ticks = 130,
     .waves = {{loop,  {"###....#....###",
                        "#####.###.#####",
                        ".#############.",
                        "...#########...",
                        "..####.#.####..",
                        "..###.....###.."}},
               {swoop, {"#.............#",
                        "###.........###",
                        ".####.....####.",
                        "...####.####...",
                        ".....#####....."}}}},

    {.columns = 13, .rows = {brute, brute, watcher, watcher, wasp, grunt, grunt}, .descent = 10,
     .march = March::step, .speed = 118, .fire_ticks = 46, .weapon = Power::blast,
     .tactics = {raid, dive, dive}, .tactic_ticks = 110,
     .waves = {{climb, {"...#######...",
                        ".###########.",
                        "###...#...###",
                        "###...#...###",
                        ".#####.#####.",
                        "...#######...",
                        "...#.#.#.#..."}},
               {loop,  {"###.......###",
                        "..###...###..",
                        "....#####....",
                        "....#####....",
                        "..###...###..",
                        "###.......###"}},
               {rain,  {"#.#.#.#.#.#.#",
                        ".#.#.#.#.#.#.",
                        "#.#.#.#.#.#.#",
                        ".#.#.#.#.#.#."}}}},

    {.columns = 15, .rows = {brute, watcher, wasp, wasp, wasp, grunt, grunt}, .descent = 9,
     .march = March::breathe, .speed = 90, .fire_ticks = 44, .weapon = Power::rail,
     .tactics = {squadron, dive, squadron, raid}, .tactic_ticks = 125,
     .waves = {{swoop, {"..#.........#..",
                        ".###...#...###.",
                        "#####.###.#####",
                        ".###.#####.###.",
                        "..#..#####..#..",
                        "......###......",
                        ".......#......."}},
               {climb, {".......#.......",
                        "..#...###...#..",
                        ".###.#####.###.",
                        "#####.###.#####",
                        ".###...#...###.",
                        "..#.........#.."}},
               {loop,  {"#...#.....#...#",
                        "##.##.....##.##",
                        ".###.#...#.###.",
                        "..#..##.##..#..",
                        "......###......"}}}},

    {.columns = 14, .rows = {watcher, jelly, wasp, jelly, grunt, jelly}, .descent = 10,
     .march = March::weave, .speed = 108, .fire_ticks = 44, .weapon = Power::wave,
     .tactics = {dive, squadron}, .tactic_ticks = 140, .has_spores = true,
     .waves = {{rain,  {"..##########..",
                        "##############",
                        "##############",
                        ".#..#.##.#..#.",
                        ".#..#.##.#..#.",
                        "#..#..##..#..#"}},
               {swoop, {".####....####.",
                        "######..######",
                        "######..######",
                        "#.##.#..#.##.#",
                        "#.##.#..#.##.#"}},
               {climb, {"....######....",
                        "..##########..",
                        "..#..####..#..",
                        "..#..#..#..#.."}}}},

    {.columns = 15, .rows = {watcher, brute, watcher, jelly, watcher, wasp, grunt}, .descent = 9,
     .march = March::wave, .speed = 116, .fire_ticks = 38, .weapon = Power::drones,
     .tactics = {lance, dive, lance, squadron, lance, raid}, .tactic_ticks = 90,
     .waves = {{loop,  {"....#######....",
                        "..###.....###..",
                        "###...###...###",
                        "##...#####...##",
                        "###...###...###",
                        "..###.....###..",
                        "....#######...."}},
               {rain,  {".#############.",
                        ".#...........#.",
                        ".#.#########.#.",
                        ".#.#.......#.#.",
                        ".#.#.#######.#."}},
               {swoop, {"###...###...###",
                        "#.#...#.#...#.#",
                        "###...###...###",
                        "...###...###...",
                        "...###...###..."}}}},

    {.columns = 15, .rows = {brute, watcher, jelly, watcher, wasp, grunt, grunt}, .descent = 8,
     .march = March::breathe, .speed = 104, .fire_ticks = 34, .weapon = Power::arc,
     .tactics = {salvo, squadron, lance, salvo, raid, dive}, .tactic_ticks = 95, .has_spores = true,
     .waves = {{climb, {"#.#...#.#...#.#",
                        "###...###...###",
                        "###.#.###.#.###",
                        "###############",
                        "###############",
                        "######...######",
                        "######...######"}},
               {loop,  {"#......#......#",
                        "##....###....##",
                        "###..#####..###",
                        "###############",
                        "###############",
                        ".#############."}},
               {swoop, {"..###########..",
                        ".###.#####.###.",
                        "###############",
                        "#.###########.#",
                        "#.#.........#.#",
                        "...####.####..."}}}},
  }};
  // clang-format on
  if (mode == Mode::hard) std::ranges::for_each(plans, harden);
  return {plans.begin(), plans.end()};
}

std::vector<LevelPlan> drawn_levels(Mode mode, int players) {
  using enum Species;
  using enum Tactic;
  // clang-format off
  std::array<LevelPlan, level_count> plans{{
    {.columns = 15, .rows = {wasp, wasp, grunt, grunt, grunt, grunt}, .descent = 8,
     .march = March::step, .speed = 100, .fire_ticks = 70, .weapon = Power::twin_cannon,
     .drawn_waves = 1, .drawn_aliens = 52},
    {.columns = 14, .rows = {jelly, jelly, wasp, wasp, grunt}, .descent = 14,
     .march = March::glide, .speed = 104, .fire_ticks = 64, .weapon = Power::spread,
     .drawn_waves = 2, .drawn_aliens = 80},
    {.columns = 15, .rows = {watcher, wasp, wasp, jelly, grunt, grunt}, .descent = 17,
     .march = March::wave, .speed = 96, .fire_ticks = 44, .weapon = Power::homing,
     .tactics = {dive}, .tactic_ticks = 130,
     .drawn_waves = 2, .drawn_aliens = 90},
    {.columns = 13, .rows = {brute, brute, watcher, watcher, wasp, grunt, grunt}, .descent = 16,
     .march = March::step, .speed = 118, .fire_ticks = 36, .weapon = Power::blast,
     .tactics = {raid, dive, dive}, .tactic_ticks = 105,
     .drawn_waves = 3, .drawn_aliens = 120},
    {.columns = 15, .rows = {brute, watcher, wasp, wasp, wasp, grunt, grunt}, .descent = 15,
     .march = March::breathe, .speed = 90, .fire_ticks = 30, .weapon = Power::rail,
     .tactics = {squadron, dive, squadron, raid}, .tactic_ticks = 100,
     .drawn_waves = 3, .drawn_aliens = 126},
    {.columns = 14, .rows = {watcher, jelly, wasp, jelly, grunt, jelly}, .descent = 16,
     .march = March::weave, .speed = 108, .fire_ticks = 26, .weapon = Power::wave,
     .tactics = {dive, squadron}, .tactic_ticks = 100, .has_spores = true,
     .drawn_waves = 3, .drawn_aliens = 132},
    {.columns = 15, .rows = {watcher, brute, watcher, jelly, watcher, wasp, grunt}, .descent = 15,
     .march = March::wave, .speed = 116, .fire_ticks = 24, .weapon = Power::drones,
     .tactics = {lance, dive, lance, squadron, lance, raid}, .tactic_ticks = 72,
     .drawn_waves = 3, .drawn_aliens = 138},
    {.columns = 15, .rows = {brute, watcher, jelly, watcher, wasp, grunt, grunt}, .descent = 13,
     .march = March::breathe, .speed = 104, .fire_ticks = 20, .weapon = Power::arc,
     .tactics = {salvo, squadron, lance, salvo, raid, dive}, .tactic_ticks = 72, .has_spores = true,
     .drawn_waves = 3, .drawn_aliens = 174},
  }};
  // clang-format on
  if (players > 1) {
    for (int level = 1; level <= level_count; ++level) double_up(plans[level - 1], level);
  }
  if (mode == Mode::hard) {
    std::ranges::for_each(plans, harden_against_upgrades);
  } else {
    soften(plans[0], plans[1]);
  }
  return {plans.begin(), plans.end()};
}

}  // namespace quartet::invaders
