#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "shell/common/frontend.h"

namespace quartet {

/// A run with no window, played by a script or a bot: `quartet sim`, and `simulate()` in the page.
class HeadlessRun {
 public:
  /// What is kept besides the state. Each slows the run down.
  struct Keep {
    bool inputs = false;   ///< Needed for `run().replay()`.
    bool effects = false;  ///< For `draw`, which otherwise shows no particles.
  };

  static Result<HeadlessRun> start(const Game& game, const SetupOptions& setup,
                                   const PilotOptions& pilot, Keep keep);

  const Run& run() const { return run_; }
  /// Plays one tick of the pilot's input. Returns false, and does nothing, once that has run out.
  bool step();
  /// Plays one tick in which nothing is pressed.
  void idle() { play(no_input); }

  /// One line of JSON: the fields that all games have, and then the game's own.
  std::string summary() const;
  /// Draws the present frame as the play screen would.
  void draw(const Painter& painter) const;

 private:
  HeadlessRun(const Game& game, std::uint32_t seed, Run run, InputSource pilot, Keep keep);
  void play(InputCode input);

  const Game* game_;
  std::uint32_t seed_;
  Run run_;
  InputSource pilot_;
  std::unique_ptr<GameView> view_;  // Null unless the effects are kept.
  std::unique_ptr<Mixer> muted_ = std::make_unique<Mixer>();
};

}  // namespace quartet
