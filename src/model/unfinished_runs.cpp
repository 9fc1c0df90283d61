#include "model/unfinished_runs.h"

#include <memory>
#include <utility>

#include "model/fairness.h"
#include "model/run_keeper.h"
#include "store/replays.h"

namespace quartet {
namespace {

std::shared_ptr<RunKeeper> keeper_of(Profile& profile, const Game& game, const Autosave& saved) {
  return std::make_shared<RunKeeper>(profile, game,
                                     Autosaver(profile.host.storage(), game.rule_sets, saved));
}

bool has_ended(const Autosave& saved) {
  return saved.save.replay.result.outcome != Outcome::playing;
}

}  // namespace

std::vector<Autosave> unfinished_runs(Storage& storage, const Game& game) {
  std::vector<Autosave> runs = load_autosaves(storage, game.rule_sets).runs;
  std::erase_if(runs, [](const Autosave& saved) {
    return has_ended(saved) || !has_begun(saved.save.replay.result, saved.save.replay.flags);
  });
  return runs;
}

Result<KeptRun> resume(Storage& storage, const Game& game, const Autosave& saved) {
  auto run = Run::load(saved.save, game.rule_sets);
  if (!run) return pass_on(run, saved.file);
  return KeptRun(unranked_if_altered(std::move(*run), game),
                 Autosaver(storage, game.rule_sets, saved));
}

KeptRun resume_copy(Storage& storage, const Game& game, Run copy) {
  copy = unranked_if_altered(std::move(copy), game);
  for (const Autosave& saved : unfinished_runs(storage, game)) {
    const Replay& replay = saved.save.replay;
    if (replay.result == copy.status() && replay.seal == copy.replay(replay.date).seal &&
        saved.save.purpose.rival_id() == copy.purpose().rival_id())
      return {std::move(copy), Autosaver(storage, game.rule_sets, saved)};
  }
  return copy;
}

void give_up(Profile& profile, const Game& game, const Autosave& saved) {
  keeper_of(profile, game, saved)->archive(saved.save.replay);
}

bool is_false_start(const Replay& run) {
  return run.result.outcome == Outcome::playing &&
         (!was_played(run) || (is_brief(run) && run.result.score == 0));
}

void give_up_false_starts(Profile& profile, const Game& game) {
  for (const Autosave& saved : load_autosaves(profile.host.storage(), game.rule_sets).runs) {
    if (is_false_start(saved.save.replay)) give_up(profile, game, saved);
  }
}

void settle_autosaves(Profile& profile, const Game& game) {
  Storage& storage = profile.host.storage();
  const Autosaves found = load_autosaves(storage, game.rule_sets);
  for (const Error& error : found.errors) profile.report(error);
  if (!found.errors.empty()) set_aside_damaged_autosaves(storage, game.rule_sets);
  for (const Autosave& saved : found.runs) {
    if (!has_ended(saved)) continue;
    const auto kept = resume(storage, game, saved);
    if (!profile.check(kept)) continue;
    const std::shared_ptr<RunKeeper> keeper = keeper_of(profile, game, saved);
    keeper->decide(kept->run, saved.save.replay.date);
    keeper->archive(kept->run);
  }
}

}  // namespace quartet
