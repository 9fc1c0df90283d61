#include "hosts/sdl/frame_schedule.h"

#include <chrono>
#include <utility>

#include "support/checks.h"

namespace quartet {
namespace {

using namespace std::chrono_literals;

// A main loop on a pretended clock. Drawing takes 2 ms, and every sleep overruns by up to 1 ms.
struct PacedLoop {
  FrameSchedule schedule;
  int reported_rate = 0;  // Hz
  double vsync_rate = 0;  // Hz. At 0, showing a picture never waits.
  std::chrono::nanoseconds now = 1h;
  Random random{1};

  void run_frame() {
    const FrameSchedule::Time start(now);
    now += 2ms;
    if (vsync_rate > 0) {
      const std::chrono::nanoseconds refresh(static_cast<int>(1e9 / vsync_rate));
      now += refresh - now % refresh;
    }
    const auto due = schedule.next_after(start, 1'000'000us / reported_rate).time_since_epoch();
    if (due > now) now = due + 1us * random.below(1000);
  }

  int frames_in(std::chrono::nanoseconds time) {
    int frames = 0;
    for (const auto end = now + time; now < end; ++frames) run_frame();
    return frames;
  }
};

TEST(FrameSchedule, KeepsToTheDisplaysRateThoughEverySleepOverruns) {
  for (const int rate : {60, 120, 144})
    EXPECT_NEAR((PacedLoop{FrameSchedule(false), rate}.frames_in(60s)), 60 * rate, 1);
}

TEST(FrameSchedule, WithVsyncMissesNoFrameOfADisplayWhoseRateWasRounded) {
  for (const auto& [reported, real] :
       {std::pair{59, 59.94}, {119, 119.88}, {120, 119.88}, {143, 143.98}, {144, 144.0}})
    EXPECT_NEAR((PacedLoop{FrameSchedule(true), reported, real}.frames_in(60s)), 60 * real, 2);
}

TEST(FrameSchedule, DoesNotRunAwayWhereTheDriverIgnoresVsync) {
  EXPECT_NEAR((PacedLoop{FrameSchedule(true), 144}.frames_in(1s)), 144, 4);
}

TEST(FrameSchedule, DoesNotMakeUpTheFramesOfAStall) {
  PacedLoop loop{FrameSchedule(false), 120};
  loop.frames_in(1s);
  loop.now += 500ms;
  EXPECT_NEAR(loop.frames_in(100ms), 12, 1);
}

}  // namespace
}  // namespace quartet
