#pragma once

#include <span>

#include "games/invaders/rules/state.h"
#include "gfx/sprites.h"
#include "text/translator.h"

namespace quartet::invaders {

const SpriteSheet& sprites();
const SpriteSheet& signs();

/// The sprite name and the colours of a species or a player.
struct Look {
  std::string_view sprite;
  std::span<const Color> shades;
};

Look look_of(Species species);
/// Here `sprite` is the suffix of that player's sprite names, as in "fighter_first".
Look look_of_player(int player);

enum class Pose : std::uint8_t { marching, diving, pip, tiny };
const Animation& sprite_of(Species species, Pose pose = Pose::marching);
/// A fighter's three frames: banking left, level, and banking right.
const Animation& fighter_sprite(int player);
const Animation& sprite_of(ShotKind kind);
const Sprite& icon_of(Power power);
Phrase name_of(Power power);
/// What hurt a fighter, as a short sentence.
Phrase name_of(Harm harm);
Phrase name_of(Fit fit);

Color color_of_multiplier(int multiplier);

/// Four small aliens in a row, of which the chain's kills of one kind are lit.
void draw_pips(Canvas& canvas, Point corner, const Chain& chain);
inline constexpr int pip_pitch = 10;

void draw_centred_silhouette(Canvas& canvas, const Sprite& sprite, Point centre, Color color);
/// Draws what will be an outline, once the sprite is drawn over it.
void draw_rim(Canvas& canvas, const Sprite& sprite, Point centre, Color color);

/// For high contrast: a thick white outline, set off from the sprite by a black one.
void draw_hazard_rim(Canvas& canvas, const Sprite& sprite, Point centre);

const Sprite& shell_of(Power power, Ticks time);
/// A bonus in its round bubble, or a penalty in its spiked box.
void draw_drop(Canvas& canvas, Point centre, Power power, Ticks time);

}  // namespace quartet::invaders
