#pragma once

namespace quartet::invaders {

/// How well a bot sees, thinks and steers.
struct BotProfile {
  int reaction_ticks = 0;  ///< The bot acts on what it saw this long ago.
  int thinking_ticks = 0;  ///< The time between two decisions.
  int horizon_ticks = 0;   ///< How far ahead the bot predicts enemy shots.
  int margin = 0;          ///< The distance that the bot tries to keep from a shot, in px.
  int position_error = 0;  ///< The largest random error in where it moves to, in px.
  int lead_percent = 0;    ///< How far the bot leads a moving target; 100 is exact.
  bool always_fires = false;
  bool plays_for_score = false;  ///< Picks targets for the chain and its bonuses.
};

}  // namespace quartet::invaders
