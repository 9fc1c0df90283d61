#include <algorithm>

#include "games/supaplex/field.h"
#include "games/supaplex/model/game.h"
#include "support/contract.h"

namespace quartet {

struct SupaplexSubject {
  using Rules = supaplex::Rules;
  static const Game& game() { return supaplex::game(); }
  static constexpr auto any_setup = supaplex::any_map;
  static constexpr auto any_input = supaplex::any_key;
  static constexpr int ticks = 200;
};
INSTANTIATE_TYPED_TEST_SUITE_P(Supaplex, Contract, SupaplexSubject, );

}  // namespace quartet

namespace quartet::supaplex {
namespace {

// Calls `check(before, after, events)` for each tick of random play on random maps.
void on_every_tick(const auto& check) {
  for_any_seed([&](Random& random) {
    State state = Rules::start(any_map(random));
    for (int tick = 0; tick < 300 && state.outcome == Outcome::playing; ++tick) {
      const State before = state;
      Events events;
      Rules::step(state, any_key(random), events);
      check(before, state, events);
    }
  });
}

TEST(SupaplexProperty, NothingMovesTwiceInATick) {
  on_every_tick([](const State& before, const State& after, const Events&) {
    for (int index = 0; index < after.grid.size.area(); ++index) {
      const Point at = after.grid.place_of(index);
      const Cell cell = after.grid[at];
      if (!is_heavy(cell.kind) && !is_explosive(cell.kind)) continue;
      const bool just_moved =
          is_busy(cell) && cell.timer == duration(cell.motion) && !is_turn(cell.motion);
      const Cell origin = before.grid[just_moved ? at - offset(cell.heading) : at];
      RC_ASSERT(origin.kind == cell.kind);
      if (just_moved) RC_ASSERT(origin.timer <= 1);
    }
  });
}

TEST(SupaplexProperty, NothingAppearsOrVanishesExceptByEatingOrABlast) {
  on_every_tick([](const State& before, const State& after, const Events& events) {
    for (const Kind kind : {Kind::wall, Kind::board, Kind::chip, Kind::stone, Kind::electron,
                            Kind::exit, Kind::hero, Kind::right_scissors, Kind::left_scissors}) {
      const auto gone = std::ranges::count_if(events, [&](const Event& event) {
        using enum Event::What;
        return event.kind == kind &&
               (event.what == dug || event.what == collected || event.what == destroyed);
      });
      RC_ASSERT(after.grid.count(kind) == before.grid.count(kind) - gone);
    }
    for (const Event& event : events) {
      if (event.what == Event::What::destroyed) RC_ASSERT(after.grid[event.at].kind == Kind::blast);
      if (event.what == Event::What::destroyed) RC_ASSERT(event.kind != Kind::wall);
      if (event.what == Event::What::dug || event.what == Event::What::collected)
        RC_ASSERT(after.hero == event.at);
    }
  });
}

TEST(SupaplexProperty, ATrailLastsJustAsLongAsItsOwnersMove) {
  on_every_tick([](const State&, const State& after, const Events&) {
    for (int index = 0; index < after.grid.size.area(); ++index) {
      const Point at = after.grid.place_of(index);
      const Cell trail = after.grid[at];
      if (trail.kind != Kind::trail) continue;
      const Cell owner = after.grid[next_to(at, trail.heading)];
      RC_ASSERT(owner.kind == Kind::blast || owner.timer == trail.timer);
    }
  });
}

TEST(SupaplexProperty, LookingOnlyAtWhatIsStirredChangesNothing) {
  for_any_seed([](Random& random) {
    State quick = Rules::start(any_map(random));
    State thorough = quick;
    for (int tick = 0; tick < 400; ++tick) {
      const Input input = any_key(random);
      Events quick_events;
      Events thorough_events;
      thorough.grid.timed = {};
      Rules::step(quick, input, quick_events);
      Rules::step(thorough, input, thorough_events);
      RC_ASSERT(quick == thorough && quick_events == thorough_events);
    }
  });
}

}  // namespace
}  // namespace quartet::supaplex
