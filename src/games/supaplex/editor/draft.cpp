#include "games/supaplex/editor/draft.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace quartet::supaplex {
namespace {

// With the largest maps, this many steps take at most 32 MiB.
constexpr std::size_t most_undo_steps = 400;

int electrons_in(const Rows& rows) { return Grid::of(rows).count(Kind::electron); }

}  // namespace

Level Draft::blank_level() {
  Rows rows(12, "#::::::::::::::::#");
  rows.front() = rows.back() = std::string(rows.front().size(), '#');
  rows[2][2] = '@';
  rows[9][15] = 'E';
  return {.setup = {.rows = rows}};
}

Draft::Draft(Level level) : now_{level}, saved_(std::move(level)) {
  if (now_.level.setup.needed != electrons_in(rows())) now_.needed = now_.level.setup.needed;
}

void Draft::change_to(Version next) {
  Setup& setup = next.level.setup;
  setup.needed = next.needed.value_or(electrons_in(setup.rows));
  // The solution may still work, but replaying it to check would stall each stroke on a large map.
  if (setup.rows != rows() || setup.needed > level().setup.needed) next.level.solution.clear();
  if (next == now_) return;
  if (std::exchange(step_begun_, false)) {
    undo_stack_.push_back(now_);
    redo_stack_before_step_ = std::exchange(redo_stack_, {});
  }
  if (undo_stack_.size() > most_undo_steps) undo_stack_.pop_front();
  now_ = std::move(next);
}

void Draft::cancel_step() {
  if (std::exchange(step_begun_, true)) return;
  now_ = std::move(undo_stack_.back());
  undo_stack_.pop_back();
  redo_stack_ = std::exchange(redo_stack_before_step_, {});
}

void Draft::set_rows(Rows rows) {
  Version next = now_;
  next.level.setup.rows = std::move(rows);
  change_to(std::move(next));
}

void Draft::set_needed(std::optional<int> needed) { change_to({level(), needed}); }

void Draft::set_title(Language language, const std::string& title) {
  Version next = now_;
  std::vector<Title>& titles = next.level.setup.titles;
  const std::string code(
      std::ranges::count(titles, language.code, &Title::language) > 0 ? language.code : "");
  std::erase_if(titles, [&](const Title& old) { return old.language == code; });
  if (!title.empty())
    titles.insert(std::ranges::lower_bound(titles, code, {}, &Title::language), {code, title});
  change_to(std::move(next));
}

void Draft::set_solution(std::string moves) {
  Version next = now_;
  next.level.solution = std::move(moves);
  change_to(std::move(next));
}

void Draft::undo() {
  if (!can_undo()) return;
  redo_stack_.push_back(std::exchange(now_, std::move(undo_stack_.back())));
  undo_stack_.pop_back();
  begin_step();
}

void Draft::redo() {
  if (!can_redo()) return;
  undo_stack_.push_back(std::exchange(now_, std::move(redo_stack_.back())));
  redo_stack_.pop_back();
  begin_step();
}

}  // namespace quartet::supaplex
