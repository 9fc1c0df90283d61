#pragma once

#include <string>
#include <vector>

#include "ui/painter.h"

namespace quartet {

struct Notice {
  std::string text;
  std::string cause;     ///< The cause or other details. A notice with details stays up longer.
  bool is_good = false;  ///< Shown as good news. A notice without details always is.

  bool operator==(const Notice&) const = default;
};

/// Short messages over whatever is on screen. Each is shown at once, below any that is still up.
/// They go where they cover the least.
class Notices {
 public:
  void post(Notice notice);
  /// Drops the notices that have been up for long enough to be read. Call it on a press.
  void drop_read_ones();
  /// Drops the good news that has been on show. Call it as play begins.
  void drop_good_news();
  /// The newest notice that is up. Returns null if there is none.
  const Notice* showing() const { return shown_.empty() ? nullptr : &shown_.back().notice; }
  /// How many notices there have been.
  int posted() const { return posted_; }

  /// During play a notice is in the small font, and goes sooner.
  void tick(bool during_play);
  /// `drawn` and `targets` say what is on the screen under the notices.
  void draw(const Painter& painter, bool during_play, const std::vector<DrawnText>& drawn,
            const std::vector<Rect>& targets) const;

 private:
  struct Shown {
    Notice notice;
    int age_ticks = 0;
  };

  std::vector<Shown> shown_;  // Oldest first.
  int posted_ = 0;
  mutable int top_ =
      0;  // Where they were last drawn. They stay there unless another place is better.
};

}  // namespace quartet
