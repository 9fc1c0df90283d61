#pragma once

#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "run/rules.h"
#include "run/simulation.h"

// The bridge between a game's typed rules and the `Simulation` interface, in both directions.

namespace quartet {

template <GameRules R>
class SimulationOf : public Simulation {
 public:
  using Setup = typename R::Setup;
  using State = typename R::State;

  /// Plays exactly this setup, under the version `setup.rules`.
  static SimulationPtr start(Setup setup) {
    return SimulationPtr(std::make_unique<SimulationOf>(std::move(setup)));
  }

  static Result<SimulationPtr> start_stored(const Json& json, int version) {
    Setup setup;
    setup.rules = version;
    const auto read = read_json(json, setup, version).and_then([&] { return R::check(setup); });
    if (!read) return pass_on(read, "setup");
    return start(std::move(setup));
  }

  // The choices decide the tuning, and then whatever is given of that replaces it.
  static Result<SimulationPtr> start_abridged(const Json& json, int version) {
    Setup setup;
    const auto read = read_given_fields(json, setup, version).and_then([&] {
      setup = with_version<R>(std::move(setup), version);
      return read_given_fields(json, setup, version).and_then([&] { return R::check(setup); });
    });
    if (!read) return pass_on(read, "setup");
    return start(std::move(setup));
  }

  static constexpr RuleSet rules{R::info, start_stored, start_abridged};

  explicit SimulationOf(Setup setup)
      : setup_(std::make_shared<const Setup>(std::move(setup))), state_(R::start(*setup_)) {}

  const Setup& setup() const { return *setup_; }
  const State& state() const { return state_; }
  /// What happened in the last tick.
  const std::vector<typename R::Event>& events() const { return events_; }

  const RuleSet& rule_set() const override { return rules; }
  int version() const override { return setup_->rules; }

  int players() const override {
    if constexpr (Multiplayer<R>) return state_.players();
    return 1;
  }
  InputCode combine(std::span<const InputCode> inputs) const override {
    if constexpr (Multiplayer<R>) {
      typename R::Input all;
      for (int player = 0; const InputCode code : inputs) {
        all.of(player) = input_of<typename R::Input>(code, version()).of(player);
        ++player;
      }
      return code_of(all, version());
    }
    return inputs.front();
  }
  void step(InputCode input) override {
    events_.clear();
    R::step(state_, input_of<typename R::Input>(input, version()), events_);
  }
  Status status() const override { return R::status(state_); }
  bool is_decided() const override {
    if constexpr (requires { R::is_decided(state_); }) return R::is_decided(state_);
    return status().outcome != Outcome::playing;
  }

  SimulationPtr clone() const override {
    return SimulationPtr(std::make_unique<SimulationOf>(*this));
  }
  SimulationPtr restart(int wanted, std::optional<std::uint32_t> seed) const override {
    // Under its own version a stored setup keeps its own tuning.
    Setup again = wanted == version() ? setup() : with_version<R>(setup(), wanted);
    if constexpr (requires { again.seed; }) again.seed = seed.value_or(again.seed);
    return start(std::move(again));
  }

  SharedJson setup_json() const override { return shared_json(setup(), version()); }
  SharedJson state_json() const override { return shared_json(state_, version()); }
  Result<> load_state(const Json& json) override {
    State loaded;
    return read_json(json, loaded, version()).and_then([&] { return R::check(loaded); }).map([&] {
      state_ = std::move(loaded);
    });
  }

  std::string state_bytes() const override {
    std::string bytes;
    append_bytes(bytes, state_, version());
    return bytes;
  }

 protected:
  // For a rule set that adds to these rules.
  State& edit_state() { return state_; }
  std::vector<typename R::Event>& edit_events() { return events_; }

 private:
  std::shared_ptr<const Setup> setup_;  // Snapshots share it.
  State state_;
  std::vector<typename R::Event> events_;
};

/// The rule sets of a game, for `Game::rule_sets`.
template <GameRules... R>
inline constexpr std::array<const RuleSet*, sizeof...(R)> rule_sets_for{&SimulationOf<R>::rules...};

/// Starts a new game, under the newest version unless told otherwise.
template <GameRules R>
SimulationPtr start(typename R::Setup setup, int version = R::info.latest_version) {
  return SimulationOf<R>::start(with_version<R>(std::move(setup), version));
}

/// Gives a game's own code its setup, state and events back. `R` must be the simulation's rules.
template <GameRules R>
const SimulationOf<R>& as(const Simulation& simulation) {
  return dynamic_cast<const SimulationOf<R>&>(simulation);
}

/// An empty `pilot` gives no input at all.
template <GameRules R>
InputSource inputs_from(Pilot<R> pilot) {
  return [pilot = std::move(pilot)](const Simulation& simulation) -> std::optional<InputCode> {
    const auto input = pilot ? pilot(as<R>(simulation).state()) : std::nullopt;
    return input ? std::optional(code_of(*input, simulation.version())) : std::nullopt;
  };
}

}  // namespace quartet
