#include "games/supaplex/solver/shortener.h"

#include <algorithm>
#include <utility>

namespace quartet::supaplex {
namespace {

constexpr int most_effort = 80'000;          // actions
constexpr int survey_effort = 20;            // As many actions take as long as a survey.
constexpr std::size_t longest_detour = 150;  // actions
constexpr std::size_t most_shortcuts = 24;   // From any one position.

}  // namespace

// The first trial is the win itself, which notes its stops.
Shortener::Shortener(const PuzzlePosition& start, HeroActions win)
    : win_(std::move(win)),
      position_(start.clone()),
      trial_(win_),
      trial_position_(start.clone()),
      effort_left_(most_effort) {}

void Shortener::advance() {
  --effort_left_;
  if (!trial_.empty()) {
    play_trial();
  } else if (!shortcuts_.empty()) {
    begin_trial();
  } else if (!std::exchange(has_listed_, true)) {
    list_shortcuts();
  } else {
    position_->play(move_of(win_[settled_++]));
    has_listed_ = false;
  }
}

void Shortener::begin_trial() {
  const Shortcut& shortcut = shortcuts_.back();
  trial_ = win_;
  const auto first = trial_.begin() + static_cast<std::ptrdiff_t>(settled_);
  const auto gap = trial_.erase(first, trial_.begin() + static_cast<std::ptrdiff_t>(shortcut.end));
  trial_.insert(gap, shortcut.actions.begin(), shortcut.actions.end());
  trial_stops_ = stops_;
  trial_stops_.resize(settled_);
  trial_position_->assign(*position_);
  shortcuts_.pop_back();
}

void Shortener::play_trial() {
  const HeroAction action = trial_[trial_stops_.size()];
  trial_stops_.push_back({trial_position_->hero(), trial_position_->collected()});
  const bool goes_on = trial_position_->play(move_of(action));
  if (trial_position_->is_won()) {
    trial_.resize(trial_stops_.size());
    win_ = std::exchange(trial_, {});
    stops_ = trial_stops_;
    shortcuts_.clear();
    has_listed_ = false;
  } else if (!goes_on || trial_stops_.size() == trial_.size()) {
    trial_.clear();
  }
}

void Shortener::list_shortcuts() {
  effort_left_ -= survey_effort;
  Terrain terrain;
  position_->draw(terrain);
  survey_.look_at(terrain, {});
  const std::size_t last = std::min(settled_ + longest_detour, win_.size() - 1);
  // A shortcut may pass over electrons only if it ends on the one that comes next.
  for (std::size_t end = settled_ + 1;
       end <= last && stops_[end - 1].collected == position_->collected(); ++end) {
    if (survey_.can_walk_to(stops_[end].cell)) add_shortcuts_to(end);
  }
  // Thins them out evenly, so that both bold and modest ones are tried.
  while (shortcuts_.size() > most_shortcuts) {
    std::erase_if(shortcuts_, [index = shortcuts_.size()](const Shortcut& /*each*/) mutable {
      return --index % 3 == 2;
    });
  }
}

void Shortener::add_shortcuts_to(std::size_t end) {
  const HeroActions way = survey_.way_to(stops_[end].cell);
  const auto detour = std::span(win_).subspan(settled_, end - settled_);
  // If the rest depends on its timing, standing still at least makes more sense than wandering.
  if (std::ssize(way) < std::ssize(detour) - std::ranges::count(detour, HeroAction::wait)) {
    shortcuts_.push_back({way, end});
    shortcuts_.back().actions.resize(detour.size(), HeroAction::wait);
  }
  if (way.size() < detour.size()) shortcuts_.push_back({way, end});
}

}  // namespace quartet::supaplex
