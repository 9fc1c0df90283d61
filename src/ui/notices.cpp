#include "ui/notices.h"

#include <algorithm>

#include "core/ticks.h"
#include "ui/decor.h"

namespace quartet {

void Notices::post(Notice notice) {
  // A notice without details soon goes out of date, so any new notice replaces it.
  if (!queue_.empty() && queue_.front().cause.empty()) shown_ticks_ = 0;
  std::erase_if(queue_, [](const Notice& queued) { return queued.cause.empty(); });
  if (std::ranges::count(queue_, notice) == 0) queue_.push_back(std::move(notice));
}

void Notices::tick() {
  if (queue_.empty()) return;
  const Notice& shown = queue_.front();
  const bool is_overtaken = shown.is_refusal && queue_.back().cause.empty();
  const int seconds = shown.cause.empty() || is_overtaken ? 2 : 7;
  if (++shown_ticks_ < seconds * ticks_per_second) return;
  queue_.pop_front();
  shown_ticks_ = 0;
}

void Notices::draw(const Painter& painter) const {
  if (queue_.empty()) return;
  const auto& [text, cause, is_good, is_refusal] = queue_.front();
  if (cause.empty()) {
    const Font& font = font_to_fit(text, painter.shown.width - 16);
    const Rect box =
        style::header.middle({std::min(text_width(text, font) + 32, painter.shown.width), 28});
    draw_panel(painter, box);
    painter.text(box, text, {.font = font, .color = style::good});
    return;
  }
  constexpr int padding = 8;
  const bool narrow = painter.is_narrow();
  const Rect span = narrow ? narrow_stage : stage.inset(2 * style::margin, 0);
  const int width = span.width - 2 * padding;
  const Font& font = narrow ? Font::small() : Font::normal();
  const int text_height = paragraph_height(text, font, width) + 4;
  const int cause_height =
      std::min(paragraph_height(cause, Font::small(), width), narrow ? 60 : 24);
  const Rect box = span.strip(4, text_height + cause_height + 2 * padding);
  const Rect inner = box.inset(padding);
  draw_panel(painter, box);
  painter.paragraph(inner.strip(0, text_height), text,
                    {.font = font, .color = is_good ? style::good : style::bad});
  painter.paragraph(inner.strip(text_height, cause_height), cause, {.font = Font::small()});
}

}  // namespace quartet
