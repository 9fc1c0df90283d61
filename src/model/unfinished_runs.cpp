#include "model/unfinished_runs.h"

#include <algorithm>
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

bool is_unfinished(const Replay& run) {
  return run.result.outcome == Outcome::playing && has_begun(run.result, run.flags);
}

bool is_false_start(const Replay& run, const Game& game) {
  return run.result.outcome == Outcome::playing && !is_first_try(run) &&
         (!was_played(run) || (is_brief(run, game.rule_sets) && run.result.score == 0));
}

// A program that syncs the folder may deliver a conflict copy after its run has been archived.
void drop_if_late_copy(Storage& storage, const Game& game, const Autosave& saved) {
  Autosaver autosaver(storage, game.rule_sets, saved);
  if (saved.file.ends_with('/' + autosaver.run_id() + ".json")) return;
  for (const std::string& file : all_replay_files(storage, game.id())) {
    const auto replay = load_replay(storage, file).value_or(std::nullopt);
    if (replay && continues(*replay, saved.save.replay) && autosaver.archive(*replay)) return;
  }
}

}  // namespace

std::vector<Autosave> unfinished_runs(Storage& storage, const Game& game) {
  std::vector<Autosave> runs = load_autosaves(storage, game.rule_sets).runs;
  std::erase_if(runs, [](const Autosave& saved) { return !is_unfinished(saved.save.replay); });
  return runs;
}

bool has_unfinished_run(Storage& storage, const Game& game) {
  return any_autosave(storage, game.rule_sets, is_unfinished);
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

void give_up_false_starts(Profile& profile, const Game& game) {
  for (const Autosave& saved : load_autosaves(profile.host.storage(), game.rule_sets).runs) {
    if (is_false_start(saved.save.replay, game) && !saved.save.purpose.plan)
      give_up(profile, game, saved);
  }
}

void settle_autosaves(Profile& profile, const Game& game) {
  Storage& storage = profile.host.storage();
  const Autosaves found = load_autosaves(storage, game.rule_sets);
  for (const Error& error : found.errors) profile.report(error);
  if (!found.errors.empty()) set_aside_damaged_autosaves(storage, game.rule_sets);
  for (const Autosave& saved : found.runs) {
    if (saved.save.replay.result.outcome == Outcome::playing) {
      drop_if_late_copy(storage, game, saved);
      continue;
    }
    const auto kept = resume(storage, game, saved);
    if (!profile.check(kept)) continue;
    const std::shared_ptr<RunKeeper> keeper = keeper_of(profile, game, saved);
    keeper->decide(kept->run, saved.save.replay.date);
    keeper->archive(kept->run);
  }
}

bool looks_ahead(Storage& storage, const Game& game, const Replay& replay) {
  return (!game.rewinds_freely || is_event(replay)) &&
         std::ranges::any_of(unfinished_runs(storage, game), [&](const Autosave& saved) {
           const Replay& run = saved.save.replay;
           return run.flags.sets_record() && was_played(run) && continues(replay, run);
         });
}

}  // namespace quartet
