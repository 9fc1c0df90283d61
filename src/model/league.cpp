#include "model/league.h"

#include <algorithm>
#include <map>

#include "store/diaries.h"

namespace quartet {
namespace {

// 1 if `one` did better in that event, -1 if `other` did, or else 0. Any try beats none.
int lead_in(const Game& game, int day, const Diary& one, const Diary& other) {
  const auto beats = [&](const DailyTry* first, const DailyTry* second) {
    return first != nullptr &&
           (second == nullptr || outranks(first->result, second->result, game.event_ranking));
  };
  const DailyTry* const ones = one.find(day, game.id());
  const DailyTry* const others = other.find(day, game.id());
  return (beats(ones, others) ? 1 : 0) - (beats(others, ones) ? 1 : 0);
}

int lead_on(int day, const Diary& one, const Diary& other, Games games) {
  int lead = one.stars_on(day) - other.stars_on(day);
  if (lead != 0) return lead;
  for (const Game* game : games) lead += lead_in(*game, day, one, other);
  return lead;
}

std::vector<const Diary*> members_of(const League& league) {
  std::vector<const Diary*> members{&league.own};
  for (const Diary& each : league.friends) members.push_back(&each);
  return members;
}

std::vector<League::Place> ranked(const std::vector<const Diary*>& members, const auto& beats) {
  std::vector<League::Place> places;
  for (const Diary* member : members) {
    const auto is_ahead = [&](const Diary* rival) { return beats(rival, member); };
    places.push_back({member, 1 + static_cast<int>(std::ranges::count_if(members, is_ahead))});
  }
  // The ids order a tie alike for all of them.
  std::ranges::sort(places, {},
                    [](League::Place each) { return std::pair(each.rank, each.member->id); });
  return places;
}

}  // namespace

League League::load(Profile& profile) {
  Storage& storage = profile.host.storage();
  League league{profile.or_report(load_own_diary(storage)),
                load_friends(storage, [&](const Error& error) { profile.report(error); })};
  const std::vector<std::string>& names = profile.settings().names;
  league.own.name = names.empty() ? "" : names.front();
  return league;
}

std::vector<League::Place> League::standings(int day, Games games) const {
  const std::vector<const Diary*> members = members_of(*this);
  // Events won can go in a circle among three, so each is summed against everyone.
  std::map<const Diary*, std::pair<int, int>> stars_and_lead;
  for (const Diary* one : members) {
    int lead = 0;
    for (const Diary* other : members) {
      for (const Game* game : games) lead += lead_in(*game, day, *one, *other);
    }
    stars_and_lead[one] = {one->stars_on(day), lead};
  }
  return ranked(members, [&](const Diary* one, const Diary* other) {
    return stars_and_lead[one] > stars_and_lead[other];
  });
}

std::vector<League::Place> League::standings(int day, const Game& game) const {
  std::vector<const Diary*> members = members_of(*this);
  std::erase_if(members, [&](const Diary* each) { return each->find(day, game.id()) == nullptr; });
  return ranked(members, [&](const Diary* one, const Diary* other) {
    return lead_in(game, day, *one, *other) > 0;
  });
}

int days_won(const Diary& one, const Diary& other, int today, Games games) {
  int won = 0;
  for (int last = -1; const DailyTry& each : one.tries) {
    const int day = each.day;
    if (std::exchange(last, day) == day) continue;
    const std::size_t tries = std::min(one.tries_on(day).size(), other.tries_on(day).size());
    const bool counts = day < today ? tries > 0 : tries >= games.size();
    if (counts && lead_on(day, one, other, games) > 0) ++won;
  }
  return won;
}

int streak_of(const Diary& diary, int day) {
  if (diary.tries_on(day).empty()) --day;
  int streak = 0;
  while (!diary.tries_on(day - streak).empty()) ++streak;
  return streak;
}

}  // namespace quartet
