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

/// Draws the room without its sign, as a backdrop for screens that open from the launcher.
void draw_arcade_room(Canvas& canvas, Ticks time);
/// A game's lit sign, 42 px high.
void draw_marquee(const Painter& painter, Rect area, const Frontend& frontend, bool lit,
                  Ticks time);

/// A cabinet's screen in its frame, showing the game's attract mode.
void draw_monitor(const Painter& painter, Rect screen, const Cabinet& cabinet);
/// The plate that shows the game's best result.
void draw_plate(const Painter& painter, Rect plate, const Cabinet& cabinet);
/// The room, with Quartet's sign on its wall.
void draw_arcade_hall(const Painter& painter, Ticks time);

void draw_cabinet(const Painter& painter, Rect place, const Cabinet& cabinet, bool selected,
                  Ticks time);

/// A compact form of the cabinet, low enough for all the games to be stacked in a narrow window.
void draw_game_card(const Painter& painter, Rect place, const Cabinet& cabinet, bool selected,
                    Ticks time);

}  // namespace quartet
