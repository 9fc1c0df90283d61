#pragma once

#include <deque>
#include <string>

#include "ui/painter.h"

namespace quartet {

struct Notice {
  std::string text;
  std::string cause;     ///< Or other details. News that has them stays up longer.
  bool is_good = false;  ///< Without details it always is.
  /// It refuses a file that the player chose, so it gives way sooner to short news.
  bool is_refusal = false;

  bool operator==(const Notice&) const = default;
};

/// Short messages, shown one after another over whatever is on screen.
class Notices {
 public:
  void post(Notice notice);
  /// Null if there is none.
  const Notice* showing() const { return queue_.empty() ? nullptr : &queue_.front(); }

  void tick();
  void draw(const Painter& painter) const;

 private:
  std::deque<Notice> queue_;
  int shown_ticks_ = 0;
};

}  // namespace quartet
