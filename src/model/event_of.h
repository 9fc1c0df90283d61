#pragma once

#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "model/daily_event.h"
#include "run/simulation_of.h"

namespace quartet {

/// A daily event under the rules `R`, as its game makes it from the day. Links hold only the day,
/// so like the rules, a released deal never changes.
template <GameRules R>
struct Deal {
  DailyEvent event;
  typename R::Setup setup;
  typename R::State start;
  /// Runs after each tick, to apply the twist and to end the event. May be null.
  std::function<void(typename R::State&, std::vector<typename R::Event>&)> after_step;
};

/// The rule set of a game's daily events: that version of `R`, a deal and a time limit. To the
/// game's own code it is a `SimulationOf<R>` like any other.
template <GameRules R, int version_played, Deal<R> (*deal_of)(int day)>
class EventOf final : public SimulationOf<R>, public DailyEvent {
 public:
  static Result<SimulationPtr> start_stored(const Json& json, int version) {
    const auto day = read_integer(member(json, "day"), 0, last_date / seconds_per_day);
    if (!day) return pass_on(day, "day");
    if (version != version_played) return fail("rules {} have no daily events", version);
    return start(std::make_shared<const Deal<R>>(deal_of(static_cast<int>(*day))));
  }

  static constexpr RuleSet rules{{R::info.game, event_rule_set, version_played, R::info.tick_rate},
                                 start_stored,
                                 start_stored};

  explicit EventOf(std::shared_ptr<const Deal<R>> deal)
      : SimulationOf<R>(deal->setup), DailyEvent(deal->event), deal_(std::move(deal)) {
    this->edit_state() = deal_->start;
  }

  const RuleSet& rule_set() const override { return rules; }

  void step(InputCode input) override {
    typename R::State& state = this->edit_state();
    const bool was_playing = state.outcome == Outcome::playing;
    SimulationOf<R>::step(input);
    if (was_playing && deal_->after_step) deal_->after_step(state, this->edit_events());
    if (state.outcome == Outcome::playing && state.tick >= event_time_limit)
      state.outcome = Outcome::lost;
  }

  SimulationPtr clone() const override { return SimulationPtr(std::make_unique<EventOf>(*this)); }

  SimulationPtr restart(int /*version*/, std::optional<std::uint32_t> /*seed*/) const override {
    return start(deal_);
  }

  SharedJson setup_json() const override { return event_setup(day); }

 private:
  static SimulationPtr start(std::shared_ptr<const Deal<R>> deal) {
    return SimulationPtr(std::make_unique<EventOf>(std::move(deal)));
  }

  std::shared_ptr<const Deal<R>> deal_;
};

/// A par time, in ticks. Clocks show whole tenths, and a time that reads the same as the par must
/// meet it.
constexpr Ticks whole_seconds(Ticks seconds) {
  return seconds * ticks_per_second + ticks_per_second / 10 - 1;
}

/// The twist of `day`. Each comes in turn.
constexpr const auto& twist_of(const auto& twists, int day) {
  return twists[static_cast<std::size_t>(day) % twists.size()];
}

}  // namespace quartet
