#pragma once

#include <chrono>

namespace quartet {

/// When to start the frames of a screen that is drawn once for each frame of the display.
class FrameSchedule {
 public:
  using Time = std::chrono::steady_clock::time_point;

  /// `has_vsync` means that showing a picture waits for the display.
  explicit FrameSchedule(bool has_vsync) : has_vsync_(has_vsync) {}

  /// When the next frame is due, given that this one began at `start`.
  Time next_after(Time start, std::chrono::microseconds display_period) {
    // The display's rate is known only to a whole hertz. With vsync the schedule runs a little
    // fast, so that the display sets the pace. It is still needed, as drivers may ignore vsync.
    constexpr int vsync_period_percent = 98;
    const auto period = has_vsync_ ? display_period * vsync_period_percent / 100 : display_period;
    // A sleep always overruns, so the period counts from when this frame was due. After a stall it
    // counts from the start instead, as frames that were missed are not worth making up.
    const bool is_on_schedule = due_ <= start && start < due_ + period;
    due_ = (is_on_schedule ? due_ : start) + period;
    return due_;
  }

 private:
  bool has_vsync_;
  Time due_;
};

}  // namespace quartet
