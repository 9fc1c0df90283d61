#pragma once

#include <optional>
#include <vector>

#include "model/game.h"
#include "store/autosaves.h"

namespace quartet {

/// A run to play, with the writer of its autosave if it already has a place among the files.
struct KeptRun {
  // NOLINTNEXTLINE(google-explicit-constructor): a new run needs nothing more.
  KeptRun(Run its_run, std::optional<Autosaver> its_autosaver = std::nullopt)
      : run(std::move(its_run)), autosaver(std::move(its_autosaver)) {}

  Run run;
  std::optional<Autosaver> autosaver;
};

/// The game's unfinished runs, newest first, without those that never began. Changes no run.
std::vector<Autosave> unfinished_runs(Storage& storage, const Game& game);
bool has_unfinished_run(Storage& storage, const Game& game);

Result<KeptRun> resume(Storage& storage, const Game& game, const Autosave& saved);
/// Goes on from a copy of a run, such as a save slot's. The copy becomes an unfinished run of its
/// own, unless one stands at that very moment already.
KeptRun resume_copy(Storage& storage, const Game& game, Run copy);

/// Moves the run to the recent replays.
void give_up(Profile& profile, const Game& game, const Autosave& saved);

/// Gives up each run in which nothing was pressed, or that lasted a moment and scored nothing. No
/// other run ends without the player's word.
void give_up_false_starts(Profile& profile, const Game& game);

/// Deals with what earlier launches, or a backup, have left. A run that had ended when its window
/// was killed gets its record, a late conflict copy of an archived run goes, and an autosave that
/// cannot be read is reported.
void settle_autosaves(Profile& profile, const Game& game);

/// True if the replay shows what lies ahead in a run that is still unfinished and ranked.
bool looks_ahead(Storage& storage, const Game& game, const Replay& replay);

}  // namespace quartet
