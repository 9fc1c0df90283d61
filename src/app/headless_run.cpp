#include "app/headless_run.h"
#include "app/games.h"

#include <nlohmann/json.hpp>
#include <utility>

namespace quartet {

Result<HeadlessRun> HeadlessRun::start(const Game& game, const SetupOptions& setup,
                                       const PilotOptions& pilot, Keep keep) {
  auto simulation = game.start(setup);
  if (!simulation) return pass_on(simulation);
  auto inputs = game.make_pilot(setup, pilot);
  if (!inputs) return pass_on(inputs);
  return HeadlessRun(game, setup.seed.value_or(default_seed),
                     Run(std::move(*simulation), {Origin::practice}), std::move(*inputs), keep);
}

HeadlessRun::HeadlessRun(const Game& game, std::uint32_t seed, Run run, InputSource pilot,
                         Keep keep)
    : game_(&game), seed_(seed), run_(std::move(run)), pilot_(std::move(pilot)) {
  if (!keep.inputs) run_.drop_inputs();
  if (keep.effects) view_ = frontend_of(all_frontends(), game).make_view(run_.simulation());
}

bool HeadlessRun::step() {
  const auto input = pilot_(run_.simulation());
  if (input) play(*input);
  return input.has_value();
}

void HeadlessRun::play(InputCode input) {
  if (run_.over()) return;
  run_.step(input);
  if (!view_) return;
  view_->react(run_.simulation(), *muted_);
  view_->tick();
}

std::string HeadlessRun::summary() const {
  const Simulation& simulation = run_.simulation();
  const Status status = run_.status();
  nlohmann::ordered_json summary{{"game", game_->id()}};
  if (const std::string_view name = simulation.rule_set().name; !name.empty())
    summary["ruleset"] = name;
  summary["rules"] = simulation.version();
  summary["seed"] = seed_;
  summary["ticks"] = status.ticks;
  summary["outcome"] = name_of(status.outcome);
  summary["level"] = status.level;
  summary["score"] = status.score;
  summary["hash"] = simulation.hash();
  game_->describe(simulation, summary);
  return summary.dump();
}

void HeadlessRun::draw(const Painter& painter) const {
  const Frontend& frontend = frontend_of(all_frontends(), *game_);
  const std::unique_ptr<GameView> fresh = view_ ? nullptr : frontend.make_view(run_.simulation());
  (view_ ? view_ : fresh)
      ->draw(painter.with_theme(frontend.theme), painter.stage, run_.simulation(), 1);
}

}  // namespace quartet
