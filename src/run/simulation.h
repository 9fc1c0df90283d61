#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "core/clone_ptr.h"
#include "core/hash.h"
#include "core/rules_info.h"
#include "core/status.h"
#include "run/input_code.h"
#include "text/json_fields.h"

namespace quartet {

class Simulation;
using SimulationPtr = ClonePtr<Simulation>;

/// A game's rules, as the code that knows no game sees them. `rule_sets_for` makes these.
struct RuleSet : RulesInfo {
  /// Reads and checks a stored setup.
  Result<SimulationPtr> (*start)(const Json& setup, int version) = nullptr;
  /// Reads and checks a setup that leaves out default values, and what the tuning gives.
  Result<SimulationPtr> (*start_abridged)(const Json& setup, int version) = nullptr;
};

/// All the rule sets of one game.
using RuleSets = std::span<const RuleSet* const>;

/// A game in progress, whatever its rules: a setup and the present state. It reads no controls and
/// makes no sound, so ticks can be run again cheaply. Its rule set and version never change.
class Simulation {
 public:
  virtual ~Simulation() = default;

  virtual const RuleSet& rule_set() const = 0;
  virtual int version() const = 0;

  virtual int players() const = 0;
  /// Makes a tick's input from one input for each player, of which only that player's part counts.
  virtual InputCode combine(std::span<const InputCode> inputs) const = 0;
  virtual void step(InputCode input) = 0;
  virtual Status status() const = 0;
  /// Whether the player can no longer change the outcome.
  virtual bool is_decided() const = 0;

  /// A snapshot, which goes on independently.
  virtual SimulationPtr clone() const = 0;
  /// A new game with the same choices, under `version`. Without a `seed` it keeps this one's.
  virtual SimulationPtr restart(int version, std::optional<std::uint32_t> seed) const = 0;

  virtual SharedJson setup_json() const = 0;
  virtual SharedJson state_json() const = 0;
  /// Replaces the state with a stored one, if that is safe to go on with.
  virtual Result<> load_state(const Json& state) = 0;

  /// The state's fields, in a form that is the same on every platform.
  virtual std::string state_bytes() const = 0;
  std::string hash() const { return hash_of_bytes(state_bytes()); }
};

/// A `Pilot` for any rules.
using InputSource = std::function<std::optional<InputCode>(const Simulation&)>;

}  // namespace quartet
