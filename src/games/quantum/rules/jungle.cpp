#include "games/quantum/rules/jungle.h"

#include <algorithm>

#include "games/quantum/rules/set_pieces.h"
#include "games/quantum/rules/trials.h"
#include "games/quantum/rules/undergrowth.h"

namespace quartet::quantum {
namespace {

// Mostly the sector's own kind of hazard, and sometimes an earlier sector's. The first sector's own
// is the slit, which does not move.
void add_hazards(Plot& plot) {
  const int known = std::min(sector_count, plot.heat + 1);
  const int style = plot.random.chance(75) ? plot.style : plot.random.below(known);
  if (style > 0)
    add_moving(plot, static_cast<ObstacleKind>(1 + style), 1 + std::min(3, plot.heat / 3));
}

void build_jungle(Plot& plot) {
  (plot.random.chance(55) ? add_slit_dare : add_graze_dare)(plot);
  add_hazards(plot);
  add_drifters(plot, std::min(6, 2 + plot.heat / 2));
  add_plants(plot, 190, standoff_of(plot));
}

void build_meadow(Plot& plot) {
  add_graze_dare(plot);
  add_drifters(plot, std::min(6, 1 + plot.heat / 2));
  add_plants(plot, 110, 2 * standoff_of(plot));
}

void build(Plot& plot) {
  switch (plot.stretch.piece) {
    case Piece::open: break;
    case Piece::runway: build_runway(plot); break;
    case Piece::jungle: build_jungle(plot); break;
    case Piece::meadow: build_meadow(plot); break;
    case Piece::tunnel: build_tunnel(plot); break;
    case Piece::slalom: build_slalom(plot); break;
    case Piece::gates: build_gate(plot); break;
    case Piece::barrier: build_barrier(plot); break;
    case Piece::slow_zone: build_slow_zone(plot); break;
    case Piece::chase: build_chase(plot); break;
    case Piece::grating: build_grating(plot); break;
    case Piece::great_atoms: build_great_atom(plot); break;
    case Piece::boiling: build_boiling(plot); break;
    case Piece::storm: build_storm(plot); break;
    case Piece::collapse: build_collapse(plot); break;
  }
}

// A trial fixes the cloud's size, so it has only fuel. So has a chase, in which fuel is life. Extra
// lives thin out in the endless mode.
BonusKind draw_bonus_kind(Plot& plot, const Course& course) {
  constexpr int lifeless_heat = 14;
  if (course.mode == Mode::trial || plot.chunk.is_chased) return BonusKind::fuel;
  const int roll = plot.random.below(100);
  const int lives = course.tuning.life_percent;
  if (roll < lives - lives * plot.heat / lifeless_heat) return BonusKind::life;
  if (roll < 24) return BonusKind::fuel;
  return roll % 2 == 0 ? BonusKind::sharp_position : BonusKind::sharp_speed;
}

}  // namespace

Chunk jungle_chunk(const Course& course, std::int64_t index) {
  Plot plot(course, index);
  build(plot);
  const bool is_dry = course.mode == Mode::trial && (trial_of(course.trial).fuel == 0 ||
                                                     index % course.tuning.trial_fuel_pitch != 0);
  const bool is_bare = plot.stretch.piece == Piece::open || plot.stretch.piece == Piece::runway;
  if (index % 2 == 0 && !is_bare && !is_dry) {
    // The bonus lies in the clearing but off the centre line, so that it can be taken or avoided.
    const Clearing clearing = course.clearing_at(index);
    const int aside = plot.random.sign() * std::min(32, clearing.radius - 14);
    plot.chunk.bonus = {draw_bonus_kind(plot, course), from_px({0, clearing.y + aside})};
  }
  return plot.chunk;
}

}  // namespace quartet::quantum
