#include "games/supaplex/editor/draft.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "games/supaplex/levels/classic_layout.h"
#include "games/supaplex/levels/classic_tiles.h"
#include "games/supaplex/scene/scene.h"
#include "text/words.h"

namespace quartet::supaplex {
namespace {

// With the largest maps, this many steps take at most 32 MiB.
constexpr std::size_t most_undo_steps = 400;
constexpr Size new_standard_size{18, 12};

// What "all" comes to. The classic rules count in one byte.
int all_electrons_of(const Level& level) {
  const int count = electrons_in(level.setup.rows);
  return level.classic ? std::min(count, classic::Footer::most_needed) : count;
}

classic::Footer footer_in(const Level& level) {
  return level.classic.value_or(ClassicDetails{}).footer;
}

// A demo's signature comes with it.
void take_solution(Level& level, const Level& solved) {
  const classic::Footer footer = footer_in(level);
  level.solution = solved.solution;
  level.classic = solved.classic;
  if (level.classic) level.classic->footer = footer;
}

// Later ones replace earlier ones in the same place, and those past the tenth are left out.
std::vector<classic::SpecialPort> records_for(const std::vector<PlacedPort>& ports,
                                              const Rows& rows) {
  const Size size = size_of(rows);
  std::vector<classic::SpecialPort> records;
  for (const auto& [at, switches] : ports) {
    const int cell = at.y * size.width + at.x;
    if (!Rect::at({}, size).contains(at) || cell > classic::Footer::last_port_cell ||
        piece_of(rows[at.y][at.x], /*is_classic=*/true).tile != Tile::special_port)
      continue;
    if (const auto same = std::ranges::find(records, cell, &classic::SpecialPort::cell);
        same != records.end()) {
      same->switches = switches;
    } else if (std::ssize(records) < classic::Footer::most_ports) {
      records.push_back({cell, switches});
    }
  }
  return records;
}

}  // namespace

void set_title(Level& level, Language language, const std::string& title) {
  std::vector<Title>& titles = level.setup.titles;
  if (title == trim(title_in(level.setup, language))) return;
  // The other languages' titles are only the old bytes in other code pages.
  if (std::exchange(level.has_verbatim_title, false)) titles.clear();
  const std::string code(
      std::ranges::count(titles, language.code, &Title::language) > 0 ? language.code : "");
  std::erase_if(titles, [&](const Title& old) { return old.language == code; });
  if (!title.empty())
    titles.insert(std::ranges::lower_bound(titles, code, {}, &Title::language), {code, title});
}

Level Draft::blank_level(bool is_classic) {
  const auto [width, height] = is_classic ? classic::original_size : new_standard_size;
  Rows rows(height, glyph::wall + std::string(width - 2, glyph::board) + glyph::wall);
  rows.front() = rows.back() = std::string(width, glyph::wall);
  rows[2][2] = glyph::hero;
  rows[height - 3][width - 3] = glyph::exit;
  return {.setup = {.rows = rows},
          .classic = is_classic ? std::optional(ClassicDetails{}) : std::nullopt};
}

Draft::Draft(Level level) : now_{level}, saved_(std::move(level)) {
  if (now_.level.setup.needed != all_electrons_of(now_.level))
    now_.needed = now_.level.setup.needed;
}

void Draft::change_to(Version next) {
  Setup& setup = next.level.setup;
  setup.needed = next.needed.value_or(all_electrons_of(next.level));
  if (setup.rows != rows() || setup.needed != level().setup.needed ||
      footer_in(next.level) != footer_in(level())) {
    if (!next.solved && !level().solution.empty())
      next.solved = std::make_shared<const Level>(level());
    if (next.solved) take_solution(next.level, *next.solved);
  }
  if (next.level.classic) next.level.classic->footer = classic::footer_of(next.level);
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

void Draft::set_rows(Rows rows, const std::vector<PlacedPort>& ports) {
  std::vector<PlacedPort> all = this->ports();
  all.insert(all.end(), ports.begin(), ports.end());
  set_map(std::move(rows), all);
}

void Draft::set_map(Rows rows, const std::vector<PlacedPort>& ports) {
  Version next = now_;
  if (next.level.classic) {
    classic::Footer& footer = next.level.classic->footer;
    if (const auto records = records_for(ports, rows);
        records != classic::ports_in_use(footer, rows) || ports.size() > records.size())
      footer.set_ports(records);
  }
  next.level.setup.rows = std::move(rows);
  change_to(std::move(next));
}

classic::Switches Draft::switches() const { return footer_in(level()).switches(); }

void Draft::set_switches(classic::Switches switches) {
  Version next = now_;
  if (next.level.classic) next.level.classic->footer.set_switches(switches);
  change_to(std::move(next));
}

std::vector<PlacedPort> Draft::ports() const {
  const int width = size_of(rows()).width;
  std::vector<PlacedPort> ports;
  for (const auto& [cell, switches] : classic::ports_in_use(footer_in(level()), rows()))
    ports.push_back({{cell % width, cell / width}, switches});
  return ports;
}

std::optional<classic::Switches> Draft::switches_at(Point cell) const {
  const std::vector<PlacedPort> all = ports();
  const auto found = std::ranges::find(all, cell, &PlacedPort::at);
  return found == all.end() ? std::nullopt : std::optional(found->switches);
}

void Draft::set_needed(std::optional<int> needed) { change_to({level(), needed, now_.solved}); }

void Draft::set_labels(const Level& labelled) {
  Version next = now_;
  next.level.setup.titles = labelled.setup.titles;
  next.level.has_verbatim_title = labelled.has_verbatim_title;
  next.level.author = labelled.author;
  change_to(std::move(next));
}

void Draft::set_solution(std::string moves) {
  Version next = now_;
  next.level.set_solution(std::move(moves));
  next.solved.reset();
  change_to(std::move(next));
}

void Draft::set_aside_broken_solution() {
  if (now_.solved) now_.level.set_solution("");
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
