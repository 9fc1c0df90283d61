#include "games/supaplex/solver/search.h"

#include <algorithm>
#include <utility>

#include "games/supaplex/solver/confinement.h"
#include "games/supaplex/solver/exhaustion.h"
#include "games/supaplex/solver/explorer.h"
#include "games/supaplex/solver/shortener.h"

namespace quartet::supaplex {
namespace {

// A step of work takes time in proportion to the size of a position.
constexpr std::size_t bytes_per_call = 360'000;
constexpr std::size_t most_steps_per_call = 64;
// An easy position is solved sooner than this, and by more sensible moves than a proof's.
constexpr std::int64_t steps_before_proof = 2000;

// The explorer looks for a win, and the shortener then tidies it. Meanwhile the exhaustion tries to
// prove that there is none.
class Search : public Solver {
 public:
  explicit Search(const PuzzlePosition& start)
      : start_(start.clone()),
        steps_per_call_(
            std::clamp<std::size_t>(bytes_per_call / start.bytes(), 1, most_steps_per_call)) {
    most_collected_ = start.collected();
    if (start.is_won()) {
      solution_.emplace();
    } else {
      is_impossible_ = start.is_hopeless() || is_cut_off(start);
    }
    if (Search::searching()) exhaustion_.emplace(start);
  }

  bool searching() const override { return shortener_ || (!solution_ && !is_impossible_); }

  void work() override {
    for (std::size_t step = 0; step < steps_per_call_ && searching(); ++step) {
      ++tried_;
      if (shortener_) {
        shorten(*shortener_);
      } else if (exhaustion_ && tried_ > steps_before_proof && tried_ % 2 == 0) {
        prove(*exhaustion_);
      } else if (!explorer_ || explorer_->is_full()) {
        start_explorer();
      } else {
        explore(*explorer_);
      }
    }
  }

 private:
  // Plans are made for a hero who is free to move, so he first ends what he is doing.
  void start_explorer() {
    if (start_->is_ready() || start_->is_hopeless()) {
      explorer_.emplace(*start_, tried_);
    } else {
      start_->play(shortest_wait);
      lead_in_ += shortest_wait;
    }
  }

  void explore(Explorer& explorer) {
    std::optional<HeroActions> win = explorer.advance();
    most_collected_ = std::max(most_collected_, explorer.collected());
    if (!win) return;
    keep(*win);
    shortener_.emplace(*start_, std::move(*win));
  }

  void shorten(Shortener& shortener) {
    shortener.advance();
    if (!shortener.is_done()) return;
    keep(shortener.win());
    shortener_.reset();
  }

  void keep(const HeroActions& win) {
    std::string moves = lead_in_;
    for (const HeroAction action : win) moves += move_of(action);
    solution_ = std::move(moves);
  }

  void prove(Exhaustion& exhaustion) {
    exhaustion.advance();
    if (exhaustion.is_running()) return;
    is_impossible_ = exhaustion.finds_no_way();
    solution_ = exhaustion.solution();
    exhaustion_.reset();
  }

  PositionPtr start_;  // After the lead-in.
  std::string lead_in_;
  std::size_t steps_per_call_;
  std::optional<Explorer> explorer_;
  std::optional<Shortener> shortener_;
  std::optional<Exhaustion> exhaustion_;
};

}  // namespace

std::unique_ptr<Solver> search_from(const PuzzlePosition& start) {
  return std::make_unique<Search>(start);
}

}  // namespace quartet::supaplex
