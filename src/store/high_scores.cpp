#include "store/high_scores.h"

#include <algorithm>

#include "core/range_check.h"
#include "core/status.h"
#include "store/document.h"
#include "store/replays.h"
#include "store/versioned_name.h"
#include "text/unicode.h"

namespace quartet {
namespace {

Result<HighScores> scores_from_json(const Json& json) {
  HighScores scores;
  if (auto read = read_json(member(json, "entries"), scores, member(json, "version").get<int>());
      !read)
    return pass_on(read, "entries");
  RangeCheck check;
  check("the number of entries", scores.size(), 0, high_score_count);
  for (const HighScore& entry : scores) {
    check("the number of names", entry.names.size(), 1, 2);
    for (const std::string& name : entry.names)
      check("a name's length", decode_utf8(name).size(), 0, longest_name);
    check("a score", entry.score, 0, max_score);
    check("a time", entry.ticks, 0, max_run_ticks);
    check("the number of shots", entry.shots, 0, max_run_ticks);
    check.require("a date", entry.date >= 0);
  }
  return check.result().map([&] { return scores; });
}

Json scores_to_json(const HighScores& scores) { return {{"entries", json_of(scores)}}; }

Document<HighScores> scores_document(const std::string& file) {
  return {{file, "quartet-scores", 3}, scores_from_json, scores_to_json};
}

void merge_entries(Merger& merger, const ScoreTable& table) {
  merger.merge(scores_document(table.file()), [&](HighScores& ours, const HighScores& theirs) {
    for (const HighScore& entry : theirs) {
      // Old entries have no id, and either side may have changed the names since.
      const auto is_same = [&](HighScore other) {
        other.names = entry.names;
        return other == entry;
      };
      if (std::ranges::none_of(ours, is_same) &&
          !merger.has_altered_replay(table.replay_file(entry)))
        table.enter(ours, entry, merger.today);
    }
  });
}

}  // namespace

bool outranks(const Status& result, const Status& other, Ranking ranking) {
  const bool won = result.outcome == Outcome::won;
  if (ranking != Ranking::by_score && won != (other.outcome == Outcome::won)) return won;
  if (won && ranking == Ranking::winners_by_time) return result.ticks < other.ticks;
  if (won && ranking == Ranking::winners_by_shots) return result.shots < other.shots;
  return result.score != other.score ? result.score > other.score : result.shots < other.shots;
}

Result<HighScores> ScoreTable::load(Storage& storage) const {
  return scores_document(file()).load_or_default(storage);
}

Result<> ScoreTable::save(Storage& storage, const HighScores& scores) const {
  return scores_document(file()).save(storage, scores);
}

Result<> ScoreTable::rename(Storage& storage, const HighScore& entry,
                            const std::vector<std::string>& names) const {
  return scores_document(file()).change(storage, [&](HighScores& scores) {
    if (const auto found = std::ranges::find(scores, entry); found != scores.end())
      found->names = names;
  });
}

void ScoreTable::merge(Merger& merger) const {
  for (int version = 1; version <= rules; ++version)
    merger.add_step([&merger, table = under_rules(version)] { merge_entries(merger, table); });
}

std::string ScoreTable::file() const {
  return fmt::format("{}/{}.json", game, versioned_name(name, rules));
}

ScoreTable ScoreTable::under_rules(int version) const {
  ScoreTable table = *this;
  table.rules = version;
  return table;
}

// The name holds the result, so an entry that has been edited finds no replay to prove it.
std::string ScoreTable::replay_file(const HighScore& entry) const {
  return record_replay_file(game, fmt::format("{}-{}-{}-{}", versioned_name(name, rules),
                                              entry.date, entry.score, entry.ticks));
}

bool ScoreTable::beats(const HighScore& entry, const HighScore& other) const {
  if (daily && entry.day() != other.day()) return entry.day() > other.day();
  const auto result_in = [](const HighScore& each) {
    return Status{each.ticks, each.won ? Outcome::won : Outcome::lost, each.level, each.score,
                  each.shots};
  };
  return outranks(result_in(entry), result_in(other), ranking);
}

int ScoreTable::enter(HighScores& scores, const HighScore& entry, int today) const {
  const auto is_beaten = [&](const HighScore& other) { return beats(entry, other); };
  const auto is_rival = [&](const HighScore& other) {
    return (daily && other.day() == entry.day()) || (!entry.run.empty() && other.run == entry.run);
  };
  if (const auto rival = std::ranges::find_if(scores, is_rival); rival != scores.end()) {
    if (!is_beaten(*rival)) return high_score_count;
    scores.erase(rival);
  }
  if (daily && std::ssize(scores) == high_score_count &&
      scores.front().day() > std::max(today, entry.day()))
    scores.erase(scores.begin());
  const auto place = static_cast<int>(std::ranges::find_if(scores, is_beaten) - scores.begin());
  scores.insert(scores.begin() + place, entry);
  if (std::ssize(scores) > high_score_count) scores.pop_back();
  return place;
}

}  // namespace quartet
