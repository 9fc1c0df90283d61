#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/random.h"
#include "core/status.h"
#include "games/invaders/rules/field.h"
#include "games/invaders/rules/plans.h"

namespace quartet::invaders {

// Positions are in subpixels, and give an object's centre. Speeds are in subpixels per tick.

inline constexpr int starting_lives = 3;
inline constexpr int most_players = 2;

/// A timed power-up or penalty, gained by shooting a drop or the bonus ship.
enum class Power : std::uint8_t {
  twin_cannon,  ///< From the bonus ship.
  rapid_fire,
  shield,
  piercing,
  slow_swarm,
  slow_fighter,  ///< The first of the penalties.
  reversed,
  jammed,
};
constexpr Power last_value(Power /*unused*/) { return Power::jammed; }

constexpr bool is_penalty(Power power) { return power >= Power::slow_fighter; }

struct ActivePower {
  Power power = Power::twin_cannon;
  int ticks_left = 0;

  bool operator==(const ActivePower&) const = default;
  static void fields(auto& self, auto&& field) {
    field("power", self.power);
    field("ticks_left", self.ticks_left);
  }
};

struct Fighter {
  int x = 0;
  int velocity = 0;
  int reload_ticks = 0;
  int safe_ticks = 0;
  std::int64_t score = 0;
  std::vector<ActivePower> powers;

  Point at() const { return {x, from_px(fighter_y)}; }
  bool has(Power power) const { return std::ranges::count(powers, power, &ActivePower::power) > 0; }

  bool operator==(const Fighter&) const = default;
  static void fields(auto& self, auto&& field) {
    field("x", self.x);
    field("velocity", self.velocity);
    field("reload_ticks", self.reload_ticks);
    field("safe_ticks", self.safe_ticks);
    field("score", self.score);
    field("powers", self.powers);
  }
};

/// A fighter's shot.
struct Bullet {
  Point at;
  int player = 0;
  bool piercing = false;

  bool operator==(const Bullet&) const = default;
  static void fields(auto& self, auto&& field) {
    field("at", self.at);
    field("player", self.player);
    field("piercing", self.piercing);
  }
};

enum class ShotKind : std::uint8_t {
  bolt,    ///< Slow and straight.
  needle,  ///< Fast and straight.
  zigzag,  ///< Swings from side to side.
  seeker,  ///< Drifts towards a fighter.
  bomb,    ///< Splits into shards on the way down.
  shard,
  plasma,  ///< Fired by the boss, at any angle.
};
constexpr ShotKind last_value(ShotKind /*unused*/) { return ShotKind::plasma; }

/// An enemy's shot.
struct Shot {
  ShotKind kind = ShotKind::bolt;
  Point at;
  Point velocity;
  int age_ticks = 0;

  bool operator==(const Shot&) const = default;
  static void fields(auto& self, auto&& field) {
    field("kind", self.kind);
    field("at", self.at);
    field("velocity", self.velocity);
    field("age_ticks", self.age_ticks);
  }
};

/// An alien of the swarm, or one of the boss's escorts.
struct Alien {
  Species species = Species::grunt;
  Point slot;  ///< The column and row in the swarm. An escort's row sets its patrol height.
  Point at;
  int heading = 0;       ///< For an escort only: -1 for left, or 1 for right.
  int charge_ticks = 0;  ///< Ticks until the alien fires, or 0. It glows meanwhile.

  bool operator==(const Alien&) const = default;
  static void fields(auto& self, auto&& field) {
    field("species", self.species);
    field("slot", self.slot);
    field("at", self.at);
    field("heading", self.heading);
    field("charge_ticks", self.charge_ticks);
  }
};

struct Swarm {
  Point origin;  ///< Where the top left alien would be without the march's sway.
  int heading = 1;
  int drop_lag = 0;  ///< How much of the last descent the aliens have yet to slide down.
  int sway_ticks = 0;
  int ticks_to_beat = 0;
  int beats = 0;  ///< Cycles from 0 to 3.
  int ticks_to_fire = 0;

  bool operator==(const Swarm&) const = default;
  static void fields(auto& self, auto&& field) {
    field("origin", self.origin);
    field("heading", self.heading);
    field("drop_lag", self.drop_lag);
    field("sway_ticks", self.sway_ticks);
    field("ticks_to_beat", self.ticks_to_beat);
    field("beats", self.beats);
    field("ticks_to_fire", self.ticks_to_fire);
  }
};

struct Drop {
  Power power = Power::rapid_fire;
  Point at;
  int heading = 1;
  int age_ticks = 0;

  bool operator==(const Drop&) const = default;
  static void fields(auto& self, auto&& field) {
    field("power", self.power);
    field("at", self.at);
    field("heading", self.heading);
    field("age_ticks", self.age_ticks);
  }
};

struct BonusShip {
  int due_ticks = 0;  ///< Ticks until the ship appears, at the latest.
  bool launched = false;
  bool flying = false;
  int x = 0;
  int heading = 1;

  Point at() const { return {x, from_px(bonus_ship_y)}; }

  bool operator==(const BonusShip&) const = default;
  static void fields(auto& self, auto&& field) {
    field("due_ticks", self.due_ticks);
    field("launched", self.launched);
    field("flying", self.flying);
    field("x", self.x);
    field("heading", self.heading);
  }
};

/// The boss cycles through these tasks in order.
enum class Task : std::uint8_t { cruise, warn, attack, rest };
constexpr Task last_value(Task /*unused*/) { return Task::rest; }

/// The boss's attacks: two for each of its three phases.
enum class Attack : std::uint8_t { fan, volley, beam, bombs, storm, pincer };
constexpr Attack last_value(Attack /*unused*/) { return Attack::pincer; }

struct Boss {
  int health = 0;
  int full_health = 0;
  Point at;
  Point destination;
  Task task = Task::cruise;
  Attack attack = Attack::fan;  ///< The current attack, or the next.
  int task_ticks = 0;           ///< Since the task began.
  int escorts_launched = 0;

  bool alive() const { return health > 0; }
  /// From 1 to 3. A new phase starts with each third of health lost.
  int phase() const { return std::min(3, 1 + 3 * (full_health - health) / full_health); }

  bool operator==(const Boss&) const = default;
  static void fields(auto& self, auto&& field) {
    field("health", self.health);
    field("full_health", self.full_health);
    field("at", self.at);
    field("destination", self.destination);
    field("task", self.task);
    field("attack", self.attack);
    field("task_ticks", self.task_ticks);
    field("escorts_launched", self.escorts_launched);
  }
};

struct State {
  Ticks tick = 0;
  Outcome outcome = Outcome::playing;
  Random random;
  std::vector<LevelPlan> plans;
  int level = 1;
  int interlude_ticks = 0;  ///< After a level is cleared, the ticks until the next starts.
  int lives = starting_lives;
  std::vector<Fighter> fighters;
  std::vector<Bullet> bullets;
  Swarm swarm;
  std::vector<Alien> aliens;  ///< Only the living aliens.
  std::vector<Shot> shots;
  std::vector<Drop> drops;
  BonusShip bonus_ship;
  Boss boss;

  int players() const { return static_cast<int>(fighters.size()); }
  bool on_boss_level() const { return level > std::ssize(plans); }
  bool facing_boss() const { return on_boss_level() && boss.alive(); }
  /// Must not be called on the boss's level.
  const LevelPlan& plan() const { return plans[level - 1]; }

  bool operator==(const State&) const = default;
  static void fields(auto& self, auto&& field) {
    field("tick", self.tick);
    field("outcome", self.outcome);
    field("random", self.random);
    field("plans", self.plans);
    field("level", self.level);
    field("interlude_ticks", self.interlude_ticks);
    field("lives", self.lives);
    field("fighters", self.fighters);
    field("bullets", self.bullets);
    field("swarm", self.swarm);
    field("aliens", self.aliens);
    field("shots", self.shots);
    field("drops", self.drops);
    field("bonus_ship", self.bonus_ship);
    field("boss", self.boss);
  }
};

/// One player's input for a tick.
struct Stick {
  bool left = false;
  bool right = false;
  bool fire = false;

  bool operator==(const Stick&) const = default;
  static void fields(auto& self, auto&& field) {
    field("left", self.left);
    field("right", self.right);
    field("fire", self.fire);
  }
};

struct Input {
  Stick first;
  Stick second;

  Stick& of(int player) { return player == 0 ? first : second; }

  bool operator==(const Input&) const = default;
  static void fields(auto& self, auto&& field) {
    field("first", self.first);
    field("second", self.second);
  }
};

/// Something that happened, for the view to draw or play a sound for. The rules never read events.
struct Event {
  enum class What : std::uint8_t {
    fighter_fired,
    gun_jammed,
    fighter_hit,
    shield_hit,
    beat,
    alien_fired,
    alien_killed,
    bomb_split,
    shot_landed,
    bonus_ship_launched,
    bonus_ship_killed,
    power_gained,
    level_cleared,
    swarm_landed,
    boss_warned,
    boss_fired,
    beam_fired,
    boss_hit,
    boss_enraged,
    boss_killed,
    escort_launched,
    won,
  };

  What what = What::beat;
  Point at;  ///< In px.
  int player = 0;
  int points = 0;
  Species species = Species::grunt;
  Power power = Power::twin_cannon;

  bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

}  // namespace quartet::invaders
