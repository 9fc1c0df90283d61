#pragma once

#include <memory>
#include <string>

#include "shell/game.h"

// The launcher's pictures.

namespace quartet {

struct Cabinet {
  const Game* game = nullptr;
  std::unique_ptr<AttractMode> attract_mode;
  std::string best_result;
  bool has_autosave = false;
};

/// The room alone, for the screens that open from the launcher.
void draw_arcade_room(Canvas& canvas, Ticks time);
/// A game's lit sign, 42 px high.
void draw_marquee(const Painter& painter, Rect area, const Game& game, bool lit, Ticks time);

/// A cabinet's screen in its frame, with the game playing by itself.
void draw_monitor(const Painter& painter, Rect screen, const Cabinet& cabinet);
/// Its best result.
void draw_plate(const Painter& painter, Rect plate, const Cabinet& cabinet);
/// The room, with Quartet's sign on its wall.
void draw_arcade_hall(const Painter& painter, Ticks time);

void draw_cabinet(const Painter& painter, Rect place, const Cabinet& cabinet, bool selected,
                  Ticks time);

/// The same, low enough for all the games to stand one above another.
void draw_game_card(const Painter& painter, Rect place, const Cabinet& cabinet, bool selected,
                    Ticks time);

}  // namespace quartet
