#include "games/supaplex/solver/explorer.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "games/supaplex/solver/confinement.h"
#include "games/supaplex/solver/plans.h"

namespace quartet::supaplex {
namespace {

// How often the next plan heads for a goal, in percent.
constexpr int greed_after_gain = 90;
constexpr int greed_otherwise = 35;
constexpr int greed_when_frugal = 15;

// An outing ends when plans that gained nothing have bored it this much.
constexpr int most_boredom = 6;
constexpr int boredom_of_the_known = 3;

constexpr int most_lingerings = 8;
constexpr int most_patience = 6;     // waits
constexpr int longest_back_out = 6;  // actions
constexpr int longest_rewind = 256;  // nodes
constexpr int steps_per_distance = 4;
constexpr std::array cautions{4, 16, 64};
// Stands in for the missing electrons while a frugal round ignores them.
constexpr int uncounted = 100'000;

// What hung in the air before the plan too is stuck there, and does not count.
bool is_stirring(const Terrain& now, const Terrain& before) {
  if (now.is_burning) return true;
  if (now.has_frozen_stones) return false;
  const auto hangs = [](const Terrain& terrain, int cell) {
    return terrain[terrain.below(cell)] == Ground::open && can_fall(terrain[cell]);
  };
  const auto has_come_to_hang = [&](int cell) { return hangs(now, cell) && !hangs(before, cell); };
  bool stirs = now.leaning_stones > before.leaning_stones;
  for_each_change(before, now, [&](int cell) {
    stirs = stirs || has_come_to_hang(cell) || has_come_to_hang(now.above(cell));
  });
  return stirs;
}

int count_differences(const Terrain& one, const Terrain& other) {
  return std::inner_product(one.cells.begin(), one.cells.end(), other.cells.begin(), 0, std::plus(),
                            std::not_equal_to());
}

}  // namespace

Explorer::Explorer(const PuzzlePosition& start, std::uint64_t seed)
    : random_(seed), tree_(start), walker_(start) {
  start.draw(first_terrain_);
}

std::optional<HeroActions> Explorer::advance() {
  PuzzlePosition& position = walker_.position();
  if (!way_back_.empty()) {
    position.play(move_of(way_back_.back()));
    way_back_.pop_back();
  } else if (!has_arrived_) {
    arrive();
  } else if (walker_.is_walking()) {
    walker_.advance(random_);
  } else if (position.is_won()) {
    return tree_.actions_to(tree_.add(node_, walker_.done()));
  } else {
    end_plan();
  }
  return std::nullopt;
}

void Explorer::begin_outing() {
  caution_ = cautions[random_.below(cautions.size())];
  is_round_new_ = rounds_.is_over(tree_);
  node_ = is_round_new_ ? rounds_.begin_next(tree_, random_) : archive_.choose(caution_);
  if (!is_round_new_ && random_.chance(30))
    node_ = tree_.ancestor(node_, mostly_small(random_, longest_rewind));
  return_to_node();
  has_arrived_ = false;
}

void Explorer::return_to_node() {
  way_back_ = tree_.recall(node_, walker_.position());
  std::ranges::reverse(way_back_);
}

void Explorer::arrive() {
  has_arrived_ = true;
  tree_.keep(node_, walker_.position());
  walker_.position().draw(terrain_now_);
  const Standing standing = look_around();
  if (is_round_new_) {
    archive_.clear();
    archive(standing, survey_.terrain());
  }
  least_cost_ = standing.cost(caution_);
  trouble_before_ = standing.trouble;
  if (rounds_.style().is_strict) locked_before_ = count_locked_goals(survey_);
  boredom_ = 0;
  begin_plan(is_round_new_ ? greed_after_gain : greed_otherwise);
}

void Explorer::begin_plan(int greed_percent) {
  const RoundStyle& style = rounds_.style();
  if (style.is_frugal && trouble_before_ > 0) greed_percent = greed_when_frugal;
  HeroActions plan;
  if (random_.chance(greed_percent)) plan = plan_for_goal(survey_, random_);
  is_for_goal_ = !plan.empty();
  if (!is_for_goal_) plan = plan_experiment(survey_, random_);
  walker_.begin(std::move(plan), random_.between(1, most_patience));
  terrain_before_ = survey_.terrain();
  lingerings_left_ = style.is_patient ? most_lingerings : 0;
  may_back_out_ = true;
}

void Explorer::end_plan() {
  if (walker_.is_trapped() && may_back_out_ && walker_.done().size() > longest_back_out) {
    back_out_of_trap();
  } else if (walker_.is_trapped() || walker_.done().empty()) {
    begin_outing();
  } else {
    walker_.position().draw(terrain_now_);
    const bool stirs = is_stirring(terrain_now_, terrain_before_);
    if (stirs && lingerings_left_-- > 0) {
      walker_.linger();
    } else {
      file_position(!stirs);
    }
  }
}

// Saves a long walk from being lost, by taking it again without its last steps.
void Explorer::back_out_of_trap() {
  HeroActions plan = walker_.done();
  plan.resize(plan.size() - random_.between(1, longest_back_out));
  return_to_node();
  walker_.begin(std::move(plan), 0);
  lingerings_left_ = 0;
  may_back_out_ = false;
}

void Explorer::file_position(bool is_settled) {
  const int steps_before = steps_to_goal_;
  Standing standing = look_around();
  if (survey_.seems_lost() || has_locked_a_goal()) {
    begin_outing();
    return;
  }
  // A way that is open while things fall may be about to close.
  if (!is_settled) standing.trouble = std::max(standing.trouble, trouble_before_);
  trouble_before_ = standing.trouble;
  node_ = tree_.add(node_, walker_.done());
  if (is_settled || !rounds_.style().is_patient) rounds_.note(node_, standing);
  const bool is_new = archive(standing, terrain_before_);
  if (is_new) tree_.keep(node_, walker_.position());

  const int cost = standing.cost(caution_);
  // A long walk is often cut short by an enemy, and is then worth taking up again.
  const bool is_on_the_way = is_for_goal_ && cost == least_cost_ && steps_to_goal_ < steps_before;
  if (cost < least_cost_) boredom_ = 0;
  if (cost < least_cost_ || (is_on_the_way && random_.chance(90))) {
    least_cost_ = cost;
    begin_plan(greed_after_gain);
    return;
  }
  boredom_ += is_new ? 1 : boredom_of_the_known;
  if (boredom_ < most_boredom) {
    begin_plan(greed_otherwise);
  } else {
    begin_outing();
  }
}

bool Explorer::has_locked_a_goal() {
  if (!rounds_.style().is_strict || survey_.trouble() == trouble_before_) return false;
  const int before = std::exchange(locked_before_, count_locked_goals(survey_));
  return locked_before_ > before && !terrain_now_.is_burning;
}

Standing Explorer::look_around() {
  const RoundStyle& style = rounds_.style();
  Taste taste;
  random_.shuffle(taste.directions);
  if (style.is_tidy && random_.chance(60))
    taste.shuns = random_.chance(20) ? Taste::Shuns::digging : Taste::Shuns::undermining;
  survey_.look_at(terrain_now_, taste);

  const Terrain& terrain = survey_.terrain();
  steps_to_goal_ = static_cast<int>(survey_.way_to_nearest_goal().size());
  const int distance = std::min(steps_to_goal_ / steps_per_distance, Standing::electron_cost - 1);
  const auto enemies = style.counts_enemies ? std::ranges::count(terrain.cells, Ground::enemy) : 0;
  return {.missing = style.is_frugal && survey_.trouble() > 0 ? uncounted : terrain.missing,
          .trouble = survey_.trouble(),
          .distance = style.is_homing || terrain.missing == 0 ? distance : 0,
          .means = 256 * static_cast<int>(enemies) + terrain.red_disks};
}

// Whatever has been dug or has fallen may be missed later, so the least changed positions go first.
bool Explorer::archive(Standing standing, const Terrain& before) {
  const Terrain& terrain = survey_.terrain();
  const int changes = count_differences(terrain, first_terrain_);
  const int waste = (3 * changes + 4 * steps_to_goal_ + tree_.length(node_)) / 8;
  return archive_.add({node_, standing, terrain, before, waste});
}

}  // namespace quartet::supaplex
