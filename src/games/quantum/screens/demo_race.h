#pragma once

#include "games/quantum/bots/bot.h"
#include "games/quantum/view/flight_view.h"
#include "run/bot_run.h"
#include "shell/common/frontend.h"

namespace quartet::quantum {

/// The expert bot flies an endless race: in the launcher's attract mode, and behind the main menu.
/// On a screen that is taller than it is wide, it flies upwards.
class DemoRace : public AttractMode {
 public:
  DemoRace();

  void tick() override;
  void draw(Canvas& canvas, Rect screen) const override {
    draw(canvas, screen, screen.height > screen.width);
  }
  void draw(Canvas& canvas, Rect screen, bool is_upright) const;

 private:
  BotRun<Rules> run_;
  FlightView scene_{FlightView::Words::hidden};
};

}  // namespace quartet::quantum
