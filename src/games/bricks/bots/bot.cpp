#include "games/bricks/bots/bot.h"

#include <algorithm>
#include <optional>

#include "core/random.h"
#include "games/bricks/rules/forecast.h"

namespace quartet::bricks {
namespace {

constexpr int search_work_per_tick = 100'000;

// Scores a simulated shot; higher is better. Hits earn balls for the next shot. Each remaining
// block counts against the shot, and much more so near the bottom.
std::int64_t rating_of(const Forecast& forecast) {
  std::int64_t rating = 400 * std::min(forecast.shot().hits, most_balls);
  for (int index = 0; index < columns * rows; ++index) {
    const int number = forecast.blocks()[index];
    const int row = cell_of(index).y;
    if (number > 0)
      rating -= (number + 2) * (100 + row * row) * (row >= rows - 3 ? 50 * (row - rows + 4) : 1);
  }
  return rating;
}

class AngleSearchBot {
 public:
  AngleSearchBot(int tries, std::uint32_t seed) : tries_(tries), random_(seed) {}

  Input operator()(const State& state) {
    if (!state.can_shoot()) return {};
    for (int work = search_work_per_tick; work > 0 && tried_ < tries_;) think(state, work);
    if (tried_ < tries_) return {};
    tried_ = 0;
    return Input::shoot_at(best_aim_);
  }

 private:
  // The cannon's range is split into equal slices, and each try is a random angle in the next
  // slice.
  void think(const State& state, int& work) {
    const Angle slice = (most_aim - least_aim) / tries_;
    if (!trial_) trial_.emplace(state, least_aim + tried_ * slice + random_.below(slice));
    trial_->follow_all_balls(work);
    if (!trial_->shot().spent()) return;
    const std::int64_t rating = rating_of(*trial_);
    if (tried_++ == 0 || rating > best_rating_) {
      best_rating_ = rating;
      best_aim_ = trial_->shot().aim;
    }
    trial_.reset();
  }

  int tries_;
  Random random_;
  std::optional<Forecast> trial_;
  int tried_ = 0;
  Angle best_aim_ = straight_up;
  std::int64_t best_rating_ = 0;
};

}  // namespace

Pilot<Rules> make_bot(Skill skill, std::uint32_t seed) {
  return make_searching_bot(skill == Skill::novice ? 3 : 60, seed);
}

Pilot<Rules> make_searching_bot(int tries, std::uint32_t seed) {
  return AngleSearchBot(tries, seed);
}

}  // namespace quartet::bricks
