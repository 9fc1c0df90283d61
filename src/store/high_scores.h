#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/ticks.h"
#include "platform/storage.h"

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

  int day() const { return static_cast<int>(date / seconds_per_day); }

  bool operator==(const HighScore&) const = default;
  static void fields(auto& self, auto&& field) {
    field("names", self.names);
    field("score", self.score);
    field("level", self.level);
    field("won", self.won);
    field("ticks", self.ticks);
    field("date", self.date);
  }
};

/// Best first.
using HighScores = std::vector<HighScore>;

enum class Ranking : std::uint8_t {
  by_score,
  winners_by_time,  ///< And below them the others, by score.
};

/// One top ten, in a file of its own so that no other is ever touched.
struct ScoreTable {
  std::string file;
  Ranking ranking = Ranking::by_score;
  bool daily = false;  ///< It holds the best of each of the last days played, the latest first.

  /// The same game's table of daily challenges.
  ScoreTable daily_table() const;
  /// Where the replay of that entry is, if it has one.
  std::string replay_file(const HighScore& entry) const;

  Result<HighScores> load(Storage& storage) const;
  Result<> save(Storage& storage, const HighScores& scores) const;

  /// Puts `entry` in its place, below any equal one, and returns that place's index. With
  /// `high_score_count` for an answer, it has not made the table.
  int enter(HighScores& scores, const HighScore& entry) const;

 private:
  bool beats(const HighScore& entry, const HighScore& other) const;
};

}  // namespace quartet
