#include "run/history.h"

#include <algorithm>
#include <utility>

namespace quartet {
namespace {

constexpr std::size_t most_history_bytes = std::size_t{24} << 20U;
constexpr std::size_t snapshot_overhead_bytes = 256;
constexpr Ticks recent_spacing = 15;
constexpr Ticks recent_reach = 300;

}  // namespace

History::History(SimulationPtr start)
    : snapshots_{{0, std::make_shared<SimulationPtr>(start)}}, front_(std::move(start)) {}

bool History::index(const InputLog& inputs) {
  if (indexed_ == inputs.length()) return false;
  front_->step(inputs.at(indexed_++));
  if (indexed_ % ticks_per_block != 0) return true;
  const std::string fields = front_->state_bytes();
  if (!first_bad_tick_ && !inputs.mark_matches(indexed_, hash_of_bytes(fields)))
    first_bad_tick_ = indexed_ - ticks_per_block;
  snapshot_bytes_ = std::max(snapshot_bytes_, snapshot_overhead_bytes + fields.size());
  if (indexed_ % spacing_ == 0)
    snapshots_.push_back({indexed_, std::make_shared<SimulationPtr>(front_)});
  if (bytes() > most_history_bytes) drop_every_other_snapshot();
  return true;
}

SimulationPtr History::state_at(const InputLog& inputs, Ticks tick) {
  const Snapshot& snapshot =
      snapshots_[static_cast<std::size_t>(std::min(tick, indexed_) / spacing_)];
  std::erase_if(recent_, [&](const Snapshot& each) {
    return each.tick > tick || each.tick < std::max(snapshot.tick, tick - recent_reach);
  });
  const Snapshot nearest = recent_.empty() ? snapshot : recent_.back();
  SimulationPtr state = *nearest.state;
  for (Ticks now = nearest.tick; now < tick;) {
    state->step(inputs.at(now++));
    if (now % recent_spacing == 0 && now >= tick - recent_reach)
      recent_.push_back({now, std::make_shared<SimulationPtr>(state)});
  }
  return state;
}

SimulationPtr History::rewind_to(const InputLog& inputs, Ticks tick) {
  front_ = state_at(inputs, tick);
  indexed_ = tick;
  snapshots_.resize(static_cast<std::size_t>(tick / spacing_) + 1);
  return front_;
}

void History::drop_every_other_snapshot() {
  spacing_ *= 2;
  std::erase_if(snapshots_, [&](const Snapshot& each) { return each.tick % spacing_ != 0; });
}

}  // namespace quartet
