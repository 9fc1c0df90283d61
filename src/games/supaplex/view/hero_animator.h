#pragma once

#include <optional>

#include "games/supaplex/view/objects.h"

namespace quartet::supaplex {

/// Animates the hero. It remembers what the state does not: what he is eating, or what he ran into.
class HeroAnimator {
 public:
  void react(const Event& event);
  void tick() { ++ticks_since_event_; }
  void draw(const Scene& scene, const State& state) const;

 private:
  void draw_eaten_cell(const Scene& scene, const Cell& hero) const;
  void draw_victory(const Scene& scene) const;
  const Sprite& pose(const Scene& scene, const State& state) const;
  bool is_straining() const;

  Event last_event_;  // The last thing that the hero did.
  Ticks ticks_since_event_ = 0;
};

}  // namespace quartet::supaplex
