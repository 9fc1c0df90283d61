#include "run/replay_cursor.h"

#include <algorithm>
#include <utility>

#include "text/unicode.h"

namespace quartet {
namespace {

Result<> check_claims(const Replay& replay, const Simulation& played) {
  const Status& claim = replay.result;
  const Status end = played.status();
  if (claim.ticks != end.ticks)
    return fail("it claims the length {}, but its inputs give {}", claim.ticks, end.ticks);
  if (claim.score != end.score)
    return fail("it claims the score {}, but its inputs give {}", claim.score, end.score);
  if (claim.outcome != end.outcome) {
    return fail("it claims the outcome {}, but its inputs give {}", name_of(claim.outcome),
                name_of(end.outcome));
  }
  if (claim.level != end.level)
    return fail("it claims the level {}, but its inputs give {}", claim.level, end.level);
  if (claim.shots != end.shots)
    return fail("it claims {} shots, but its inputs give {}", claim.shots, end.shots);
  if (replay.hash != played.hash()) {
    return fail("it claims the hash {}, but its inputs give {}", quote(replay.hash),
                quote(played.hash()));
  }
  return {};
}

}  // namespace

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

bool ReplayCursor::index() {
  if (history_.first_bad_tick() || !history_.index(inputs())) return false;
  if (position_ > length()) seek(length());  // Playing may have got ahead of the index.
  return true;
}

std::optional<Mismatch> ReplayCursor::mismatch() const {
  const int rate = simulation_->rule_set().tick_rate;
  if (const auto tick = history_.first_bad_tick()) {
    return Mismatch{*tick / rate + 1,
                    fail("the inputs or the state are not as they were recorded").value()};
  }
  const Ticks end = history_.last_indexed().status().ticks;
  if (const auto claims = check_claims(replay_, history_.last_indexed()); !claims)
    return Mismatch{std::max<Ticks>(1, (end + rate - 1) / rate), claims.error()};
  if (replay_.seal == seal_of(replay_)) return std::nullopt;
  return Mismatch{end / rate + 1,
                  fail("its last inputs, its setup or its details have been changed").value()};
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
