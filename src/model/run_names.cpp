#include "model/run_names.h"

#include <fmt/ranges.h>
#include <vector>

#include "text/durations.h"
#include "text/unicode.h"

namespace quartet {
namespace {

std::string daily_caption(int day, const Translator& tr) {
  return fmt::format("{} {}", tr(Phrase("Daily")), format_day(day));
}

std::string name_of_kind(const Game& game, const Simulation& start, RunFlags flags,
                         const Purpose& purpose, const Translator& tr) {
  if (purpose.rival) return name_of_contest(*purpose.rival, tr);
  if (flags.origin == Origin::daily || !game.is_standard(start, flags))
    return caption_of_run(game, start, flags, tr);
  return game.is_practice(flags) ? tr(Phrase("Practice")) : "";
}

std::string headline(const Status& result, const Game& game, Ranking ranking, int tick_rate,
                     const Translator& tr) {
  if (ranking != Ranking::by_score && result.outcome != Outcome::won)
    return tr(game.score_phrase, result.score);
  if (ranking == Ranking::winners_by_time) return format_duration(result.ticks, tick_rate);
  if (ranking == Ranking::winners_by_shots) return tr(Phrase("Shots: {0}"), result.shots);
  return std::to_string(result.score);
}

}  // namespace

RunName name_of_run(const Game& game, const Replay& replay, const Purpose& purpose,
                    Storage& storage, const Translator& tr) {
  if (is_event(replay)) {
    const Phrase kind = is_first_try(replay) ? Phrase("First try") : Phrase("Practice");
    return {daily_caption(event_day(replay), tr), tr(kind)};
  }
  const auto start = start_of(replay, game.rule_sets);
  if (!start) return {.level = level_name(replay.result.level, tr)};
  RunName name = game.name_of(**start, replay.result.level, storage, tr);
  if (name.group.empty()) name.group = printable(purpose.level_file.base_name());
  const std::string kind = name_of_kind(game, **start, replay.flags, purpose, tr);
  if (!kind.empty()) name.group = name.group.empty() ? kind : kind + " · " + name.group;
  if (name.group.empty())
    name.group = tr(game.boards.empty() ? Phrase("Custom level") : Phrase("Normal game"));
  return name;
}

std::string name_of_contest(const Rival& rival, const Translator& tr) {
  if (rival.id.empty()) return tr(Phrase("Against a ghost"));
  return rival.name.empty() ? tr(Phrase("Challenge"))
                            : tr(Phrase("Challenge: {0}"), printable(rival.name));
}

std::string caption_of_run(const Game& game, const Simulation& start, RunFlags flags,
                           const Translator& tr) {
  if (!game.is_standard(start, flags)) return tr(Phrase("Altered game"));
  if (const DailyEvent* event = event_of(start)) return daily_caption(event->day, tr);
  return flags.origin == Origin::daily ? daily_caption(flags.day, tr) : game.caption_of(start, tr);
}

std::string duration_of(const Replay& replay, const Game& game) {
  const RuleSet* rules = rule_set_of(replay, game.rule_sets).value_or(game.rule_sets.front());
  return format_duration(replay.result.ticks, rules->tick_rate);
}

std::string progress_in(const Replay& replay, const Game& game, Storage& storage,
                        const Translator& tr) {
  return name_of_run(game, replay, {}, storage, tr).level + " · " + duration_of(replay, game);
}

std::string headline_of(const Status& result, const Game& game, const Simulation& start,
                        const Translator& tr) {
  return headline(result, game, game.ranking_in(start), start.rule_set().tick_rate, tr);
}

std::string event_headline(const Status& result, const Game& game, const Translator& tr) {
  return headline(result, game, game.event_ranking, ticks_per_second, tr);
}

std::string describe_help(const RunFlags& flags, bool is_altered, const Translator& tr) {
  std::vector<std::string> marks;
  if (is_altered) marks.push_back(tr(Phrase("Altered game")));
  if (flags.origin == Origin::practice) marks.push_back(tr(Phrase("Practice, demo or bot")));
  if (flags.origin == Origin::taken_over) marks.push_back(tr(Phrase("Taken over")));
  if (flags.assisted) marks.push_back(tr(Phrase("Assisted")));
  if (flags.slowed) marks.push_back(tr(Phrase("Slowed")));
  return fmt::format("{}", fmt::join(marks, " · "));
}

}  // namespace quartet
