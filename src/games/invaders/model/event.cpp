#include "games/invaders/model/event.h"

#include "games/invaders/rules/fighters.h"
#include "games/invaders/rules/rules.h"
#include "model/event_of.h"

// An event is one level for one player, which is played for its score.

namespace quartet::invaders {
namespace {

constexpr int event_version = 3;

struct Twist {
  Phrase name;
  Phrase task;
  std::array<std::int64_t, 2> par;  // docs/balance.md says which runs it is taken from.
  void (*change)(LevelPlan&, Tuning&);
  std::optional<Power> lasting_power;
  int lives = starting_lives;
};

// What every twist starts from. The first shots wait until the player has found the controls.
LevelPlan usual_plan() {
  using enum Species;
  return {.columns = 15,
          .rows = {watcher, jelly, wasp, wasp, grunt, grunt},
          .descent = 14,
          .march = March::glide,
          .speed = 100,
          .fire_ticks = 56,
          .weapon = Power::spread,
          .drawn_waves = 3,
          .drawn_aliens = 135,
          .warm_up_ticks = 30,
          .mercy_ticks = 6 * ticks_per_second};
}

const std::array<Twist, 8> twists{{
    {Phrase("Railgun"),
     Phrase("Every shot goes through a whole column"),
     {20'000, 29'000},
     [](LevelPlan& plan, Tuning& /*tuning*/) {
       plan.weapon = Power::rail;
       plan.march = March::weave;
       plan.drawn_waves = 6;
       plan.drawn_aliens = 270;
     },
     Power::rail},
    {Phrase("Dive bombers"),
     Phrase("They dive at you: shoot them on the way"),
     {14'000, 27'000},
     [](LevelPlan& plan, Tuning& /*tuning*/) {
       plan.fire_ticks = 150;
       plan.tactics = {Tactic::dive, Tactic::dive, Tactic::squadron};
       plan.tactic_ticks = 100;
     }},
    {Phrase("Gift shower"),
     Phrase("Drops rain down, and half are penalties"),
     {10'000, 16'000},
     [](LevelPlan& plan, Tuning& tuning) {
       plan.march = March::wave;
       tuning.drop_percent = 30;
       tuning.penalty_percent = 50;
     }},
    {Phrase("Last fighter"),
     Phrase("You have only one life"),
     {9'000, 30'000},
     [](LevelPlan& plan, Tuning& /*tuning*/) {
       plan.rows = {Species::jelly, Species::jelly, Species::wasp, Species::grunt, Species::grunt};
       plan.fire_ticks = 90;
       plan.fires_straight = true;
     },
     std::nullopt,
     1},
    {Phrase("Chain lightning"),
     Phrase("A hit jumps on to three more of its colour"),
     {77'000, 96'000},
     [](LevelPlan& plan, Tuning& /*tuning*/) {
       plan.weapon = Power::arc;
       plan.march = March::breathe;
       plan.fire_ticks = 40;
       plan.drawn_waves = 6;
       plan.drawn_aliens = 300;
     },
     Power::arc},
    {Phrase("Stampede"),
     Phrase("They hardly fire, but they come down fast"),
     {14'000, 20'000},
     [](LevelPlan& plan, Tuning& /*tuning*/) {
       plan.weapon = Power::twin_cannon;
       plan.march = March::step;
       plan.speed = 190;
       plan.fire_ticks = 240;
       plan.drawn_waves = 5;
       plan.drawn_aliens = 190;
     },
     Power::twin_cannon},
    {Phrase("Spore storm"),
     Phrase("Every jelly that you shoot lets a spore fall"),
     {6'000, 19'000},
     [](LevelPlan& plan, Tuning& /*tuning*/) {
       using enum Species;
       plan.rows = {jelly, wasp, jelly, grunt, jelly, grunt};
       plan.fire_ticks = 110;
       plan.has_spores = true;
     }},
    {Phrase("Searchlights"),
     Phrase("Watchers hunt you with beams"),
     {12'000, 28'000},
     [](LevelPlan& plan, Tuning& /*tuning*/) {
       using enum Species;
       plan.rows = {watcher, watcher, wasp, watcher, grunt, grunt};
       plan.fire_ticks = 110;
       plan.weapon = Power::drones;
       plan.tactics = {Tactic::lance};
       plan.tactic_ticks = 190;
     }},
}};

// The game is won where the tally would begin.
void win_when_cleared(State& state) {
  if (state.interlude_ticks == 0) return;
  state.interlude_ticks = 0;
  state.outcome = Outcome::won;
}

Deal<Rules> deal_of(int day) {
  const Twist& twist = twist_of(twists, day);
  // The level gives only the sky, which goes through all the places.
  const int level = 1 + (day + day / static_cast<int>(twists.size())) % level_count;
  Setup setup =
      with_version<Rules>(standard_setup(static_cast<std::uint32_t>(day), 1, level), event_version);
  setup.tuning.has_upgrades = false;
  setup.tuning.life_points = 0;
  setup.plans[level - 1] = usual_plan();
  twist.change(setup.plans[level - 1], setup.tuning);
  State start = Rules::start(setup);
  start.lives = twist.lives;
  const auto after_step = [power = twist.lasting_power](State& state, Events& /*events*/) {
    if (power) grant(state.fighters.front(), *power);
    win_when_cleared(state);
  };
  return {{day, twist.name, twist.task, twist.par}, setup, start, after_step};
}

}  // namespace

const RuleSet* event_rules() { return &EventOf<Rules, event_version, deal_of>::rules; }

}  // namespace quartet::invaders
