#include "shell/settings/restoring.h"

#include <memory>
#include <utility>
#include <vector>

#include "model/daily.h"
#include "model/fairness.h"
#include "model/unfinished_runs.h"
#include "store/autosaves.h"
#include "store/diaries.h"
#include "store/goal_progress.h"
#include "store/merger.h"
#include "store/replays.h"
#include "store/settings_changes.h"
#include "ui/progress_dialog.h"

namespace quartet {
namespace {

void merge_settings(Merger& merger, Context& context) {
  if (const auto theirs = load_settings(merger.theirs); merger.check(theirs))
    context.set_settings(merged_settings(context.settings(), *theirs));
  merger.theirs.remove(settings_file);
}

void merge_game(Merger& merger, const Game& game) {
  std::vector<ScoreBoard> boards = game.boards;
  if (!boards.empty()) boards.push_back(daily_board(boards.front()));
  for (const ScoreBoard& board : boards) board.table.merge(merger);
  game.merge_own_files(merger);
  merger.add_step([&] { merge_goal_progress(merger, game.id()); });
  merge_autosaves(merger, game.rule_sets);
  merger.add_step([&] { merge_recent_replays(merger, game.rule_sets); });
}

}  // namespace

Go restore(Context& context, Backup backup) {
  context.retry_writes();
  const auto is_altered_replay = [&context](const Replay& replay) {
    const auto game = find_game(context.games, replay.game);
    return game && is_altered(replay, **game);
  };
  Storage& storage = context.host.storage();
  auto job = std::make_unique<Job>(storage);
  const auto merger = std::make_shared<Merger>(*job, storage, std::move(backup.files),
                                               today(context.host), is_altered_replay);
  merger->add_step([&context, merger] { merge_settings(*merger, context); });
  for (const Game* game : context.games) merge_game(*merger, *game);
  merge_diaries(*merger);
  merger->take_the_rest();
  job->add([merger] { return merger->result(); });

  return run_job(
      context, Phrase("Restoring"), std::move(job), [&context, merger](const Result<>& merged) {
        for (const Game* game : context.games) settle_autosaves(context, *game);
        if (merged) context.notices.post({context.tr(Phrase("Restored"))});
        if (!merged)
          context.notices.post({context.tr(Phrase("Not everything was restored. Keep the backup.")),
                                context.tr(merged.error())});
        return Go{};
      });
}

}  // namespace quartet
