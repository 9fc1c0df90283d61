#include "games/supaplex/model/hint.h"

#include <algorithm>
#include <map>
#include <utility>

namespace quartet::supaplex {
namespace {

constexpr std::chrono::milliseconds first_probe_time{5000};
constexpr std::chrono::milliseconds later_probe_time{500};
constexpr int most_probes = 14;
constexpr std::size_t most_joins_of_a_line = 24;

// Lets a second pass with no key held. Returns whether the level still goes on.
bool rest(Simulation& position) {
  for (Ticks tick = 0; tick < position.rule_set().tick_rate; ++tick) position.step(no_input);
  return !position.is_decided();
}

}  // namespace

std::optional<WinningLine> winning_line(SimulationPtr position, const InputSource& inputs) {
  const RulesAdapter& rules = adapter_for(*position);
  WinningLine line{.first_tick = position->status().ticks};
  while (const auto input = position->is_decided() ? std::nullopt : inputs(*position)) {
    if (rules.is_ready(*position)) {
      line.choices.push_back({line.inputs.size(), rules.hero_cell(*position),
                              position->status().score, rules.wish_in(*input)});
    }
    line.inputs.push_back(*input);
    position->step(*input);
  }
  return position->status().outcome == Outcome::won ? std::optional(std::move(line)) : std::nullopt;
}

std::vector<WinningLine::Choice> moves_in(const WinningLine& line, const Scene& start) {
  std::vector<WinningLine::Choice> moves;
  for (auto next = line.choices.begin(); next != line.choices.end();) {
    const auto first = next;
    WinningLine::Choice move = *first;
    next = std::find_if(next, line.choices.end(), [&](const WinningLine::Choice& each) {
      return each.cell != move.cell || each.wish != move.wish;
    });
    // Only a terminal does its work within the tick.
    const bool is_idle = next != line.choices.end() && next->cell == move.cell &&
                         next->input - move.input == static_cast<std::size_t>(next - first);
    if (is_idle && move.wish.way &&
        start[next_to(move.cell, *move.wish.way)].tile != Tile::terminal)
      move.wish = {};
    if (move.wish != Wish{} || moves.empty() || moves.back().wish != Wish{}) moves.push_back(move);
  }
  return moves;
}

bool allows_stops(SimulationPtr position, const WinningLine& line, std::size_t input_count) {
  const RulesAdapter& rules = adapter_for(*position);
  Point cell = rules.hero_cell(*position);
  std::size_t next = 0;
  for (const WinningLine::Choice& choice : line.choices) {
    if (choice.input > input_count) break;
    while (next < choice.input) position->step(line.inputs[next++]);
    if (std::exchange(cell, choice.cell) == choice.cell) continue;
    if (!rest(*position) || rules.hero_cell(*position) != cell) return false;
  }
  return true;
}

HintSearch::HintSearch(const Run& run, std::vector<Level> solutions,
                       std::optional<WinningLine> last_hint)
    : run_(run),
      solutions_(std::move(solutions)),
      position_(run.simulation().clone()),
      first_failed_tick_(run.status().ticks) {
  if (last_hint) known_.push_back(std::move(*last_hint));
}

bool HintSearch::work(Time now) {
  if (is_done_) return false;
  if (run_.index()) return true;
  if (!solutions_.empty()) {
    const Level level = std::move(solutions_.back());
    solutions_.pop_back();
    if (auto line = winning_line(start_level(level), adapter_for(level).play_moves(level.solution)))
      known_.push_back(std::move(*line));
    return true;
  }
  if (!probe_start_) begin_probe(run_.status().ticks, now);

  if (is_rushed_) {
    end_probe(std::nullopt, now);
    return true;
  }
  if (!joins_.empty()) {
    auto joined = try_join(joins_.front());
    joins_.pop_front();
    if (joined) end_probe(std::move(joined), now);
    return true;
  }

  const Time spent = now - probe_start_.value_or(now);
  const Time allowed = probes_ == 1 ? first_probe_time : later_probe_time;
  if (probes_ == 1) percent_done_ = static_cast<int>(50 * std::min(spent, allowed) / allowed);
  // A win that is still being shortened would make a rambling hint.
  if (solver_->searching() && (spent < allowed || solver_->solution())) {
    solver_->work();
    return true;
  }
  if (probes_ == 1) is_lost_ = solver_->is_impossible();
  end_probe(
      winning_line(position_, adapter_for(*position_).play_moves(solver_->solution().value_or(""))),
      now);
  return true;
}

// A line is joined where its hero stood in the same cell with as many electrons. The nearer in time
// that was, the likelier the rest of the board is to match.
void HintSearch::begin_probe(Ticks tick, Time now) {
  Run earlier = run_;
  if (tick < run_.status().ticks) earlier.rewind_to(tick);
  position_ = earlier.simulation().clone();
  const RulesAdapter& rules = adapter_for(*position_);
  solver_.reset();  // Two at once would take twice the memory.
  solver_ = rules.make_solver(*position_);
  probe_start_ = now;
  ++probes_;
  is_rushed_ = probes_ > 1 && tick > 0 && !rest(*position_->clone());

  joins_.clear();
  for (std::size_t index = 0; index < known_.size(); ++index) {
    std::multimap<Ticks, Join> by_distance;
    for (const WinningLine::Choice& choice : known_[index].choices) {
      if (choice.cell != rules.hero_cell(*position_) ||
          choice.collected != position_->status().score)
        continue;
      const Ticks its_tick = known_[index].first_tick + static_cast<Ticks>(choice.input);
      by_distance.emplace(std::abs(its_tick - tick), Join{index, choice.input});
      if (by_distance.size() > most_joins_of_a_line)
        by_distance.erase(std::prev(by_distance.end()));
    }
    for (const auto& each : by_distance) joins_.push_back(each.second);
  }
}

std::optional<WinningLine> HintSearch::try_join(Join join) const {
  const std::vector<InputCode>& inputs = known_[join.line].inputs;
  std::size_t next = join.input;
  return winning_line(position_, [&](const Simulation& now) -> std::optional<InputCode> {
    // The hero first ends the step that he is in.
    if (next == join.input && !adapter_for(now).is_ready(now)) return no_input;
    return next < inputs.size() ? std::optional(inputs[next++]) : std::nullopt;
  });
}

// The probes go back twice as far each time until one finds a line, and then halve the gap.
void HintSearch::end_probe(std::optional<WinningLine> found, Time now) {
  const Ticks second = position_->rule_set().tick_rate;
  if (found) {
    known_.insert(known_.begin(), *found);
    line_ = std::move(found);
  } else {
    first_failed_tick_ = position_->status().ticks;
  }
  percent_done_ = 50 + 50 * probes_ / most_probes;

  const Ticks gap = line_ ? first_failed_tick_ - line_->first_tick : 0;
  is_done_ = line_ ? gap <= second / 2 || probes_ >= most_probes
                   : first_failed_tick_ == 0 || !run_.inputs();
  if (is_done_) {
    solver_.reset();
    return;
  }
  const Ticks stride = std::max(second / 2, run_.status().ticks - first_failed_tick_);
  begin_probe(std::max<Ticks>(0, first_failed_tick_ - (line_ ? gap / 2 : stride)), now);
}

}  // namespace quartet::supaplex
