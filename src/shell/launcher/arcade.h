#pragma once

#include <memory>
#include <string>
#include <vector>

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

/// Draws the room, as a backdrop for the launcher and the screens that open from it.
void draw_arcade_room(Canvas& canvas, Ticks time);
inline constexpr int marquee_height = 42;
/// A game's lit sign.
void draw_marquee(const Painter& painter, Rect area, const Frontend& frontend, bool lit,
                  Ticks time);

/// A cabinet's screen in its frame, showing the game's attract mode.
void draw_monitor(const Painter& painter, Rect screen, const Cabinet& cabinet);
/// The plate that shows the game's best result.
void draw_plate(const Painter& painter, Rect plate, const Cabinet& cabinet);

void draw_cabinet(const Painter& painter, Rect place, const Cabinet& cabinet, bool selected,
                  Ticks time);

}  // namespace quartet
