#include "games/supaplex/solver/walker.h"

#include <algorithm>
#include <utility>

namespace quartet::supaplex {

void Walker::begin(HeroActions plan, int patience) {
  plan_ = std::move(plan);
  done_.clear();
  next_ = 0;
  patience_ = patience;
  waits_ = 0;
  is_trapped_ = false;
}

void Walker::linger() {
  plan_.assign(2, HeroAction::wait);
  next_ = 0;
  waits_ = 0;
}

void Walker::advance(Random& random) {
  before_->assign(*now_);
  if (attempt(plan_[next_])) {
    ++next_;
    waits_ = 0;
    return;
  }
  if (waits_++ == patience_) {
    plan_.clear();
  } else if (!attempt(HeroAction::wait)) {
    plan_.clear();
    auto ways = all_directions;
    random.shuffle(ways);
    is_trapped_ = std::ranges::none_of(ways, [&](Direction way) { return attempt(towards(way)); });
  }
}

bool Walker::attempt(HeroAction action) {
  if (!now_->play(move_of(action))) {
    now_->assign(*before_);
    return false;
  }
  done_.push_back(action);
  return true;
}

}  // namespace quartet::supaplex
