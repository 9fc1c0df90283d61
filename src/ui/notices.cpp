#include "ui/notices.h"

#include <algorithm>

#include "core/ticks.h"
#include "ui/decor.h"

namespace quartet {
namespace {

constexpr int most_detailed_notices = 2;

int lifetime_of(const Notice& notice, bool during_play) {
  if (notice.cause.empty()) return 2 * ticks_per_second;
  return (during_play ? 3 : 7) * ticks_per_second;
}

Color color_of(const Notice& notice) {
  return notice.is_good || notice.cause.empty() ? style::good : style::bad;
}

// Each `draw_` function below draws a notice from `top` down, and returns its bottom.

int draw_thin_notice(const Painter& painter, const Notice& notice, int top) {
  constexpr int padding = 4;
  const Font& font = Font::small();
  const int room = painter.shown.width - 2 * padding;
  const int width = std::min(text_width(notice.text, font), room);
  const int height = paragraph_height(notice.text, font, width);
  // The cause is shown only if it fits on the same line.
  int cause_width = notice.cause.empty() ? 0 : text_width(notice.cause, font) + 2 * padding;
  if (width + cause_width > room) cause_width = 0;
  const Rect box =
      stage.strip(top, height + 2).middle({width + cause_width + 2 * padding, height + 2});
  const Rect line = box.inset(padding, 1);
  painter.canvas.tint(box, ink::black, 90);
  painter.paragraph({line.x, line.y, width, height}, notice.text,
                    {.font = font, .color = color_of(notice)});
  if (cause_width > 0) painter.text(line, notice.cause, {.font = font, .align = Align::right});
  return box.bottom();
}

int draw_short_notice(const Painter& painter, const Notice& notice, int top) {
  const Font& font = font_to_fit(notice.text, painter.shown.width - 16);
  const Rect box =
      stage.strip(top + 2, 28)
          .middle({std::min(text_width(notice.text, font) + 32, painter.shown.width), 28});
  draw_panel(painter, box);
  painter.text(box, notice.text, {.font = font, .color = color_of(notice)});
  return box.bottom();
}

int draw_detailed_notice(const Painter& painter, const Notice& notice, int top) {
  constexpr int padding = 8;
  const bool narrow = painter.is_narrow();
  const Rect span = narrow ? narrow_stage : stage.inset(2 * style::margin, 0);
  const int width = span.width - 2 * padding;
  const Font& font = narrow ? Font::small() : Font::normal();
  const int text_height = paragraph_height(notice.text, font, width) + 4;
  const int cause_height =
      std::min(paragraph_height(notice.cause, Font::small(), width), narrow ? 60 : 24);
  const Rect box = span.strip(top, text_height + cause_height + 2 * padding);
  const Rect inner = box.inset(padding);
  draw_panel(painter, box);
  painter.paragraph(inner.strip(0, text_height), notice.text,
                    {.font = font, .color = color_of(notice)});
  painter.paragraph(inner.strip(text_height, cause_height), notice.cause, {.font = Font::small()});
  return box.bottom();
}

}  // namespace

// Short news goes out of date, so the next notice replaces it. A warning is never cut short.
void Notices::post(Notice notice) {
  std::erase_if(shown_, [&](const Shown& each) {
    return each.notice.cause.empty() || each.notice == notice;
  });
  if (!notice.cause.empty() && std::ssize(shown_) == most_detailed_notices)
    shown_.erase(shown_.begin());
  shown_.push_back({std::move(notice)});
}

void Notices::drop_read_ones() {
  std::erase_if(shown_, [](const Shown& each) { return each.age_ticks >= 2 * ticks_per_second; });
}

void Notices::tick(bool during_play) {
  for (Shown& each : shown_) ++each.age_ticks;
  std::erase_if(shown_, [&](const Shown& each) {
    return each.age_ticks >= lifetime_of(each.notice, during_play);
  });
}

void Notices::draw(const Painter& painter, bool during_play) const {
  const int gap = during_play ? 0 : 4;
  int bottom = 0;
  for (const Shown& each : shown_) {
    const auto draw_panel_notice =
        each.notice.cause.empty() ? draw_short_notice : draw_detailed_notice;
    bottom =
        (during_play ? draw_thin_notice : draw_panel_notice)(painter, each.notice, bottom + gap);
  }
}

}  // namespace quartet
