#pragma once

#include "games/quantum/bots/bot.h"
#include "games/quantum/view/scene.h"
#include "run/bot_run.h"
#include "shell/game.h"

namespace quartet::quantum {

/// The expert flies an endless race: on the launcher's cabinet, and behind the menu.
class DemoRace : public AttractMode {
 public:
  DemoRace();

  void tick() override;
  void draw(Canvas& canvas, Rect screen) const override;

 private:
  BotRun<Rules> run_;
  Scene scene_;
};

}  // namespace quartet::quantum
