#include "games/quantum/exhibition.h"

namespace quartet::quantum {

Exhibition::Exhibition() { start(); }

// It opens among the obstacles, past the empty stretch at the start.
void Exhibition::start() {
  constexpr int first_chunk = 2;
  state_ = Rules::start({++seed_, Mode::endless});
  state_.ship.x = start_of(first_chunk);
  state_.ship.y = from_px(clearing_of(seed_, first_chunk).y);
  bot_ = make_bot(talent_of(Skill::expert), seed_);
  scene_ = {};
}

void Exhibition::tick() {
  Events events;
  Rules::step(state_, bot_(state_).value_or(Input{}), events);
  // With no translator to hand, it cannot name the bonuses.
  std::erase_if(events, [](const Event& event) { return event.what == Event::What::took_bonus; });
  scene_.react(events, state_);
  scene_.tick();
  if (state_.outcome != Outcome::playing) start();
}

void Exhibition::draw(Canvas& canvas, Rect screen) const {
  static const Translator english(languages.front());
  scene_.draw({canvas, english}, screen, state_, world_of(state_));
}

}  // namespace quartet::quantum
