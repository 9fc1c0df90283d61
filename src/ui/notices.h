#pragma once

#include <deque>
#include <string>

#include "ui/painter.h"

namespace quartet {

struct Notice {
  std::string text;
  std::string cause;     ///< The cause or other details. A notice with details stays up longer.
  bool is_good = false;  ///< Shown as good news. A notice without details always is.
  /// Set if the notice rejects a file that the player chose. Such a notice ends early when a notice
  /// without details is waiting.
  bool is_refusal = false;

  bool operator==(const Notice&) const = default;
};

/// Short messages, shown one after another over whatever is on screen.
class Notices {
 public:
  void post(Notice notice);
  /// Returns null if no notice is showing.
  const Notice* showing() const { return queue_.empty() ? nullptr : &queue_.front(); }

  void tick();
  void draw(const Painter& painter) const;

 private:
  std::deque<Notice> queue_;
  int shown_ticks_ = 0;
};

}  // namespace quartet
