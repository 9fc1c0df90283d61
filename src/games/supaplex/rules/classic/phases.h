#pragma once

#include "games/supaplex/rules/classic/cell.h"

// The phases of each kind. Demos are checked against the original's memory, so the numbers are the
// original's. Where a phase counts up frame by frame, the name is that of its first value.

namespace quartet::supaplex::classic::phase {

/// The first value of the sixteen that this phase is among.
constexpr Phase group_of(Phase phase) { return phase & 0xF0U; }
/// How many eighths of a move or of a full turn are done.
constexpr int count_of(Phase phase) { return phase % 8; }
constexpr Phase plus(Phase phase, int count) { return static_cast<Phase>(phase + count); }
inline constexpr int last_count = 7;

namespace stone {

// A stone that falls or rolls is already in its new cell. Before that it tips or leans for two
// frames, in its old one.
inline constexpr Phase falling = 0x10;
inline constexpr Phase rolling_left = 0x20;
inline constexpr Phase rolling_right = 0x30;
inline constexpr Phase tipping = 0x40;
inline constexpr Phase leaning_left = 0x50;
inline constexpr Phase leaning_right = 0x60;
inline constexpr Phase falling_on = 0x70;  ///< Between two cells of a fall.
inline constexpr Phase being_snapped = 0xFF;

}  // namespace stone

namespace disk {

// A falling orange disk stays in the upper cell until it arrives.
inline constexpr Phase tipping = 0x20;
inline constexpr Phase falling = 0x30;
inline constexpr Phase being_taken = 0x03;  ///< Only red disks have this phase.

}  // namespace disk

namespace enemy {

// Each direction is the one that the enemy faces. Turning goes round a ring of eight phases, and
// the odd ones lie between two directions. A walking enemy is already in its new cell.
inline constexpr ByDirection<Phase> turning_left{0x00, 0x02, 0x04, 0x06};
inline constexpr ByDirection<Phase> turning_right{0x08, 0x0E, 0x0C, 0x0A};
inline constexpr ByDirection<Phase> walking{0x10, 0x18, 0x20, 0x28};

constexpr bool is_turning(Phase phase) { return phase < walking.up; }
constexpr bool turns_left(Phase phase) { return phase < turning_right.up; }

/// The direction that an enemy walks in or faces. In mid-turn, the direction that it turns from.
constexpr Direction heading_of(Phase phase) {
  const int quarters = is_turning(phase) ? count_of(phase) / 2 : (phase - walking.up) / 8;
  const bool is_clockwise = is_turning(phase) && !turns_left(phase);
  return all_directions[(is_clockwise ? quarters : -quarters) & 3];
}

}  // namespace enemy

namespace flame {

inline constexpr Phase plain = 0x00;
inline constexpr Phase fading = 0x04;  ///< From here on Murphy can walk into a plain flame.
inline constexpr Phase plain_end = 0x08;
inline constexpr Phase rich = 0x80;  ///< A rich flame leaves an infotron.
inline constexpr Phase rich_end = 0x89;

}  // namespace flame

/// Bugs and terminals wait by counting up from a negative phase.
constexpr bool is_waiting(Phase phase) { return phase >= 0x80; }
constexpr Phase wait_of(int count) { return static_cast<Phase>(-count); }
inline constexpr Phase end_of_sparks = 14;  ///< The phase at which a bug stops sparking.

inline constexpr Phase special_port = 0x01;

namespace murphy {

// His phase stays the same through an action.
inline constexpr ByDirection<Phase> stepping{0x01, 0x02, 0x03, 0x04};
/// Quirk: eating a base to the left has the phase of a plain step.
inline constexpr ByDirection<Phase> eating_base{0x05, 0x02, 0x07, 0x08};
inline constexpr ByDirection<Phase> eating_infotron{0x09, 0x0A, 0x0B, 0x0C};
inline constexpr Phase leaving = 0x0D;
inline constexpr ByDirection<Phase> pushing_zonk{.left = 0x0E, .right = 0x0F};
inline constexpr ByDirection<Phase> snapping_base{0x10, 0x11, 0x12, 0x13};
inline constexpr ByDirection<Phase> snapping_infotron{0x14, 0x15, 0x16, 0x17};
inline constexpr ByDirection<Phase> passing_port{0x18, 0x19, 0x1A, 0x1B};
inline constexpr ByDirection<Phase> fetching_red_disk{0x1C, 0x1D, 0x1E, 0x1F};
inline constexpr ByDirection<Phase> snapping_red_disk{0x20, 0x21, 0x22, 0x23};
inline constexpr ByDirection<Phase> pushing_yellow_disk{0x24, 0x25, 0x27, 0x26};
inline constexpr ByDirection<Phase> pushing_orange_disk{.left = 0x28, .right = 0x29};
inline constexpr Phase planting = 0x2A;

constexpr bool is_passing_port(Phase phase) {
  return phase >= passing_port.up && phase <= passing_port.right;
}

constexpr bool is_pushing_sideways(Phase phase) {
  const auto is_in = [&](const ByDirection<Phase>& push) {
    return phase == push.left || phase == push.right;
  };
  return is_in(pushing_zonk) || is_in(pushing_yellow_disk) || is_in(pushing_orange_disk);
}

}  // namespace murphy

}  // namespace quartet::supaplex::classic::phase
