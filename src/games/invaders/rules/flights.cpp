#include "games/invaders/rules/flights.h"

#include <array>

#include "games/invaders/rules/fighters.h"
#include "games/invaders/rules/gunners.h"
#include "games/invaders/rules/swarm.h"

namespace quartet::invaders {
namespace {

constexpr int entrance_ticks = 130;
constexpr int rejoin_ticks = 70;
constexpr int above_field_y = from_px(-60);
constexpr int low_flight_y = from_px(fighter_y - 125);  // For raids and lances.

// The first three points of a cubic Bézier curve that ends at the alien's place. They are in px
// from the middle of the field's top, for an alien that enters from the right. No curve comes down
// as far as the fighters.
constexpr std::array<std::array<Point, 3>, 7> entrance_curves{{
    {{{50, -60}, {-330, 400}, {380, 330}}},    // swoop
    {{{350, 270}, {-120, 300}, {-120, 120}}},  // climb
    {{{350, 60}, {-560, 250}, {420, 400}}},    // loop
    {},                                        // rain, which falls straight
    {{{50, -60}, {-330, 230}, {380, 190}}},    // curl
    {{{290, -60}, {240, 220}, {-380, 200}}},   // cross
    {{{14, -60}, {0, 240}, {300, 180}}},       // fountain
}};

// How far along a flight is, out of `subpixels`. It slows down towards its end.
int eased(int ticks, int length) {
  const int left = std::max(0, length - ticks);
  return subpixels - subpixels * left * left / (length * length);
}

Point between(Point from, Point to, int along) { return from + (to - from) * along / subpixels; }

Point on_entrance(const Flight& flight, Point home) {
  const int along = eased(flight.ticks, entrance_ticks);
  if (flight.entrance == Entrance::rain) return between({home.x, above_field_y}, home, along);
  std::array<Point, 4> points{{{}, {}, {}, home}};
  for (int index = 0; const Point point : entrance_curves[static_cast<int>(flight.entrance)])
    points[index++] = from_px({arena.centre().x + flight.side * point.x, point.y});
  // De Casteljau's algorithm.
  for (int count = 3; count > 0; --count) {
    for (int index = 0; index < count; ++index)
      points[index] = between(points[index], points[index + 1], along);
  }
  return points[0];
}

// A diver hops out of its place, falls, and swings towards the fighter.
Point dive_velocity(const Alien& diver, int target_x) {
  constexpr std::array top_falls{560, 780, 480, 620, 520};  // For each species.
  constexpr int gravity = 22;
  constexpr int steering = 14;
  constexpr int top_drift = 520;
  // Below this line a diver stops steering, so that a late dodge always works.
  constexpr int blind_y = from_px(fighter_y - 85);
  const Flight& flight = diver.flight;
  if (flight.ticks == 1) return {flight.side * 400, -380};
  Point velocity = flight.velocity;
  velocity.y = std::min(velocity.y + gravity, top_falls[static_cast<int>(diver.species)]);
  if (diver.at.y < blind_y) {
    const int wanted =
        std::clamp((target_x + flight.aim_x - diver.at.x) / 32, -top_drift, top_drift);
    velocity.x += std::clamp(wanted - velocity.x, -steering, steering);
  }
  return velocity;
}

// A raider backs off to the nearer side as it sinks, and then crosses to the other.
Point raid_velocity(const Alien& raider) {
  constexpr int fastest = 520;
  constexpr int thrust = 12;
  const Flight& flight = raider.flight;
  const int speed = std::max(-fastest, fastest * 2 / 3 - thrust * flight.ticks);
  return {flight.side * speed, (low_flight_y - raider.at.y) / 20};
}

// Where an alien that flies to a spot is now.
Point on_way_to_spot(const Alien& alien) {
  const Flight& flight = alien.flight;
  Point spot{flight.aim_x, low_flight_y};
  if (!alien.is_sinking()) return between(flight.from, spot, eased(flight.ticks, lance_warns_at));
  constexpr int depth = from_px(landing_line - alien_size.height) - low_flight_y;
  spot.y += depth * std::min(flight.ticks, sinking_ends_at) / sinking_ends_at;
  return between(flight.from, spot, eased(flight.ticks, sinking_starts_at));
}

// However many reach the line together, they cost one life.
void detonate(State& state, const Alien& alien, Events& events) {
  const bool is_mine = alien.flight.manoeuvre == Manoeuvre::mine;
  events.push_back({Event::What::blast_burst, to_px(alien.at)});
  hit_fighter(state, is_mine ? alien.flight.hunter : 1 - alien.flight.hunter,
              is_mine ? Harm::mine : Harm::snare, events);
  for (Fighter& fighter : state.fighters) fighter.safe_ticks = safety_ticks;
}

bool drops_a_shot(const Alien& alien) {
  constexpr int diver_fires_at = 45;
  constexpr int raid_starts_at = 60;
  constexpr int raid_period = 42;
  const Flight& flight = alien.flight;
  if (!alien.is_on_field() || alien.at.y > low_flight_y + from_px(10)) return false;
  if (flight.manoeuvre == Manoeuvre::dive)
    return flight.ticks == diver_fires_at && flight.aim_x == 0;
  return flight.manoeuvre == Manoeuvre::raid && flight.ticks >= raid_starts_at &&
         (flight.ticks - raid_starts_at) % raid_period == 0;
}

bool is_spent(const Alien& attacker) {
  if (attacker.flight.manoeuvre == Manoeuvre::lance) return attacker.flight.ticks >= lance_ends_at;
  if (attacker.is_sinking()) return attacker.flight.ticks >= sinking_ends_at;
  return to_px(attacker.at.y) > arena.bottom() + alien_size.height ||
         !arena.inset(-4 * alien_size.width).contains(to_px(attacker.at));
}

// An alien that has left the field comes back in over the top. An escort just resumes its patrol.
void turn_for_home(const State& state, Alien& alien) {
  if (!alien.is_on_field())
    alien.at = {std::clamp(alien.at.x, leftmost_fighter_x, rightmost_fighter_x), above_field_y};
  alien.flight = state.on_boss_level() ? Flight{} : Flight{Manoeuvre::rejoin, 0, alien.at};
}

void fly_attacker(State& state, Alien& alien, Events& events) {
  advance(alien, nearest_fighter_x(state, alien.at.x));
  const Flight& flight = alien.flight;
  const auto report = [&](Event::What what) {
    events.push_back({.what = what, .at = to_px(alien.at), .species = alien.species});
  };
  if (flight.ticks == 1 && flight.manoeuvre != Manoeuvre::lance)
    report(alien.is_sinking() ? Event::What::mine_laid : Event::What::alien_dived);
  if (const std::optional<Rect> beam = beam_of(alien)) {
    if (flight.ticks == lance_warns_at) report(Event::What::lance_warned);
    if (flight.ticks == lance_fires_at) report(Event::What::lance_fired);
    if (flight.ticks >= lance_fires_at) hit_fighters_in(state, *beam, Harm::beam, events);
  }
  if (drops_a_shot(alien)) fire_shot(state, alien, events);
  hit_fighters_in(state, box_at(alien.at, attacker_size), Harm::ram, events);
  if (alien.is_sinking() && is_spent(alien)) detonate(state, alien, events);
  if (is_spent(alien)) turn_for_home(state, alien);
}

void fly_home(const State& state, Alien& alien) {
  Flight& flight = alien.flight;
  if (++flight.ticks < 0) return;
  const bool is_entering = flight.manoeuvre == Manoeuvre::enter;
  const Point home = home_of(state, alien.slot);
  const Point at = is_entering ? on_entrance(flight, home)
                               : between(flight.from, home, eased(flight.ticks, rejoin_ticks));
  if (flight.ticks > 0) flight.velocity = at - alien.at;
  alien.at = at;
  if (flight.ticks >= (is_entering ? entrance_ticks : rejoin_ticks)) flight = {};
}

}  // namespace

const Alien* captor_of(const State& state, int player) {
  const auto captor = std::ranges::find_if(state.aliens, [&](const Alien& alien) {
    return alien.flight.manoeuvre == Manoeuvre::snare && alien.flight.hunter != player &&
           alien.flight.ticks >= sinking_starts_at;
  });
  return captor == state.aliens.end() ? nullptr : &*captor;
}

void start_entrance(Alien& alien, Entrance entrance, int side, int delay_ticks) {
  alien.at = {0, above_field_y};
  alien.flight = {
      .manoeuvre = Manoeuvre::enter, .ticks = -1 - delay_ticks, .side = side, .entrance = entrance};
}

void start_attack(Alien& alien, Manoeuvre manoeuvre, int aim_x) {
  alien.charge_ticks = 0;
  alien.aims = false;
  alien.flight = {.manoeuvre = manoeuvre,
                  .ticks = -wind_up_ticks,
                  .aim_x = aim_x,
                  .side = to_px(alien.at.x) < arena.centre().x ? -1 : 1};
}

void advance(Alien& attacker, int target_x) {
  Flight& flight = attacker.flight;
  if (++flight.ticks <= 0) {
    flight.from = attacker.at;
    return;
  }
  switch (flight.manoeuvre) {
    case Manoeuvre::dive: flight.velocity = dive_velocity(attacker, target_x); break;
    case Manoeuvre::raid: flight.velocity = raid_velocity(attacker); break;
    default: flight.velocity = on_way_to_spot(attacker) - attacker.at;
  }
  attacker.at = attacker.at + flight.velocity;
}

std::optional<Rect> beam_of(const Alien& alien) {
  constexpr int width = 18;
  if (alien.flight.manoeuvre != Manoeuvre::lance || alien.flight.ticks < lance_warns_at)
    return std::nullopt;
  const Point muzzle = to_px(alien.at) + Point{0, alien_size.height / 2};
  return Rect{muzzle.x - width / 2, muzzle.y, width, arena.bottom() - muzzle.y};
}

void fly_aliens(State& state, Events& events) {
  for (Alien& alien : state.aliens) {
    if (alien.is_attacking()) {
      fly_attacker(state, alien, events);
    } else if (!alien.in_formation()) {
      fly_home(state, alien);
    }
  }
}

}  // namespace quartet::invaders
