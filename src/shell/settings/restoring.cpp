#include "shell/settings/restoring.h"

#include <vector>

#include "shell/scores/daily.h"
#include "store/autosaves.h"
#include "store/goal_progress.h"
#include "store/merger.h"
#include "store/replays.h"
#include "store/settings_changes.h"

namespace quartet {
namespace {

void merge_game(Merger& merger, const Game& game) {
  std::vector<ScoreBoard> boards = game.boards();
  if (!boards.empty()) boards.push_back(daily_board(boards.front()));
  for (const ScoreBoard& board : boards) board.table.merge(merger);
  game.merge_own_files(merger);
  merge_goal_progress(merger, game.id());
  merge_autosaves(merger, game.rule_sets());
  merge_recent_replays(merger, game.id());
}

}  // namespace

void restore(Context& context, Games games, const Backup& backup) {
  context.retry_writes();
  Merger merger(context.host.storage(), backup.files);
  const auto lock = merger.ours.lock();
  if (const auto theirs = load_settings(merger.theirs); merger.check(theirs))
    context.set_settings(merged_settings(context.settings(), *theirs));
  merger.theirs.remove(settings_file);
  for (const Game* game : games) merge_game(merger, *game);
  merger.take_the_rest();
  if (const Result<> merged = merger.result()) {
    context.notices.post({context.tr(Phrase("Restored"))});
  } else {
    context.notices.post({context.tr(Phrase("Not everything was restored. Keep the backup.")),
                          context.tr(merged.error())});
  }
}

}  // namespace quartet
