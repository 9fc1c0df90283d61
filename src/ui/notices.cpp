#include "ui/notices.h"

#include <algorithm>

#include "core/ticks.h"
#include "ui/decor.h"

namespace quartet {

void Notices::post(Notice notice) {
  // Short news is only of the moment, so it gives way to whatever comes next.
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
  const auto& [text, cause, is_good] = queue_.front();
  if (cause.empty()) {
    const Rect box = theme::header.middle({text_width(text, Font::normal()) + 32, 28});
    draw_panel(painter, box);
    painter.text(box, text, {.color = theme::good});
    return;
  }
  // Narrow, the news takes two lines and its cause up to five.
  const bool narrow = painter.is_narrow();
  const Rect box =
      narrow ? narrow_stage.strip(4, 102) : stage.strip(6, 58).inset(2 * theme::margin, 0);
  const Rect inner = box.inset(8, 7);
  const int news_height = narrow ? 28 : 20;
  draw_panel(painter, box);
  painter.paragraph(inner.strip(0, news_height), text,
                    {.font = narrow ? Font::small() : Font::normal(),
                     .color = is_good ? theme::good : theme::bad});
  painter.paragraph(inner.strip(news_height, inner.height - news_height), cause,
                    {.font = Font::small()});
}

}  // namespace quartet
