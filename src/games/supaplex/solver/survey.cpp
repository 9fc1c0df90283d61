#include "games/supaplex/solver/survey.h"

#include <algorithm>
#include <bit>

namespace quartet::supaplex {
namespace {

// The trouble that each kind of obstacle gives.
constexpr int push_trouble = 1;
constexpr int loose_trouble = 2;   // The hero can dig under the stone.
constexpr int climb_trouble = 3;   // Gravity pulls the hero away.
constexpr int remote_trouble = 4;  // The stone would fall, but the hero cannot get under it.
constexpr int stuck_trouble = 8;
constexpr int blast_trouble = 14;
constexpr int most_trouble = 400;  // A way with more is not worth following.

// What the flood does at a cell: it passes over it, goes on through it, or leaves it for later.
constexpr std::uint8_t no_access = 0;
constexpr std::uint8_t free_access = 1;
constexpr std::uint8_t slow_access = 2;

constexpr std::uint8_t access_to(Ground ground, Ground above, Taste::Shuns shuns) {
  if (ground == Ground::wall) return no_access;
  const bool is_shunned = shuns == Taste::Shuns::undermining
                              ? is_edible(ground) && can_fall(above)
                              : shuns == Taste::Shuns::digging && ground == Ground::board;
  return is_walkable(ground) && !is_shunned ? free_access : slow_access;
}

// By what is shunned, by the ground above, and by the ground itself.
constexpr auto access_tables = [] {
  std::array<std::array<std::array<std::uint8_t, ground_count>, ground_count>, 3> tables{};
  for (int shuns = 0; shuns < std::ssize(tables); ++shuns) {
    for (int above = 0; above < ground_count; ++above) {
      for (int ground = 0; ground < ground_count; ++ground) {
        tables[shuns][above][ground] =
            access_to(static_cast<Ground>(ground), static_cast<Ground>(above),
                      static_cast<Taste::Shuns>(shuns));
      }
    }
  }
  return tables;
}();

}  // namespace

// Dijkstra's algorithm, with a queue for each amount of trouble.
void Survey::look_at(const Terrain& terrain, const Taste& taste) {
  terrain_ = terrain;
  begin(taste);
  for (int trouble = 0; trouble < most_trouble; ++trouble) {
    while (!postponed_[trouble % trouble_range].empty()) {
      enter_postponed(trouble);
      flood(trouble);
    }
    if (trouble == 0) walkable_count_ = reached_.size();
    if (std::ssize(electrons_) >= terrain_.missing && !exits_.empty()) break;
    // These come last, because their trouble depends on where else the hero can get.
    for (const Step step : obstacles_) postpone(step, trouble);
    obstacles_.clear();
  }
  count_trouble();
}

void Survey::begin(const Taste& taste) {
  const int size = terrain_.size();
  directions_ = taste.directions;
  ways_.assign(size, {});
  access_.resize(size);
  const auto& table = access_tables[static_cast<int>(taste.shuns)];
  std::transform(terrain_.cells.begin() + terrain_.width, terrain_.cells.end(),
                 terrain_.cells.begin(), access_.begin() + terrain_.width,
                 [&](Ground ground, Ground above) {
                   return table[static_cast<int>(above)][static_cast<int>(ground)];
                 });
  free_steps_.resize(size + 1);
  slow_steps_.resize(all_directions.size() * size);
  for (auto* list : {&reached_, &electrons_, &exits_, &approaches_}) list->clear();
  for (auto& entrances : postponed_) entrances.clear();
  obstacles_.clear();
  flooded_count_ = 0;
  postponed_[0].push_back({Step::into(terrain_.hero, Direction::up), terrain_.hero});
}

void Survey::enter_postponed(int trouble) {
  std::vector<Entrance>& entrances = postponed_[trouble % trouble_range];
  for (const auto& [step, from] : entrances) {
    const int cell = step.cell();
    if (ways_[cell].trouble != unreached) continue;
    ways_[cell] = {trouble, from, step.way()};
    access_[cell] = no_access;
    (terrain_[cell] == Ground::exit ? exits_ : reached_).push_back(cell);
  }
  entrances.clear();
}

// A breadth-first search from the cells that have just been entered. This is the solver's hottest
// loop, so it writes each step to both lists and keeps it by counting, without a branch.
void Survey::flood(int trouble) {
  std::uint8_t* const access = access_.data();
  Step* free_end = free_steps_.data();
  Step* slow_end = slow_steps_.data();
  std::array<int, 4> offsets{};
  std::ranges::transform(directions_, offsets.begin(),
                         [&](Direction way) { return terrain_.next_to(0, way); });
  for (const Step* next = free_end; flooded_count_ < reached_.size(); ++flooded_count_) {
    const int cell = reached_[flooded_count_];
    if (terrain_[cell] == Ground::electron) electrons_.push_back(cell);
    const bool is_pulled = is_pulled_down(cell);
    for (int side = 0; side < 4; ++side) {
      const int beside = cell + offsets[side];
      const int kind = is_pulled && access[beside] != no_access ? slow_access : access[beside];
      if (!is_pulled) access[beside] &= slow_access;
      *free_end = *slow_end = Step::into(beside, directions_[side]);
      free_end += kind & free_access;
      slow_end += kind / slow_access;
    }
    if (next == free_end) continue;
    const Step step = *next++;
    ways_[step.cell()] = {trouble, origin_of(step), step.way()};
    reached_.push_back(step.cell());
  }
  sort_out(std::span(slow_steps_.data(), slow_end), trouble);
}

void Survey::sort_out(std::span<const Step> steps, int trouble) {
  for (const Step step : steps) {
    if (is_obstacle(terrain_[step.cell()])) {
      obstacles_.push_back(step);
    } else {
      postpone(step, trouble);
    }
  }
}

void Survey::postpone(Step step, int trouble) {
  const Direction way = step.way();
  int cell = step.cell();
  const int from = origin_of(step);
  if (is_port_towards(terrain_[cell], way)) {
    cell = terrain_.next_to(cell, way);
    if (terrain_[cell] > Ground::hero) trouble += push_trouble;
  }
  if (access_[cell] == no_access) return;
  trouble += trouble_of_entering(cell, way);
  if (way != Direction::down && terrain_[cell] != Ground::board && is_pulled_down(from))
    trouble += climb_trouble;
  postponed_[trouble % trouble_range].push_back({Step::into(cell, way), from});
}

bool Survey::is_pulled_down(int cell) const {
  const int under = terrain_.below(cell);
  return terrain_.has_gravity && (terrain_[under] <= Ground::hero || ways_[cell].from == under) &&
         !is_port_towards(terrain_[terrain_.above(cell)], Direction::up);
}

int Survey::trouble_of_entering(int cell, Direction way) const {
  const Ground ground = terrain_[cell];
  if (is_walkable(ground) || ground == Ground::exit) return 0;
  if (!is_pushable(ground)) return blast_trouble;
  if (terrain_.gives_way(cell, way)) return push_trouble;

  int support = cell;
  while (terrain_[support] == Ground::stone || terrain_[support] == Ground::orange_disk)
    support = terrain_.below(support);
  if (terrain_.has_frozen_stones || !is_walkable(terrain_[support])) return stuck_trouble;
  const bool is_loose = terrain_[support] <= Ground::hero || ways_[support].trouble != unreached;
  return is_loose ? loose_trouble : remote_trouble;
}

void Survey::count_trouble() {
  const int found = std::min(terrain_.missing, static_cast<int>(electrons_.size()));
  const auto needed = std::span(electrons_).first(found);
  const auto count_way_to = [&](int cell) {
    for (; ways_[cell].trouble > 0 && !ways_[cell].is_counted; cell = ways_[cell].from) {
      Way& way = ways_[cell];
      way.is_counted = true;
      trouble_ += way.trouble - ways_[way.from].trouble;
      if (can_walk_to(way.from)) approaches_.push_back(way.from);
    }
  };
  // An obstacle is a little worse if many electrons lie behind it.
  const auto hidden = std::ranges::count_if(needed, [&](int cell) { return !can_walk_to(cell); });
  trouble_ =
      terrain_.missing - found + static_cast<int>(std::bit_width(static_cast<unsigned>(hidden)));
  std::ranges::for_each(needed, count_way_to);
  if (!exits_.empty()) count_way_to(exits_.front());
}

HeroActions Survey::way_to(int cell) const {
  HeroActions steps;
  for (; cell != terrain_.hero; cell = ways_[cell].from) {
    const Way& way = ways_[cell];
    if (way.trouble - ways_[way.from].trouble > push_trouble) {
      steps.clear();
    } else {
      steps.push_back(towards(way.last_step));
    }
  }
  std::ranges::reverse(steps);
  return steps;
}

}  // namespace quartet::supaplex
