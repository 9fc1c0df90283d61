#include "run/run.h"
#include "run/diary.h"

#include <utility>

namespace quartet {

Run::Run(SimulationPtr start, RunFlags flags, Purpose purpose)
    : history_(start), simulation_(std::move(start)), flags_(flags), purpose_(std::move(purpose)) {
  if (simulation_->version() < simulation_->rule_set().latest_version) purpose_.keeps_rules = true;
}

Run::Run(SimulationPtr now, std::optional<InputLog> inputs, RunFlags flags)
    : history_(now->restart(now->version(), std::nullopt)),
      simulation_(std::move(now)),
      inputs_(std::move(inputs)),
      flags_(flags) {}

Result<Run> Run::load(const Save& save, RuleSets rule_sets) {
  auto started = start_of(save.replay, rule_sets);
  if (!started) return pass_on(started);
  SimulationPtr& simulation = *started;
  if (auto loaded = simulation->load_state(*save.state); !loaded) return pass_on(loaded, "state");
  if (simulation->status() != save.replay.result) return fail("the state is not that of the run");
  Run run(std::move(simulation), save.replay.inputs, save.replay.flags);
  run.purpose_ = save.purpose;
  return run;
}

Replay Run::replay(std::int64_t date) const {
  const RuleSet& rules = simulation_->rule_set();
  Replay made{std::string(rules.game),
              std::string(rules.name),
              simulation_->version(),
              date,
              simulation_->setup_json(),
              flags_,
              inputs_,
              status(),
              simulation_->hash()};
  made.seal = seal_of(made);
  return made;
}

Run Run::again(std::optional<std::uint32_t> seed) const {
  const int version =
      purpose_.keeps_rules ? simulation_->version() : simulation_->rule_set().latest_version;
  RunFlags flags = flags_.for_restart();
  // Only the first try at an event counts. The ordinary game is no longer a daily challenge.
  if (flags.origin == Origin::daily)
    flags = simulation_->rule_set().name == event_rule_set ? RunFlags{Origin::practice, flags.day}
                                                           : RunFlags{};
  Run next(simulation_->restart(version, seed), flags, purpose_);
  next.purpose_.plan.reset();
  return next;
}

void Run::step(InputCode input) {
  if (over()) return;
  simulation_->step(input);
  if (inputs_ && inputs_->is_full()) drop_inputs();
  if (inputs_) inputs_->add(input, [this] { return simulation_->hash(); });
}

void Run::rewind_to(Ticks tick) {
  if (!inputs_) return;
  simulation_ = history_.rewind_to(*inputs_, tick);
  inputs_->cut(tick);
}

Run new_run(SimulationPtr start) {
  const Origin origin = start->status().level == 1 ? Origin::regular : Origin::practice;
  return Run(std::move(start), {origin});
}

}  // namespace quartet
