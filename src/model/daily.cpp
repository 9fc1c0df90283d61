#include "model/daily.h"

#include "model/unfinished_runs.h"
#include "run/packed_inputs.h"
#include "store/diaries.h"
#include "text/base64.h"

namespace quartet {
namespace {

Result<SimulationPtr> start_of(const TryClaim& claim, const Game& game) {
  return quartet::start_of({.game = claim.game,
                            .rule_set = std::string(event_rule_set),
                            .rules = claim.rules,
                            .setup = event_setup(claim.day)},
                           game.rule_sets);
}

void set_result(DailyTry& played, const Status& result, const Simulation& start, const Game& game) {
  played.result = result;
  played.result.level = 0;
  played.stars = stars_for(result, *event_of(start), game.event_ranking);
}

Result<> check_try(DailyTry& played, const Game& game) {
  const auto start = start_of(played, game);
  if (!start) return pass_on(start);
  played.is_checked = !played.inputs.empty();
  const Result<Status> result =
      played.is_checked ? replay_of(played, game).map(&Replay::result) : played.result;
  return result.map([&](const Status& found) { set_result(played, found, **start, game); });
}

}  // namespace

int today(const Host& host) { return static_cast<int>(host.now() / seconds_per_day); }

SimulationPtr start_event(const Game& game, int day) {
  const RuleSet& rules = **std::ranges::find(game.rule_sets, event_rule_set, &RuleSet::name);
  return must(rules.start(*event_setup(day), rules.latest_version));
}

Run event_run(Host& host, const Game& game, int day) {
  const bool counts =
      day == today(host) &&
      load_own_diary(host.storage()).value_or(Diary{}).find(day, game.id()) == nullptr;
  return Run(start_event(game, day), {counts ? Origin::daily : Origin::practice, day});
}

std::optional<Autosave> unfinished_event(Storage& storage, const Game& game, int day) {
  std::optional<Autosave> found;
  for (Autosave& saved : unfinished_runs(storage, game)) {
    const Replay& run = saved.save.replay;
    if (is_event(run) && event_day(run) == day && (!found || is_first_try(run)))
      found = std::move(saved);
  }
  return found;
}

TryRecord::TryRecord(const Game& game, const Replay& replay)
    : try_{{event_day(replay), replay.game, replay.rules},
           0,
           true,
           replay.inputs ? to_base64(pack_inputs(*replay.inputs)) : ""} {
  set_result(try_, replay.result, *start_event(game, try_.day), game);
}

Result<> TryRecord::store(Profile& profile) {
  Storage& storage = profile.host.storage();
  const Result<> stored = add_own_try(storage, try_, profile.new_id());
  is_unsaved_ = !stored;
  const Diary diary = load_own_diary(storage).value_or(Diary{});
  const DailyTry* const first = diary.find(try_.day, try_.game);
  counts_ = first == nullptr || first->result == try_.result;
  return stored;
}

Result<Replay> replay_of(const DailyTry& played, const Game& game) {
  auto start = start_of(played, game);
  if (!start) return pass_on(start);
  return unpack_inputs(from_base64(played.inputs), played.result.ticks)
      .map([&](const InputCodes& inputs) {
        Run run(std::move(*start), {Origin::daily, played.day});
        for (const InputCode input : inputs) run.step(input);
        return run.replay(played.day * seconds_per_day);
      });
}

Result<Diary> check_day(Diary sent, Games games) {
  for (DailyTry& played : sent.tries) {
    const auto checked = find_game(games, played.game).and_then([&](const Game* game) {
      return check_try(played, *game);
    });
    if (!checked) return pass_on(checked);
  }
  return sent;
}

}  // namespace quartet
