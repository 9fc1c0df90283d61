#pragma once

#include <memory>
#include <string>
#include <vector>

#include <span>
#include "model/standing.h"
#include "shell/common/frontend.h"

// Drawing for the launcher, which looks like an arcade.

namespace quartet {

struct Cabinet {
  const Frontend* frontend = nullptr;
  std::unique_ptr<AttractMode> attract_mode;
  std::string best_result;
  bool has_autosave = false;
  std::vector<Standing> cups;
};

/// The part of the room that stands still.
void draw_hall(Canvas& canvas);
/// The part of the room that moves. No star is drawn in the `covered` areas.
void draw_stars(Canvas& canvas, Ticks time, std::span<const Rect> covered = {});
/// The whole room, as a backdrop for the screens that open from the launcher.
inline void draw_arcade_room(Canvas& canvas, Ticks time) {
  draw_hall(canvas);
  draw_stars(canvas, time);
}

inline constexpr int marquee_height = 42;
/// A game's lit sign.
void draw_marquee(const Painter& painter, Rect area, const Frontend& frontend, bool lit,
                  Ticks time);

/// A cabinet's screen in its frame, showing the game's attract mode.
void draw_monitor(const Painter& painter, Rect screen, const Cabinet& cabinet);
void draw_cabinet(const Painter& painter, Rect place, const Cabinet& cabinet, bool selected,
                  Ticks time);

}  // namespace quartet
