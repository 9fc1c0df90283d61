#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/hash.h"
#include "run/input_code.h"
#include "run/input_log.h"
#include "run/rules.h"

namespace quartet {

/// Finds the state at any tick of a tape, by playing on from the nearest of some snapshots. It
/// takes those as it works through the tape, which it checks on the way.
template <GameRules R>
class History {
 public:
  using State = typename R::State;

  explicit History(const typename R::Setup& setup)
      : snapshots_{R::start(setup)}, front_(snapshots_.front()) {}

  /// Up to here, seeking is quick.
  Ticks indexed() const { return indexed_; }
  const State& last_indexed() const { return front_; }
  /// The first second, from 1, that did not play as it was recorded.
  std::optional<Ticks> first_bad_second() const { return first_bad_second_; }
  /// Roughly: what the snapshots' fields take.
  std::size_t bytes() const { return snapshots_.size() * snapshot_bytes_; }

  /// Works through one more tick. Returns false if there is none.
  bool index(const InputLog& inputs) {
    if (indexed_ == inputs.length()) return false;
    play(inputs, indexed_++, front_);
    if (indexed_ % ticks_per_second != 0) return true;
    std::string fields;
    append_bytes(fields, front_);
    if (!first_bad_second_ && !inputs.mark_matches(indexed_, hash_of_bytes(fields)))
      first_bad_second_ = indexed_ / ticks_per_second;
    snapshot_bytes_ = std::max(snapshot_bytes_, sizeof(State) + fields.size());
    if (indexed_ % spacing_ == 0) snapshots_.push_back(front_);
    if (bytes() > most_bytes) thin_out();
    return true;
  }

  State state_at(const InputLog& inputs, Ticks tick) {
    const auto snapshot = static_cast<std::size_t>(std::min(tick, indexed_) / spacing_);
    Ticks now = static_cast<Ticks>(snapshot) * spacing_;
    std::erase_if(footholds_, [&](const Foothold& each) {
      return each.tick > tick || each.tick < std::max(now, tick - foothold_reach);
    });
    State state = footholds_.empty() ? snapshots_[snapshot] : footholds_.back().state;
    if (!footholds_.empty()) now = footholds_.back().tick;
    while (now < tick) {
      play(inputs, now++, state);
      if (now % foothold_spacing == 0 && now >= tick - foothold_reach)
        footholds_.push_back({now, state});
    }
    return state;
  }

  /// The state at `tick`, after which the tape is about to change. All before it must be indexed.
  State rewind_to(const InputLog& inputs, Ticks tick) {
    front_ = state_at(inputs, tick);
    indexed_ = tick;
    snapshots_.resize(static_cast<std::size_t>(tick / spacing_) + 1);
    return front_;
  }

 private:
  static constexpr std::size_t most_bytes = std::size_t{24} << 20U;
  // Closely spaced states just before the last one sought, so that going on backwards is cheap.
  static constexpr Ticks foothold_spacing = 15;
  static constexpr Ticks foothold_reach = 300;

  struct Foothold {
    Ticks tick;
    State state;
  };

  void play(const InputLog& inputs, Ticks tick, State& state) {
    unheard_.clear();
    R::step(state, input_of<typename R::Input>(inputs.at(tick)), unheard_);
  }

  void thin_out() {
    const std::size_t kept = (snapshots_.size() + 1) / 2;
    for (std::size_t index = 1; index < kept; ++index)
      snapshots_[index] = std::move(snapshots_[2 * index]);
    snapshots_.resize(kept);
    spacing_ *= 2;
  }

  std::vector<State> snapshots_;  // One every `spacing_` ticks, from the start.
  Ticks spacing_ = Ticks{5} * ticks_per_second;
  std::size_t snapshot_bytes_ = 0;
  State front_;
  Ticks indexed_ = 0;
  std::optional<Ticks> first_bad_second_;
  std::vector<Foothold> footholds_;  // In order.
  std::vector<typename R::Event> unheard_;
};

}  // namespace quartet
