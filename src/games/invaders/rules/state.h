#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/random.h"
#include "core/status.h"
#include "games/invaders/rules/boss_state.h"
#include "games/invaders/rules/events.h"
#include "games/invaders/rules/field.h"
#include "games/invaders/rules/plans.h"

namespace quartet::invaders {

// Positions are in subpixels, and give an object's centre. Speeds are in subpixels per tick.

inline constexpr int starting_lives = 3;
inline constexpr int most_lives = 5;
inline constexpr int most_players = 2;

/// A player's kills, since the last pause or hit.
struct Chain {
  int links = 0;  ///< One for each kill, and more for a bonus. They set the multiplier.
  int ticks_left = 0;
  Species species = Species::grunt;  ///< The species last killed in formation.
  int alike = 0;                     ///< Kills of that species in a row, from 0 to 3.
  int fours = 0;                     ///< Fours of a kind in a row, with no stray kill between them.
  int column = 0;                    ///< The column of the last kill.
  int in_column = 0;                 ///< Kills in that column in a row.

  bool operator==(const Chain&) const = default;
  static void fields(auto& self, auto&& field) {
    field("links", self.links);
    field("ticks_left", self.ticks_left);
    field("species", self.species);
    field("alike", self.alike);
    field("fours", self.fours);
    field("column", self.column);
    field("in_column", self.in_column);
  }
};

/// What a player's score in this level is made of.
struct Tally {
  struct Line {
    int count = 0;
    std::int64_t points = 0;  ///< Before the multiplier.

    bool operator==(const Line&) const = default;
    static void fields(auto& self, auto&& field) {
      field("count", self.count);
      field("points", self.points);
    }
  };

  Line targets, fours, columns, divers;
  Line chain;  ///< The highest multiplier, and all that the multiplier added.

  bool operator==(const Tally&) const = default;
  static void fields(auto& self, auto&& field) {
    field("targets", self.targets);
    field("fours", self.fours);
    field("columns", self.columns);
    field("divers", self.divers);
    field("chain", self.chain);
  }
};

struct Fighter {
  int x = 0;
  int velocity = 0;
  int reload_ticks = 0;
  int safe_ticks = 0;
  std::int64_t score = 0;
  std::vector<ActivePower> powers;
  Chain chain;
  Tally tally;
  int idle_trigger_ticks = 0;  ///< How long fire has been released, during the tally.
  std::vector<Upgrade> upgrades;
  int card_side = 0;  ///< Which upgrade the player is on: -1 for left, 1 for right, or 0.
  bool has_picked = false;

  Point at() const { return {x, from_px(fighter_y)}; }
  bool has(Power power) const { return std::ranges::count(powers, power, &ActivePower::power) > 0; }
  int rank(Upgrade upgrade) const {
    return std::min(top_rank, static_cast<int>(std::ranges::count(upgrades, upgrade)));
  }

  bool operator==(const Fighter&) const = default;
  static void fields(auto& self, auto&& field) {
    field("x", self.x);
    field("velocity", self.velocity);
    field("reload_ticks", self.reload_ticks);
    field("safe_ticks", self.safe_ticks);
    field("score", self.score);
    field("powers", self.powers);
    field("chain", self.chain, Since{2});
    field("tally", self.tally, Since{2});
    field("idle_trigger_ticks", self.idle_trigger_ticks, Since{2});
    field("upgrades", self.upgrades, Since{3});
    field("card_side", self.card_side, Since{3});
    field("has_picked", self.has_picked, Since{3});
  }
};

enum class BulletKind : std::uint8_t {
  plain,
  homing,  ///< Steers towards the nearest alien.
  blast,   ///< Kills the aliens around the one that it hits.
  rail,    ///< Twice as fast, and goes through a whole column.
  wave,    ///< Wide enough for two columns.
  arc,     ///< Jumps on to three more aliens of the same species.
};
constexpr BulletKind last_value(BulletKind /*unused*/) { return BulletKind::arc; }

/// A fighter's shot.
struct Bullet {
  Point at;
  int player = 0;
  bool piercing = false;
  BulletKind kind = BulletKind::plain;
  int drift = 0;  ///< The sideways speed.

  bool operator==(const Bullet&) const = default;
  static void fields(auto& self, auto&& field) {
    field("at", self.at);
    field("player", self.player);
    field("piercing", self.piercing);
    field("kind", self.kind, Since{2});
    field("drift", self.drift, Since{2});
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
  spore,   ///< Sinks slowly from a dead jelly.
};
constexpr ShotKind last_value(ShotKind /*unused*/) { return ShotKind::spore; }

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

/// What an alien does while it is out of formation.
enum class Manoeuvre : std::uint8_t { none, enter, rejoin, dive, raid, lance, mine, snare };
constexpr Manoeuvre last_value(Manoeuvre /*unused*/) { return Manoeuvre::snare; }

struct Flight {
  Manoeuvre manoeuvre = Manoeuvre::none;
  /// The time since the alien set off. While this is negative the alien waits: off the field before
  /// an entrance, and otherwise in its place, where it shakes as a warning.
  int ticks = 0;
  Point from;
  Point velocity;
  /// For a dive, how far beside the fighter it aims. For the others but a raid, the x to fly to.
  int aim_x = 0;
  int side = 0;  ///< -1 for left, or 1 for right: where it enters from, or peels off to.
  Entrance entrance = Entrance::swoop;
  int hunter = 0;  ///< For a mine or a snare, the only player who can hit it.

  bool operator==(const Flight&) const = default;
  static void fields(auto& self, auto&& field) {
    field("manoeuvre", self.manoeuvre);
    field("ticks", self.ticks);
    field("from", self.from);
    field("velocity", self.velocity);
    field("aim_x", self.aim_x);
    field("side", self.side);
    field("entrance", self.entrance);
    field("hunter", self.hunter, Since{3});
  }
};

/// An alien of the swarm, or one of the boss's escorts.
struct Alien {
  Species species = Species::grunt;
  Point slot;  ///< The column and row in the swarm. An escort's row sets its patrol height.
  Point at;
  int heading = 0;       ///< For an escort only: -1 for left, or 1 for right.
  int charge_ticks = 0;  ///< Ticks until the alien fires, or 0. It glows meanwhile.
  bool aims = false;     ///< Whether that shot will lean towards a fighter.
  Flight flight;

  bool in_formation() const { return flight.manoeuvre == Manoeuvre::none; }
  bool is_attacking() const { return flight.manoeuvre >= Manoeuvre::dive; }
  bool is_sinking() const { return flight.manoeuvre >= Manoeuvre::mine; }
  bool is_open_to(int player) const { return !is_sinking() || flight.hunter == player; }
  bool is_on_field() const { return arena.touches(box_at(at, alien_size)); }

  bool operator==(const Alien&) const = default;
  static void fields(auto& self, auto&& field) {
    field("species", self.species);
    field("slot", self.slot);
    field("at", self.at);
    field("heading", self.heading);
    field("charge_ticks", self.charge_ticks);
    field("aims", self.aims, Since{2});
    field("flight", self.flight, Since{2});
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
  int waves = 0;     ///< How many have been called in.
  int strength = 0;  ///< The number of aliens just after the last wave was called in.
  int side_lag = 0;  ///< How far the aliens have yet to slide sideways, to make room for it.
  int tactics = 0;   ///< How many have been used.
  int ticks_to_tactic = 0;
  int mercy_ticks = 0;  ///< How much longer it holds its fire for a beginner.
  int age_ticks = 0;    ///< Counted only for `LevelPlan::team_tactics`.

  bool operator==(const Swarm&) const = default;
  static void fields(auto& self, auto&& field) {
    field("origin", self.origin);
    field("heading", self.heading);
    field("drop_lag", self.drop_lag);
    field("sway_ticks", self.sway_ticks);
    field("ticks_to_beat", self.ticks_to_beat);
    field("beats", self.beats);
    field("ticks_to_fire", self.ticks_to_fire);
    field("waves", self.waves, Since{2});
    field("strength", self.strength, Since{2});
    field("side_lag", self.side_lag, Since{2});
    field("tactics", self.tactics, Since{2});
    field("ticks_to_tactic", self.ticks_to_tactic, Since{2});
    field("mercy_ticks", self.mercy_ticks, Since{3});
    field("age_ticks", self.age_ticks, Since{3});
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
  Tuning tuning;
  int lives_gained = 0;
  std::int64_t shots_fired = 0;  ///< This and `base_score` are counted only where chains are.
  std::int64_t base_score = 0;   ///< The plain points of everything destroyed.
  int pick_ticks = 0;            ///< How long this level's upgrades have been on offer.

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
    field("tuning", self.tuning, Since{2});
    field("lives_gained", self.lives_gained, Since{2});
    field("shots_fired", self.shots_fired, Since{2});
    field("base_score", self.base_score, Since{2});
    field("pick_ticks", self.pick_ticks, Since{3});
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

}  // namespace quartet::invaders
