#include "games/bricks/model/event.h"

#include <algorithm>

#include "games/bricks/rules/designs.h"
#include "games/bricks/rules/rules.h"
#include "model/event_of.h"

// An event is one picture, to be cleared in the fewest shots.

namespace quartet::bricks {
namespace {

constexpr int event_version = 3;
constexpr int steady_balls = 25;
constexpr int cannon_margin = 12 * units_per_px;

struct Twist {
  Phrase name;
  Phrase task;
  int level = 2;                    // Gives the blocks' numbers, and the door below the picture.
  std::array<std::int64_t, 2> par;  // docs/balance.md says which runs it is taken from.
  // Runs before the first shot, and after each.
  void (*before_shot)(State&) = [](State& /*state*/) {};
  bool hits_earn_balls = true;
};

void sink_once_more(State& state) {
  if (state.shots == 0) return;
  // The bottom row is empty, or the game would be over.
  std::ranges::rotate(state.blocks, state.blocks.end() - columns);
  ++state.sunk_rows;
  if (lowest_row(state.blocks) == rows - 1) state.outcome = Outcome::lost;
}

void mend_blocks(State& state) {
  const Blocks whole = design_of(state.seed, state.level, state.tuning).blocks;
  for (int index = state.sunk_rows * columns; index < columns * rows; ++index) {
    if (state.blocks[index] > 0) state.blocks[index] = whole[index - state.sunk_rows * columns];
  }
}

const std::array<Twist, 7> twists{{
    {Phrase("Keyhole"), Phrase("The only door is one block wide"), 5, {8, 4}},
    {Phrase("Steady supply"),
     Phrase("Every shot has 25 balls, whatever it hits"),
     3,
     {8, 4},
     [](State& state) { state.balls = steady_balls; },
     /*hits_earn_balls=*/false},
    {Phrase("Quicksand"),
     Phrase("The blocks sink two rows after each shot"),
     2,
     {5, 3},
     sink_once_more},
    {Phrase("Crossfire"),
     Phrase("You shoot from each corner in turn"),
     3,
     {7, 3},
     [](State& state) {
       state.cannon_x =
           state.shots % 2 == 0 ? cannon_margin : field_size.width * units_per_px - cannon_margin;
     }},
    {Phrase("Full cannon"),
     Phrase("You start with 200 balls, and the blocks are tough"),
     6,
     {7, 4},
     [](State& state) { state.balls = state.shots == 0 ? most_balls : state.balls; }},
    {Phrase("Mending"),
     Phrase("A block that is not broken heals after each shot"),
     3,
     {6, 3},
     mend_blocks},
    {Phrase("Lone ball"),
     Phrase("You start with one ball"),
     4,
     {8, 4},
     [](State& state) { state.balls = state.shots == 0 ? 1 : state.balls; }},
}};

bool has(const Events& events, Event::What what) {
  return std::ranges::count(events, what, &Event::what) > 0;
}

Deal<Rules> deal_of(int day) {
  const Twist& twist = twist_of(twists, day);
  const Setup setup =
      with_version<Rules>({static_cast<std::uint32_t>(day), twist.level}, event_version);
  State start = Rules::start(setup);
  twist.before_shot(start);
  const auto after_step = [&twist](State& state, Events& events) {
    if (has(events, Event::What::cleared)) {
      // The rules have dealt the next level, which an event does not have.
      state.level = twist.level;
      std::ranges::fill(state.blocks, 0);
      state.outcome = Outcome::won;
    } else if (has(events, Event::What::lowered) && state.outcome == Outcome::playing) {
      twist.before_shot(state);
      if (state.outcome == Outcome::lost) events.push_back({Event::What::lost});
    }
  };
  return {{day, twist.name, twist.task, twist.par}, setup, start, after_step};
}

}  // namespace

const RuleSet* event_rules() { return &EventOf<Rules, event_version, deal_of>::rules; }

bool hits_earn_balls(int day) { return twist_of(twists, day).hits_earn_balls; }

}  // namespace quartet::bricks
