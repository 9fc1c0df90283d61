#include "games/quantum/screens/demo_race.h"

namespace quartet::quantum {

namespace {

// The demo starts among the obstacles, past the runway.
State opening_of(std::uint32_t seed) {
  constexpr int first_chunk = runway_chunks + 1;
  State state = Rules::start(with_version<Rules>({seed, Mode::endless}));
  state.ship.x = start_of(first_chunk);
  state.ship.y = from_px(state.course().clearing_at(first_chunk).y);
  state.farthest_x = state.ship.x;
  state.awaits_pilot = false;
  return state;
}

// Nothing is at stake, so the expert plans less often than it would in a race.
Pilot<Rules> demo_pilot(std::uint32_t seed) {
  BotProfile profile = profile_of(Skill::expert);
  profile.thinking_ticks *= 3;
  return make_bot(profile, seed);
}

}  // namespace

DemoRace::DemoRace() : run_(opening_of, demo_pilot) {}

void DemoRace::tick() {
  const Events events = run_.step();
  scene_.react(events, run_.state());
  scene_.tick();
  if (!run_.over()) return;
  run_.start_next();
  scene_ = FlightView(FlightView::Words::hidden);
}

void DemoRace::draw(Canvas& canvas, Rect screen, bool is_upright) const {
  static const Translator english(languages.front());
  scene_.draw({canvas, english},
              {.field = Field::in(screen, is_upright, field_height), .area = screen}, run_.state(),
              world_of(run_.state()));
}

}  // namespace quartet::quantum
