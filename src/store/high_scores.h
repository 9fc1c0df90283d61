#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "core/fields.h"
#include "core/rules_info.h"
#include "core/status.h"
#include "platform/storage.h"
#include "store/merger.h"

namespace quartet {

inline constexpr int high_score_count = 10;
inline constexpr int longest_name = 10;  // characters

struct HighScore {
  std::vector<std::string> names;  ///< One for each player. A name may be empty.
  std::int64_t score = 0;
  int level = 0;
  bool won = false;
  Ticks ticks = 0;
  std::int64_t date = 0;  ///< Unix time, in seconds.
  std::string
      run;  ///< The id of the run, which keeps it from entering twice. Old entries have none.
  std::int64_t shots = 0;  ///< See `Status`.

  int day() const { return static_cast<int>(std::min(date, last_date) / seconds_per_day); }

  bool operator==(const HighScore&) const = default;
  static void fields(auto& self, auto&& field) {
    field("names", self.names);
    field("score", self.score);
    field("level", self.level);
    field("won", self.won);
    field("ticks", self.ticks);
    field("date", self.date);
    field("run", self.run, Since{2});  // Version 2 of the file's format.
    field("shots", self.shots, Since{3});
  }
};

/// Best first.
using HighScores = std::vector<HighScore>;

enum class Ranking : std::uint8_t {
  by_score,
  // In these the winners come first, and below them the others, by score.
  winners_by_time,
  winners_by_score,
  winners_by_shots,
};

bool outranks(const Status& result, const Status& other, Ranking ranking);

/// One top ten. Each table, and each version of the rules, has a file of its own.
struct ScoreTable {
  ScoreTable(const RulesInfo& info, std::string its_name, Ranking its_ranking = Ranking::by_score)
      : game(info.game),
        name(std::move(its_name)),
        ranking(its_ranking),
        rules(info.latest_version),
        tick_rate(info.tick_rate) {}

  std::string_view game;
  std::string name;
  Ranking ranking;
  int rules;  ///< The version whose runs it holds.
  int tick_rate;
  bool daily = false;  ///< A daily table holds each recent day's best, the latest day first.

  std::string file() const;
  /// Returns this table as it is under another version of the rules.
  ScoreTable under_rules(int version) const;
  /// Where the replay of that entry is, if it has one.
  std::string replay_file(const HighScore& entry) const;

  Result<HighScores> load(Storage& storage) const;
  Result<> save(Storage& storage, const HighScores& scores) const;
  /// Changes the names of that entry, if it is still in the table.
  Result<> rename(Storage& storage, const HighScore& entry,
                  const std::vector<std::string>& names) const;
  /// Merges a backup's entries into this table, and into its tables for earlier rules.
  void merge(Merger& merger) const;

  /// Puts `entry` in its place, below any equal one, and returns that place's index. It
  /// returns `high_score_count` if the entry has not made the table. A run has at most one
  /// entry, its best, and so has a day in a daily table. There, days after `today` come from a
  /// clock that was wrong, and are the first to make room.
  int enter(HighScores& scores, const HighScore& entry, int today) const;

 private:
  bool beats(const HighScore& entry, const HighScore& other) const;
};

}  // namespace quartet
