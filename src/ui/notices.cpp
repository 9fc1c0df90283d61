#include "ui/notices.h"

#include <algorithm>
#include <tuple>

#include "core/ticks.h"
#include "gfx/shapes.h"
#include "ui/decor.h"
#include "ui/layout.h"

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

constexpr Size notice_padding{8, 5};

struct NoticeShape {
  const Font* font = nullptr;  // Of the text. The cause is always small.
  int text_height = 0;
  Size size;
};

NoticeShape shape_of(const Notice& notice, int room, bool is_small) {
  constexpr int most_cause_height = 48;
  const int widest = std::min(room, 620) - 2 * notice_padding.width;
  const Font& font =
      is_small || !notice.cause.empty() ? Font::small() : font_to_fit(notice.text, widest);
  // A wide box hides a title whole, which looks better than hiding its middle.
  const int least = is_small ? 0 : 284;
  const int width = std::min(widest, std::max({least, text_width(notice.text, font),
                                               text_width(notice.cause, Font::small())}));
  const int text_height = paragraph_height(notice.text, font, width);
  const int cause_height =
      std::min(most_cause_height, paragraph_height(notice.cause, Font::small(), width));
  return {
      &font,
      text_height,
      {width + 2 * notice_padding.width, text_height + cause_height + 2 * notice_padding.height}};
}

void draw_notice(const Painter& painter, const Notice& notice, const NoticeShape& shape, Rect box) {
  const auto [text, cause] = rows_of(box.inset(notice_padding.width, notice_padding.height),
                                     {shape.text_height, the_rest});
  fill_rounded(painter.canvas, box, color_of(notice), 2);
  fill_rounded(painter.canvas, box.inset(1), ink::night[1], 1);
  painter.paragraph(text, notice.text, {*shape.font, color_of(notice)});
  painter.paragraph(cause, notice.cause, {Font::small()});
}

// How much a pixel of such a thing is missed while a notice covers it.
std::int64_t weight_of(DrawnText::Role role) {
  switch (role) {
    case DrawnText::Role::selection:
    case DrawnText::Role::more_above:
    case DrawnText::Role::more_below: return 0;
    case DrawnText::Role::field:
    case DrawnText::Role::title: return 1;
    case DrawnText::Role::hint: return 2;
    default: return 2000;
  }
}

std::int64_t cost_of(Rect box, const std::vector<DrawnText>& drawn,
                     const std::vector<Rect>& targets) {
  constexpr std::int64_t target_weight = 8;
  std::int64_t cost = 0;
  for (const DrawnText& each : drawn) {
    const Rect covered = box.overlap(each.area);
    const bool is_cut = each.role == DrawnText::Role::title && covered != each.area;
    cost += weight_of(is_cut ? DrawnText::Role::text : each.role) * covered.size().area();
  }
  for (const Rect target : targets) cost += target_weight * box.overlap(target).size().area();
  return cost;
}

}  // namespace

// Short news goes out of date, so the next notice replaces it. A warning is never cut short.
void Notices::post(Notice notice) {
  std::erase_if(shown_, [&](const Shown& each) {
    return each.notice.cause.empty() || each.notice == notice;
  });
  if (!notice.cause.empty() && std::ssize(shown_) == most_detailed_notices)
    shown_.erase(shown_.begin());
  if (shown_.empty()) top_ = 0;
  shown_.push_back({std::move(notice)});
  ++posted_;
}

void Notices::drop_read_ones() {
  std::erase_if(shown_, [](const Shown& each) { return each.age_ticks >= 2 * ticks_per_second; });
}

void Notices::drop_good_news() {
  std::erase_if(shown_,
                [](const Shown& each) { return each.notice.is_good && each.age_ticks > 0; });
}

void Notices::tick(bool during_play) {
  for (Shown& each : shown_) ++each.age_ticks;
  std::erase_if(shown_, [&](const Shown& each) {
    return each.age_ticks >= lifetime_of(each.notice, during_play);
  });
}

void Notices::draw(const Painter& painter, bool during_play, const std::vector<DrawnText>& drawn,
                   const std::vector<Rect>& targets) const {
  const Rect stage = painter.stage;
  std::vector<NoticeShape> shapes;
  Size all;
  for (const Shown& each : shown_) {
    const Size size = shapes.emplace_back(shape_of(each.notice, stage.width, during_play)).size;
    all = {std::max(all.width, size.width), all.height + size.height};
  }
  const auto cost_at = [&](int top) {
    return cost_of(stage.strip(top, all.height).middle(all), drawn, targets);
  };
  const int lowest = std::max(0, stage.height - all.height);
  top_ = std::min(top_, lowest);
  std::int64_t least_cost = cost_at(top_);
  for (int top = 0; top <= lowest && least_cost > 0; top += 2) {
    if (const std::int64_t cost = cost_at(top); cost < least_cost)
      std::tie(least_cost, top_) = std::pair(cost, top);
  }
  for (int top = top_, index = 0; const NoticeShape& shape : shapes) {
    draw_notice(painter.with_role(DrawnText::Role::notice), shown_[index++].notice, shape,
                stage.strip(top, shape.size.height).middle(shape.size));
    top += shape.size.height;
  }
}

}  // namespace quartet
