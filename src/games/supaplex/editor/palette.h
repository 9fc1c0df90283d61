#pragma once

#include <optional>
#include <vector>

#include "core/ticks.h"
#include "games/supaplex/editor/tools.h"
#include "ui/painter.h"

namespace quartet::supaplex {

Phrase name_of_brush(Brush brush, bool is_classic);
void draw_brush(const Painter& painter, Rect place, Brush brush, bool is_classic, bool is_chosen,
                Ticks time);

/// The editor's grid of objects.
class Palette {
 public:
  explicit Palette(bool is_classic);

  /// `area` includes the caption.
  void move_to(Rect area);
  const std::vector<Rect>& places() const { return places_; }
  const std::vector<Brush>& brushes() const { return brushes_; }
  /// The brush at that point of the stage, if there is one.
  std::optional<Brush> brush_at(Point at) const;
  /// The brush `step` places on from this one.
  Brush step_from(Brush brush, int step) const;

  /// The caption names the brush under `pointer`, or else the chosen one.
  void draw(const Painter& painter, Brush chosen, Point pointer, Ticks time) const;

 private:
  bool is_classic_;
  std::vector<Brush> brushes_;
  Rect caption_;
  std::vector<Rect> places_;
};

}  // namespace quartet::supaplex
