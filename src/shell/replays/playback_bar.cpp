#include "shell/replays/playback_bar.h"

#include <algorithm>

#include "gfx/shapes.h"
#include "text/durations.h"
#include "ui/decor.h"
#include "ui/icons.h"

namespace quartet {
namespace {

Rect share_of(Rect track, Ticks part, Ticks whole) {
  track.width = static_cast<int>(track.width * part / std::max<Ticks>(1, whole));
  return track;
}

}  // namespace

// On the wide stage the bar is one line at the top, as the action is mostly lower down. On the
// narrow stage it is three lines at the bottom, within a thumb's reach.
PlaybackBar::PlaybackBar(const Context& context) {
  const Rect shown = Rect(context.stage);
  const Size control_size{context.stage.target(28), context.stage.target(26)};
  constexpr int speed_width = 40;
  const int buttons_width = 6 * control_size.width + speed_width + 8;
  Rect row;
  if (shown == narrow_stage) {
    const int timeline_height = context.stage.target(20);
    const int height = 18 + timeline_height + control_size.height + style::footer.height;
    area_ = shown.strip(shown.height - height, height);
    const Rect words = area_.strip(4, 12).inset(8, 0);
    clock_ = {words.x, words.y, 104, words.height};
    remark_ = {clock_.right(), words.y, 96, words.height};
    timeline_ = area_.strip(16, timeline_height);
    row = timeline_.strip(timeline_.height, control_size.height)
              .middle({buttons_width, control_size.height});
  } else {
    area_ = shown.strip(0, control_size.height + 2);
    row = {area_.x + 2, area_.y, buttons_width, control_size.height};
    clock_ = {area_.right() - 112, row.centre().y - 12, 108, 12};
    remark_ = clock_.moved({0, 12});
    timeline_ = {row.right() + 2, row.y, clock_.x - row.right() - 2, row.height};
  }
  int x = row.x;
  const auto add = [&](Action action, std::string_view icon) {
    controls_.push_back({action, icon, Rect::at({x, row.y}, control_size)});
    x += control_size.width;
  };
  add(action::rewind, "rewind");
  add(action::step_back, "step_back");
  add(action::confirm, "play");
  add(action::step_on, "step_on");
  x += 8;
  add(action::down, "minus");
  speed_ = {x, row.y, speed_width, row.height};
  x += speed_width;
  add(action::up, "plus");
}

std::vector<Rect> PlaybackBar::targets() const {
  std::vector<Rect> places{timeline_};
  for (const Control& control : controls_) places.push_back(control.place);
  return places;
}

Action PlaybackBar::action_at(Point at) const {
  for (const Control& control : controls_) {
    if (control.place.contains(at)) return control.action;
  }
  return {};
}

Ticks PlaybackBar::tick_at(Point at, Ticks length) const {
  return length * std::clamp(at.x - track().x, 0, track().width) / track().width;
}

void PlaybackBar::draw(const Painter& painter, const ReplayPlayer& player, std::string_view remark,
                       Color remark_color) const {
  Canvas& canvas = painter.canvas;
  canvas.tint(area_, ink::black, 86);
  canvas.fill(area_.strip(painter.is_narrow() ? 0 : area_.height - 1, 1), painter.theme[2]);
  draw_footer(painter);

  const ReplayCursor& cursor = player.cursor();
  const Ticks length = cursor.length();
  fill_rounded(canvas, track(), ink::night[2]);
  canvas.fill(share_of(track(), cursor.history().indexed(), length), ink::steel[0]);
  const Rect played = share_of(track(), cursor.position(), length);
  canvas.fill(played, ink::copper[2]);
  canvas.fill(played.strip(0, 2), ink::copper[3]);
  const Point knob{share_of(track(), player.target(), length).right(), track().centre().y};
  fill_disc(canvas, knob, 7, ink::black);
  fill_disc(canvas, knob, 6, style::accent);
  fill_disc(canvas, knob - Point{2, 2}, 1, ink::white);

  for (const auto& [action, icon, place] : controls_) {
    draw_icon_button(
        canvas, place, action == action::confirm && player.is_moving() ? "pause" : icon,
        action == action::rewind && player.motion() == ReplayPlayer::Motion::backwards);
  }
  const Font& font = Font::small();
  painter.text(speed_, "×" + player.speed_name(), {.color = style::accent});
  painter.text(clock_,
               fmt::format("{}/{}", format_duration(cursor.position(), player.tick_rate()),
                           format_duration(length, player.tick_rate())),
               {font, style::text, painter.is_narrow() ? Align::left : Align::right});
  painter.text(remark_, remark, {font, remark_color, Align::right});
}

void PlaybackBar::draw_tag(const Painter& painter, std::string_view text) const {
  if (text.empty()) return;
  const int width = std::min(text_width(text, Font::small()), area_.width - 8);
  const int height = paragraph_height(text, Font::small(), width) + 4;
  const Rect tag{area_.right() - width - 8, painter.is_narrow() ? area_.y - height : area_.bottom(),
                 width + 8, height};
  painter.canvas.tint(tag, ink::black, 86);
  painter.paragraph(tag.inset(4, 2), text, {.font = Font::small(), .color = ink::blue[3]});
}

void PlaybackBar::draw_folded(const Painter& painter, const ReplayCursor& cursor) {
  const Rect track = painter.stage.strip(painter.stage.height - 2, 2);
  painter.canvas.fill(track, ink::night[3]);
  painter.canvas.fill(share_of(track, cursor.position(), cursor.length()), style::accent);
}

}  // namespace quartet
