#include "ui/notices.h"

#include <algorithm>

#include "core/ticks.h"
#include "ui/decor.h"

namespace quartet {

void Notices::post(Notice notice) {
  // Good news is only of the moment, so it gives way to whatever comes next.
  if (!queue_.empty() && queue_.front().cause.empty()) shown_ticks_ = 0;
  std::erase_if(queue_, [](const Notice& queued) { return queued.cause.empty(); });
  if (std::ranges::count(queue_, notice) == 0) queue_.push_back(std::move(notice));
}

void Notices::tick() {
  if (queue_.empty()) return;
  const int seconds = queue_.front().cause.empty() ? 2 : 7;
  if (++shown_ticks_ < seconds * ticks_per_second) return;
  queue_.pop_front();
  shown_ticks_ = 0;
}

void Notices::draw(const Painter& painter) const {
  if (queue_.empty()) return;
  const auto& [text, cause] = queue_.front();
  if (cause.empty()) {
    const Rect box = theme::header.middle({text_width(text, Font::normal()) + 32, 28});
    draw_panel(painter.canvas, box);
    painter.text(box, text, {.color = theme::good});
    return;
  }
  const Rect box = stage.strip(6, 58).inset(2 * theme::margin, 0);
  draw_panel(painter.canvas, box);
  painter.text(box.strip(6, 18).inset(8, 0), text, {.color = theme::bad});
  painter.paragraph(box.strip(27, 24).inset(8, 0), cause, {.font = Font::small()});
}

}  // namespace quartet
