#include "games/quantum/view/causes.h"

#include <algorithm>

namespace quartet::quantum {

std::optional<Phrase> cause_of_crash(const Events& events) {
  const auto found = std::ranges::find(events, Event::What::crashed, &Event::what);
  if (found == events.end()) return std::nullopt;
  if (found->crash.how == Crash::How::caught) return Phrase("Caught by the collapse");
  if (found->crash.how == Crash::How::jumped_into) return Phrase("Jumped into an obstacle");
  switch (found->crash.obstacle_kind) {
    case ObstacleKind::plain: break;
    case ObstacleKind::slit: return Phrase("Hit the side of a slit");
    case ObstacleKind::atom: return Phrase("Hit an atom");
    case ObstacleKind::particle: return Phrase("Hit a blinking particle");
    case ObstacleKind::wave: return Phrase("Hit a moving obstacle");
    case ObstacleKind::rotor: return Phrase("Hit a rotor");
  }
  return Phrase("Flew into an obstacle");
}

}  // namespace quartet::quantum
