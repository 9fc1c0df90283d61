#include "run/replay_cursor.h"

#include <algorithm>
#include <utility>

#include "text/unicode.h"

namespace quartet {

Result<ReplayCursor> ReplayCursor::open(Replay replay, RuleSets rule_sets) {
  if (!replay.inputs) return fail("inputs: missing");
  return start_of(replay, rule_sets).map([&](SimulationPtr start) {
    return ReplayCursor(std::move(replay), History(std::move(start)));
  });
}

ReplayCursor::ReplayCursor(Replay replay, History history)
    : replay_(std::move(replay)),
      history_(std::move(history)),
      simulation_(history_.state_at(inputs(), 0)) {}

std::optional<Mismatch> ReplayCursor::mismatch() const {
  const int rate = simulation_->rule_set().tick_rate;
  if (const auto tick = history_.first_bad_tick())
    return Mismatch{*tick / rate + 1, "the inputs or the state are not as they were recorded"};

  const Status& claim = replay_.result;
  const Status end = history_.last_indexed().status();
  const std::string hash = history_.last_indexed().hash();
  const auto differs = [&](std::string_view what, const auto& claimed, const auto& real) {
    return Mismatch{std::max<Ticks>(1, (end.ticks + rate - 1) / rate),
                    fmt::format("it claims {} {}, but its inputs give {}", what, claimed, real)};
  };
  if (claim.ticks != end.ticks) return differs("the length", claim.ticks, end.ticks);
  if (claim.score != end.score) return differs("the score", claim.score, end.score);
  if (claim.outcome != end.outcome)
    return differs("the outcome", name_of(claim.outcome), name_of(end.outcome));
  if (claim.level != end.level) return differs("the level", claim.level, end.level);
  if (replay_.hash != hash) return differs("the hash", quote(replay_.hash), quote(hash));
  if (replay_.seal == seal_of(replay_)) return std::nullopt;
  return Mismatch{end.ticks / rate + 1,
                  "its last inputs, its setup or its details have been changed"};
}

bool ReplayCursor::step() {
  if (position_ == length()) return false;
  simulation_->step(inputs().at(position_++));
  return true;
}

void ReplayCursor::seek(Ticks tick) {
  position_ = std::clamp<Ticks>(tick, 0, length());
  simulation_ = history_.state_at(inputs(), position_);
}

Run ReplayCursor::take_over() const {
  InputLog played = inputs();
  played.cut(simulation_->status().ticks);
  return {simulation_, std::move(played), {Origin::taken_over}};
}

}  // namespace quartet
