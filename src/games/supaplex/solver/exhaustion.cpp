#include "games/supaplex/solver/exhaustion.h"

#include <utility>

namespace quartet::supaplex {
namespace {

constexpr std::size_t most_seen_positions = 6000;
constexpr std::size_t most_open_bytes = std::size_t{4} << 20U;

}  // namespace

Exhaustion::Exhaustion(const PuzzlePosition& start) {
  open_.push_back({PositionPtr(start.clone()), ""});
}

void Exhaustion::advance() {
  const Open& from = open_.front();
  const auto choices = from.position->choices();
  Open to = from;
  to.moves += choices[next_choice_];
  to.position->play(choices[next_choice_]);
  if (++next_choice_ == choices.size()) {
    next_choice_ = 0;
    open_.pop_front();
  }

  if (to.position->is_won()) {
    solution_ = to.moves;
  } else if (!to.position->is_hopeless() && seen_.insert(to.position->fingerprint()).second) {
    has_given_up_ =
        seen_.size() > most_seen_positions || open_.size() * to.position->bytes() > most_open_bytes;
    open_.push_back(std::move(to));
  }
}

}  // namespace quartet::supaplex
