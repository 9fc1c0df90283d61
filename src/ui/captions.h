#pragma once

#include <string>
#include <variant>
#include <vector>

#include "ui/painter.h"

namespace quartet {

/// Words and scores that float up from where something happened.
class Captions {
 public:
  using Words = std::variant<std::string, Phrase>;

  void emit(Words words, Point centre, Color color, int life_ticks = 36);
  /// Emits a phrase in the small font. `emit` uses that font only for scores.
  void emit_small(Phrase phrase, Point centre, Color color, int life_ticks);
  void tick();
  /// Keeps every caption inside `window`, so that none is cut off. A caption that would lie on
  /// an older one moves off it, or is left out if there is no room near by. `is_large` is for a
  /// canvas of fine pixels, on which only the heading font can be read.
  void draw(const Painter& painter, Point origin, Rect window, bool is_large = false) const;

 private:
  struct Caption {
    Words words;
    Point centre;
    Color color;
    int life_ticks = 0;
    bool is_small = false;
    int age_ticks = 0;
  };

  void add(Caption caption);

  std::vector<Caption> captions_;
};

}  // namespace quartet
