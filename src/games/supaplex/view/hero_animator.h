#pragma once

#include "games/supaplex/view/objects.h"

namespace quartet::supaplex {

/// Animates the hero. It remembers what a scene does not: what he has just done, or run into.
class HeroAnimator {
 public:
  void react(const Cue& cue);
  void tick() { ++ticks_since_cue_; }
  void draw(const Easel& easel, const Scene& scene) const;

 private:
  void draw_victory(const Easel& easel) const;
  const Sprite& pose(const Easel& easel, const Scene& scene) const;
  bool is_straining() const;

  Cue last_cue_;  // The last thing that the hero did.
  Ticks ticks_since_cue_ = ticks_per_second;
};

}  // namespace quartet::supaplex
