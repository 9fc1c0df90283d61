#pragma once

#include <cstdint>
#include <vector>

#include "core/geometry.h"
#include "games/invaders/rules/plans.h"

namespace quartet::invaders {

/// What hurt a fighter. The first are in the order of `ShotKind`.
enum class Harm : std::uint8_t {
  bolt,
  needle,
  zigzag,
  seeker,
  bomb,
  shard,
  plasma,
  spore,
  ram,
  beam,
  mine,
  snare,
  landing,
};

/// Something that happened, for the view to draw or play a sound for. The rules never read events.
struct Event {
  enum class What : std::uint8_t {
    fighter_fired,
    gun_jammed,
    fighter_hit,
    shield_hit,
    upgraded,
    fighters_linked,
    life_gained,
    beat,
    alien_fired,
    alien_killed,
    alien_dived,
    lance_warned,
    lance_fired,
    reinforced,
    mine_laid,
    spore_dropped,
    bomb_split,
    shot_landed,
    shot_downed,
    blast_burst,
    arc_jumped,
    multiplier_raised,
    chain_broken,
    four_of_a_kind,
    column_cleared,
    diver_killed,
    bonus_ship_launched,
    bonus_ship_killed,
    power_gained,
    level_cleared,
    swarm_landed,
    boss_warned,
    boss_fired,
    beam_fired,
    boss_hit,
    eye_opened,
    eye_hit,
    part_broken,
    boss_enraged,
    boss_killed,
    escort_launched,
    won,
  };

  What what = What::beat;
  Point at;  ///< In px.
  int player = 0;
  int points = 0;  ///< After the multiplier.
  Species species = Species::grunt;
  Power power = Power::twin_cannon;
  int links = 0;  ///< The length of the player's chain.
  int times = 1;  ///< For four of a kind, how many have come in a row.
  Point from;     ///< Where an arc jumped from, in px.
  Harm harm = Harm::bolt;

  bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

}  // namespace quartet::invaders
