#include "games/quantum/demo_race.h"

namespace quartet::quantum {

namespace {

// The demo starts among the obstacles, past the empty stretch at the start line.
State opening_of(std::uint32_t seed) {
  constexpr int first_chunk = 2;
  State state = Rules::start(with_version<Rules>({seed, Mode::endless}));
  state.ship.x = start_of(first_chunk);
  state.ship.y = from_px(clearing_of(seed, first_chunk).y);
  return state;
}

}  // namespace

DemoRace::DemoRace()
    : run_(opening_of,
           [](std::uint32_t seed) { return make_bot(profile_of(Skill::expert), seed); }) {}

void DemoRace::tick() {
  Events events = run_.step();
  // The demo has no translator for the player's language, so it skips the captions that name
  // bonuses.
  std::erase_if(events, [](const Event& event) { return event.what == Event::What::took_bonus; });
  scene_.react(events, run_.state());
  scene_.tick();
  if (!run_.over()) return;
  run_.start_next();
  scene_ = {};
}

void DemoRace::draw(Canvas& canvas, Rect screen) const {
  static const Translator english(languages.front());
  scene_.draw({canvas, english}, screen, run_.state(), world_of(run_.state()));
}

}  // namespace quartet::quantum
