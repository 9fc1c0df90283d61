#include "games/invaders/model/records.h"

#include <algorithm>

#include "store/document.h"

namespace quartet::invaders {
namespace {

constexpr int boss_level = level_count + 1;

Result<Progress> progress_from_json(const Json& json) {
  auto progress = fields_from_json<Progress>(json);
  if (!progress) return progress;
  if (progress->level < 1 || progress->hard_level < 0 ||
      std::max(progress->level, progress->hard_level) > boss_level)
    return fail("a number is out of range");
  return progress;
}

Document<Progress> progress_document() {
  return {{"invaders/progress.json", "quartet-invaders-progress"},
          progress_from_json,
          json_of<Progress>};
}

}  // namespace

std::vector<ScoreBoard> score_boards(Mode mode) {
  if (mode == Mode::hard) {
    return {{{Rules::info, "hard-1"}, Phrase("Hard, 1 player"), 1},
            {{Rules::info, "hard-2"}, Phrase("Hard, 2 players"), 2}};
  }
  return {{{Rules::info, "scores-1"}, Phrase("1 player"), 1},
          {{Rules::info, "scores-2"}, Phrase("2 players"), 2}};
}

void Progress::add(Mode mode, int reached, bool won) {
  int& most = mode == Mode::hard ? hard_level : level;
  most = std::clamp(reached, most, boss_level);
  if (won) hard_level = std::max(hard_level, 1);
}

Result<Progress> load_progress(Storage& storage) {
  return progress_document().load_or_default(storage).map([&](Progress progress) {
    for (const ScoreBoard& board : score_boards(Mode::normal)) {
      for (int rules = 1; rules <= Rules::info.latest_version; ++rules) {
        // A table that cannot be read is reported where it is shown.
        const auto scores = board.table.under_rules(rules).load(storage);
        for (const HighScore& entry : scores.value_or(HighScores{}))
          progress.add(Mode::normal, entry.level, entry.won);
      }
    }
    return progress;
  });
}

Result<> store_progress(Storage& storage, Mode mode, int reached, bool won) {
  return progress_document().change(storage,
                                    [&](Progress& progress) { progress.add(mode, reached, won); });
}

void merge_records(Merger& merger) {
  for (const ScoreBoard& board : score_boards(Mode::hard)) board.table.merge(merger);
  merger.add_step([&merger] {
    merger.merge(progress_document(), [](Progress& ours, const Progress& theirs) {
      for (const Mode mode : {Mode::normal, Mode::hard})
        ours.add(mode, theirs.furthest(mode), /*won=*/false);
    });
  });
}

}  // namespace quartet::invaders
