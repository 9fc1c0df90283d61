#include "games/quantum/rules/course.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <utility>

#include "games/quantum/rules/trials.h"

namespace quartet::quantum {
namespace {

// By here nobody survives, and every number that grows with the heat is still small.
constexpr int most_heat = 60;
constexpr int piece_chunks = 4;

// The streams of `chunk_rng`. Number 2 fills the chunk.
constexpr int height_stream = 0;
constexpr int side_stream = 1;
constexpr int layout_stream = 3;

// How many sectors the chunk lies beyond the campaign's last.
int overtime_of(int heat) { return std::max(0, heat - (sector_count - 1)); }

// A lap deals its ten set pieces from a shuffled pack, so that each kind comes twice, and never
// twice running. The first sector has no chase.
Piece set_piece_of(std::uint32_t seed, std::int64_t sector, int slot) {
  std::array pack{Piece::slalom, Piece::tunnel, Piece::gates, Piece::barrier, Piece::chase};
  Random random = chunk_rng(seed, sector / sector_count, layout_stream + 1);
  for (int last = 3; last > 0; --last) std::swap(pack[last], pack[random.below(last + 1)]);
  std::swap(pack[4], pack[random.between(2, 4)]);
  return pack[(2 * (sector % sector_count) + slot) % pack.size()];
}

// A sector is its gate, two set pieces with jungle around them, and its finale.
// A runway takes its room from the jungle, and is followed by the thinnest.
Stretch stretch_in_sector(std::uint32_t seed, std::int64_t chunk, bool has_runway) {
  const std::int64_t sector = chunk / chunks_per_sector;
  const int runway = has_runway && sector == 0 ? runway_chunks - 1 : 0;
  const auto finale = static_cast<Piece>(static_cast<int>(Piece::grating) + sector % sector_count);
  const int finale_chunks = finale == Piece::collapse ? 9 : 6;
  Random random = chunk_rng(seed, sector, layout_stream);
  const int opening = runway > 0 ? 3 : random.between(4, 6);
  const int between = runway > 0 ? 3 : random.between(4, 5);
  const int closing =
      chunks_per_sector - 1 - runway - opening - between - 2 * piece_chunks - finale_chunks;
  std::int64_t first = sector * chunks_per_sector;
  for (const auto& [piece, length] :
       {std::pair(Piece::open, 1), std::pair(Piece::runway, runway),
        std::pair(runway > 0 ? Piece::meadow : Piece::jungle, opening),
        std::pair(set_piece_of(seed, sector, 0), piece_chunks), std::pair(Piece::jungle, between),
        std::pair(set_piece_of(seed, sector, 1), piece_chunks),
        std::pair(Piece::meadow, closing)}) {
    if (chunk < first + length) return {piece, first, length};
    first += length;
  }
  return {finale, first, finale_chunks};
}

Stretch stretch_in_trial(const Trial& trial, std::int64_t chunk) {
  if (chunk == 0) return {};
  if (chunk < trial.opening_chunks) return {Piece::meadow, 1, trial.opening_chunks - 1};
  const std::int64_t first = chunk - (chunk - trial.opening_chunks) % trial.piece_chunks;
  const bool fits = first + trial.piece_chunks <= trial_chunks;
  return {fits ? trial.piece : Piece::meadow, first, trial.piece_chunks};
}

// How far above or below the middle the clearing is. Two neighbours never differ by more than
// 230 px, which a ship can follow at any speed.
int offset_of_clearing(std::uint32_t seed, const Stretch& stretch, std::int64_t chunk) {
  const auto step = static_cast<int>(chunk - stretch.first);
  const int side = chunk_rng(seed, stretch.first, side_stream).sign();
  Random random = chunk_rng(seed, chunk, height_stream);
  if (step == 0) return 0;
  switch (stretch.piece) {
    case Piece::runway: return (step % 2 == 0 ? side : -side) * std::min(100, 40 + 20 * step);
    case Piece::slalom: return (step % 2 == 0 ? side : -side) * random.between(84, 100);
    case Piece::great_atoms: return ((step - 1) / 2 % 2 == 0 ? side : -side) * 100;
    case Piece::barrier:
      if (step > barrier_step + 1) return 0;
      return side * (field_height - detour_inset - jungle_middle);
    default: break;
  }
  if (chunk % 3 == 0) return random.between(-45, 45);
  return chunk_rng(seed, chunk / 3, side_stream).sign() * (chunk % 3 == 1 ? 1 : -1) *
         random.between(45, 100);
}

}  // namespace

std::int64_t Course::end() const {
  if (mode == Mode::endless) return std::numeric_limits<std::int64_t>::max();
  return mode == Mode::trial ? trial_chunks : sector_count * chunks_per_sector;
}

int Course::style_at(std::int64_t chunk) const {
  if (mode == Mode::trial) return trial_of(trial).style;
  return static_cast<int>(std::max<std::int64_t>(0, chunk) / chunks_per_sector % sector_count);
}

int Course::heat_at(std::int64_t chunk) const {
  if (mode == Mode::trial) return trial_of(trial).heat;
  return static_cast<int>(
      std::clamp<std::int64_t>(std::min(chunk, end() - 1) / chunks_per_sector, 0, most_heat));
}

int Course::tailwind_at(std::int64_t chunk) const { return 20 * overtime_of(heat_at(chunk)); }

Stretch Course::stretch_at(std::int64_t chunk) const {
  if (chunk < 0 || chunk >= end()) return {Piece::open, chunk};
  Stretch stretch = mode == Mode::trial ? stretch_in_trial(trial_of(trial), chunk)
                                        : stretch_in_sector(seed, chunk, tuning.has_runway);
  if (stretch.piece == Piece::barrier && tuning.has_slow_zones) stretch.piece = Piece::slow_zone;
  return stretch;
}

Clearing Course::clearing_at(std::int64_t chunk) const {
  constexpr int least_radius = 28;
  const Stretch stretch = stretch_at(chunk);
  const int offset = offset_of_clearing(seed, stretch, chunk);
  const bool is_large = stretch.piece == Piece::open || stretch.piece == Piece::meadow ||
                        (chunk % 3 == 0 && std::abs(offset) <= 45);
  const int overtime = overtime_of(heat_at(chunk));
  return {jungle_middle + offset, std::max(least_radius, is_large ? large_clearing - 7 * overtime
                                                                  : small_clearing - 3 * overtime)};
}

Route Course::route_at(std::int64_t chunk) const {
  const int narrowing = std::min(6, overtime_of(heat_at(chunk)) / 2);
  return {
      {clearing_at(chunk - 1), clearing_at(chunk), clearing_at(chunk + 1), clearing_at(chunk + 2)},
      corridor_half_width - narrowing};
}

}  // namespace quartet::quantum
