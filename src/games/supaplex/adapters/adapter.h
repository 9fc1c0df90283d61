#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>

#include "games/supaplex/adapters/verdict.h"
#include "games/supaplex/levels/level.h"
#include "games/supaplex/scene/scene.h"
#include "games/supaplex/solver/solver.h"
#include "run/run.h"

namespace quartet::supaplex {

/// What the player wants of the hero in one tick.
struct Wish {
  std::optional<Direction> way;
  bool snaps = false;

  bool operator==(const Wish&) const = default;
};

/// All that the game needs of one of its two rule sets. Levels, moves and simulations that are
/// passed in must be that rule set's own.
class RulesAdapter {
 public:
  virtual ~RulesAdapter() = default;

  virtual const RulesInfo& info() const = 0;
  virtual SimulationPtr start(const Level& level, int version) const = 0;
  /// The level that is being played, without what a run does not store: its solution, author and
  /// lessons.
  virtual Level level_of(const Simulation& simulation) const = 0;

  // Moves.

  virtual Result<InputSource> read_script(const TextFile& script) const = 0;
  virtual Result<std::string> read_moves(const TextFile& text) const = 0;
  virtual InputSource play_moves(std::string moves) const = 0;
  /// What a bot does once a solution has run out without a win, if anything.
  virtual std::optional<InputCode> surrender() const { return std::nullopt; }
  /// Writes down a real play of `level`.
  virtual std::string moves_of(const Level& level, const InputLog& inputs) const = 0;
  /// Plays the level's solution.
  virtual Verdict verify(const Level& level) const = 0;
  /// A search for the moves that win from this position, which may be in the middle of a step.
  virtual std::unique_ptr<Solver> make_solver(const Simulation& from) const = 0;
  /// Adds the rule set's own fields to what `sim` prints.
  virtual void describe(const Simulation& simulation, nlohmann::ordered_json& summary) const = 0;

  // Play.

  /// Whether the hero will choose what to do in the coming tick.
  virtual bool is_ready(const Simulation& simulation) const = 0;
  virtual InputCode input_for(Wish wish) const = 0;
  virtual Wish wish_in(InputCode input) const = 0;
  virtual Point hero_cell(const Simulation& simulation) const = 0;
  /// `scene` may hold anything. `before` is the scene of the tick before, or null after a jump.
  virtual void fill(Scene& scene, const Scene* before, const Simulation& simulation) const = 0;
};

const RulesAdapter& standard_adapter();
const RulesAdapter& classic_adapter();
RuleSets supaplex_rule_sets();

const RulesAdapter& adapter_for(const Level& level);
const RulesAdapter& adapter_for(const Simulation& simulation);
bool is_classic(const Simulation& simulation);
ExitProof classic_proof_in(const Simulation& ended);

/// Starts the level under the newest version of its rules.
SimulationPtr start_level(const Level& level);
Level level_of(const Simulation& simulation);
Scene scene_of(const Simulation& simulation);

/// The practice run that the level's solution makes.
Run solution_run(const Level& level);
/// The level of a run, with the run's inputs as its solution. The run must still have them.
Level level_with_moves_of(const Run& run);

/// `level_with_moves_of`, for a demo that leaves the game. Demos are played under the newest rules,
/// so this fails for a win that only older rules allow.
Result<Level> level_with_demo_of(const Run& run);

}  // namespace quartet::supaplex
