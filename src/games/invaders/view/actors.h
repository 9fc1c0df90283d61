#pragma once

#include "games/invaders/rules/state.h"
#include "gfx/canvas.h"
#include "ui/painter.h"

namespace quartet::invaders {

// Draws the objects in the state. `origin` is the field's top left, including any screen shake.

/// `level_ticks` is the time since the level began. A swarm that does not fly in warps in during
/// the first few ticks.
void draw_aliens(const Painter& painter, Point origin, const State& state, Ticks level_ticks);
void draw_fighters(const Painter& painter, Point origin, const State& state);
void draw_prizes(const Painter& painter, Point origin, const State& state, const Font& font);
/// Rings each mine and snare in the colour of the player who can hit it.
void draw_team_threats(const Painter& painter, Point origin, const State& state, const Font& font);

/// How far the swarm is above the line on which it lands, in px.
int height_of_swarm(const State& state);
/// From this height on, the view and the sound warn of a landing.
inline constexpr int menacing_height = 80;
void draw_landing_line(Canvas& canvas, Point origin, const State& state);

}  // namespace quartet::invaders
