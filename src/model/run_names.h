#pragma once

#include <string>

#include "model/game.h"

// The words for a run and its result.

namespace quartet {

/// Names a run for a list. The group also says if the run is altered, a contest, a daily or
/// practice.
RunName name_of_run(const Game& game, const Replay& replay, const Purpose& purpose,
                    Storage& storage, const Translator& tr);
/// "Challenge: Ann".
std::string name_of_contest(const Rival& rival, const Translator& tr);
/// What a shared run is called: "Altered game", the daily's date, or the setup's caption.
std::string caption_of_run(const Game& game, const Simulation& start, RunFlags flags,
                           const Translator& tr);

/// How long a run of this game took, as "1:05.3".
std::string duration_of(const Replay& replay, const Game& game);
/// How far a run got, as "Level 3 · 1:05.3".
std::string progress_in(const Replay& replay, const Game& game, Storage& storage,
                        const Translator& tr);
/// The figure that a result of that setup is ranked by: its time, its shots or its score.
std::string headline_of(const Status& result, const Game& game, const Simulation& start,
                        const Translator& tr);
/// The `headline_of` a result in one of the game's daily events.
std::string event_headline(const Status& result, const Game& game, const Translator& tr);

/// What help a run had, which replaying it does not tell. Empty if it had none.
std::string describe_help(const RunFlags& flags, bool is_altered, const Translator& tr);

}  // namespace quartet
