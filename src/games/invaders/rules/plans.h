#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/fields.h"
#include "core/fixed.h"
#include "core/ticks.h"
#include "games/invaders/rules/powers.h"
#include "games/invaders/rules/upgrades.h"

namespace quartet::invaders {

/// Each species fires its own kind of shot. The order matches `ShotKind`.
enum class Species : std::uint8_t { grunt, wasp, jelly, watcher, brute };
constexpr Species last_value(Species /*unused*/) { return Species::brute; }

enum class March : std::uint8_t {
  step,     ///< Moves in one step on each beat.
  glide,    ///< Moves smoothly.
  wave,     ///< A ripple runs through the columns.
  breathe,  ///< The formation swells and shrinks.
  weave,    ///< Neighbouring rows sway against each other.
};
constexpr March last_value(March /*unused*/) { return March::weave; }

/// The path on which a wave flies in. From `rain` on, they keep to the field's upper half.
enum class Entrance : std::uint8_t { swoop, climb, loop, rain, curl, cross, fountain };
constexpr Entrance last_value(Entrance /*unused*/) { return Entrance::fountain; }

/// Aliens that fly in together.
struct Wave {
  Entrance entrance = Entrance::swoop;
  std::vector<std::string> shape;  ///< The grid's rows, with a '#' for each alien.

  bool has(Point slot) const {
    return slot.y < std::ssize(shape) && slot.x < std::ssize(shape[slot.y]) &&
           shape[slot.y][slot.x] == '#';
  }

  bool operator==(const Wave&) const = default;
  static void fields(auto& self, auto&& field) {
    field("entrance", self.entrance);
    field("shape", self.shape);
  }
};

/// An attack that the swarm makes besides its usual fire.
enum class Tactic : std::uint8_t {
  dive,      ///< One alien dives at a fighter.
  raid,      ///< A brute crosses the field low, dropping bombs.
  squadron,  ///< Three aliens dive abreast.
  lance,     ///< A watcher hovers over a fighter and fires a beam.
  salvo,     ///< The whole front rank fires, from one end to the other.
  // These take two players.
  mines,  ///< Two aliens sink, each of which only one of the players can hit.
  snare,  ///< An alien jams one player's gun as it sinks, and only the other can hit it.
};
constexpr Tactic last_value(Tactic /*unused*/) { return Tactic::snare; }

struct LevelPlan {
  int columns = 0;
  std::vector<Species> rows;  ///< From the top.
  int descent = 0;            ///< How far the swarm drops at each edge, in px, with one player.
  March march = March::step;
  int speed = 0;                      ///< The full swarm's speed, in subpixels per tick.
  int fire_ticks = 0;                 ///< The mean time between two of the swarm's shots.
  Power weapon = Power::twin_cannon;  ///< The weapon that the bonus ship gives.
  std::vector<Tactic> tactics;        ///< Used in turn, starting with the level's new tactic.
  int tactic_ticks = 0;               ///< The time between two tactics.
  bool has_spores = false;            ///< Whether a jelly that is shot lets a spore fall.
  /// The formation, and then its reinforcements. With none, the whole grid is there at once.
  std::vector<Wave> waves;
  /// How many waves to draw from the seed when a game starts, in place of those.
  int drawn_waves = 0;
  int drawn_aliens = 0;  ///< About how many aliens they have together.
  /// The two upgrades to pick from after the level, which are drawn from the seed too. Or none.
  std::vector<Upgrade> offer;
  std::vector<Tactic> team_tactics;  ///< Used in turn, on a clock of their own.
  bool fires_straight = false;       ///< Whether no shot is aimed.
  /// What `fire_ticks` is longer by while the swarm is whole. It dwindles with the swarm.
  int warm_up_ticks = 0;
  /// At the start and after a hit, the swarm holds its fire for up to this long.
  int mercy_ticks = 0;

  bool operator==(const LevelPlan&) const = default;
  static void fields(auto& self, auto&& field) {
    field("columns", self.columns);
    field("rows", self.rows);
    field("descent", self.descent);
    field("march", self.march);
    field("speed", self.speed);
    field("fire_ticks", self.fire_ticks);
    field("weapon", self.weapon, Since{2});
    field("tactics", self.tactics, Since{2});
    field("tactic_ticks", self.tactic_ticks, Since{2});
    field("has_spores", self.has_spores, Since{2});
    field("waves", self.waves, Since{2});
    field("drawn_waves", self.drawn_waves, Since{3});
    field("drawn_aliens", self.drawn_aliens, Since{3});
    field("offer", self.offer, Since{3});
    field("team_tactics", self.team_tactics, Since{3});
    field("fires_straight", self.fires_straight, Since{3});
    field("warm_up_ticks", self.warm_up_ticks, Since{3});
    field("mercy_ticks", self.mercy_ticks, Since{3});
  }
};

/// The numbers and switches that hold on every level. The defaults are those of rules 1.
struct Tuning {
  int reload_ticks = 40;
  int fighter_speed = from_px(3);
  int bullet_speed = from_px(7);
  int shot_speed_percent = 100;  ///< For the aliens' shots.
  bool aims_shots = false;       ///< Whether the alien nearest to a fighter leans its shot at it.
  int drop_percent = 7;          ///< The share of kills that leave a drop.
  int penalty_percent = 45;      ///< The share of drops that are penalties.
  int interlude_ticks = 3 * ticks_per_second;
  /// Turns on chain scoring: the multiplier, its bonuses, the link through which two fighters share
  /// a chain and a weapon, and the counts that the tally adds up. Outside the rules, only what
  /// shows or measures that scoring may read this. Music, titles and bots are alike under all
  /// versions.
  bool has_chains = false;
  int life_points = 0;  ///< The nth extra life comes at n² times this score. 0 gives none.
  /// The hits per player that break a turret or a hangar. At 0 they cannot be hit.
  int part_health = 0;
  int escort_dive_ticks = 0;    ///< The time between two dives of escorts. At 0 they never dive.
  int boss_pace_percent = 100;  ///< Shortens the boss's rests.
  bool regroups = false;  ///< Whether the swarm goes back to the top to meet its reinforcements.
  bool has_upgrades = false;
  bool has_fits = false;  ///< Whether the boss's `Fit` is drawn from the seed.
  int points_percent = 100;
  int revenge_percent = 0;  ///< The share of aliens that fire an aimed shot as they die.

  bool operator==(const Tuning&) const = default;
  static void fields(auto& self, auto&& field) {
    field("reload_ticks", self.reload_ticks);
    field("fighter_speed", self.fighter_speed);
    field("bullet_speed", self.bullet_speed);
    field("shot_speed_percent", self.shot_speed_percent);
    field("aims_shots", self.aims_shots);
    field("drop_percent", self.drop_percent);
    field("penalty_percent", self.penalty_percent);
    field("interlude_ticks", self.interlude_ticks);
    field("has_chains", self.has_chains);
    field("life_points", self.life_points);
    field("part_health", self.part_health);
    field("escort_dive_ticks", self.escort_dive_ticks);
    field("boss_pace_percent", self.boss_pace_percent);
    field("regroups", self.regroups, Since{3});
    field("has_upgrades", self.has_upgrades, Since{3});
    field("has_fits", self.has_fits, Since{3});
    field("points_percent", self.points_percent, Since{3});
    field("revenge_percent", self.revenge_percent, Since{3});
  }
};

/// The number of swarm levels. The boss's level comes after them.
inline constexpr int level_count = 8;

enum class Mode : std::uint8_t { normal, hard };
constexpr Mode last_value(Mode /*unused*/) { return Mode::hard; }

struct Setup {
  std::uint32_t seed = 1;
  int players = 1;
  int level = 1;  ///< The starting level.
  std::vector<LevelPlan> plans;
  int boss_health = 0;  ///< In hits, for each player.
  Mode mode = Mode::normal;
  Tuning tuning;
  int rules = 1;  ///< The version to play.

  bool operator==(const Setup&) const = default;
  static void fields(auto& self, auto&& field) {
    field("seed", self.seed);
    field("players", self.players);
    field("level", self.level);
    field("plans", self.plans);
    field("boss_health", self.boss_health);
    field("mode", self.mode, Since{2});
    field("tuning", self.tuning, Since{2});
  }
};

/// The setup with the standard levels of rules 1. `Rules::tune` gives it those of other versions.
Setup standard_setup(std::uint32_t seed, int players, int level = 1, Mode mode = Mode::normal);

/// The levels of rules 1: solid blocks that march and fire.
std::vector<LevelPlan> block_levels();
inline constexpr int block_boss_health = 190;
/// The levels of rules 2.
std::vector<LevelPlan> shaped_levels(Mode mode);
/// The levels of rules 3, whose formations are drawn from the seed.
std::vector<LevelPlan> drawn_levels(Mode mode, int players);

}  // namespace quartet::invaders
