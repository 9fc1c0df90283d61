#include "run/diary.h"

#include <limits>
#include <span>

#include "core/range_check.h"

namespace quartet {

const DailyTry* Diary::find(int day, std::string_view game) const {
  const auto of_day = std::ranges::equal_range(tries, day, {}, &DailyTry::day);
  const auto found = std::ranges::find(of_day, game, &DailyTry::game);
  return found == of_day.end() ? nullptr : &*found;
}

std::vector<DailyTry> Diary::tries_on(int day) const {
  const auto of_day = std::ranges::equal_range(tries, day, {}, &DailyTry::day);
  return {of_day.begin(), of_day.end()};
}

int Diary::stars_on(int day) const {
  int stars = 0;
  for (const DailyTry& each : tries_on(day)) stars += each.stars;
  return stars;
}

void Diary::add(const DailyTry& added) {
  constexpr std::size_t tries_with_inputs = 56;  // Two full weeks.
  const DailyTry* const known = find(added.day, added.game);
  if (known == nullptr) {
    tries.insert(std::ranges::upper_bound(tries, added.day, {}, &DailyTry::day), added);
  } else if (added.is_checked && !known->is_checked) {
    tries[known - tries.data()] = added;
  }
  for (DailyTry& old :
       std::span(tries).first(tries.size() - std::min(tries.size(), tries_with_inputs)))
    old.inputs.clear();
}

Result<> check_diary(const Diary& diary) {
  constexpr std::size_t id_length = 16;
  RangeCheck check;
  check.require("the id", diary.id.size() == id_length &&
                              diary.id.find_first_not_of("0123456789abcdef") == std::string::npos);
  check.require("the order of the days", std::ranges::is_sorted(diary.tries, {}, &DailyTry::day));
  for (const DailyTry& each : diary.tries) {
    check("day", each.day, 0, last_date / seconds_per_day);
    check("rules", each.rules, 1, std::numeric_limits<int>::max());
    check("ticks", each.result.ticks, 0, event_time_limit);
    check("score", each.result.score, 0, max_score);
    check("the number of shots", each.result.shots, 0, event_time_limit);
    check("stars", each.stars, 0, most_stars);
  }
  return check.result();
}

}  // namespace quartet
