#pragma once

#include <string>
#include <vector>

#include "store/high_scores.h"
#include "store/profile.h"
#include "text/translator.h"

namespace quartet {

/// A top ten, with the words that it is shown under.
struct ScoreBoard {
  ScoreTable table;
  Phrase title;
  int players = 1;
  Phrase level_heading = Phrase("Level");
  bool has_names = true;  ///< False if its game never asks for a name. Dates are shown instead.
  bool takes_losses = true;
};

/// The board of the daily challenge that earlier releases had, given the game's ordinary one.
ScoreBoard daily_board(ScoreBoard board);

/// A time if the entry is ranked by it, or else its score.
std::string result_of(const HighScore& entry, const ScoreTable& table);

/// For the launcher: a winning time, if a board ranks by that, or else the highest score. Until
/// the newest rules have a result, it is that of earlier rules, and says so.
std::string best_result_on(const std::vector<ScoreBoard>& boards, Profile& profile,
                           const Translator& tr);

/// The highest `measure` of any entry in these tables, under any version of the rules.
std::int64_t best_in_tables(Storage& storage, const std::vector<ScoreBoard>& boards,
                            std::int64_t (*measure)(const HighScore&));

}  // namespace quartet
