#include "shell/replays/transport_bar.h"

#include <algorithm>

#include "gfx/shapes.h"
#include "text/durations.h"
#include "ui/decor.h"
#include "ui/icons.h"

namespace quartet {
namespace {

constexpr Size control_size{28, 26};

Rect share_of(Rect track, Ticks part, Ticks whole) {
  track.width = static_cast<int>(track.width * part / std::max<Ticks>(1, whole));
  return track;
}

}  // namespace

// Wide, the words stand beside the buttons; narrow, they take a line of their own.
TransportBar::TransportBar(Rect shown) {
  const bool narrow = shown == narrow_stage;
  const int height = narrow ? 88 : 72;
  area_ = shown.strip(shown.height - height, height);
  timeline_ = area_.strip(narrow ? 16 : 0, 20);
  const Rect row = timeline_.strip(timeline_.height, control_size.height);
  const Rect words = (narrow ? area_.strip(4, 12) : row).inset(8, 0);
  clock_ = {words.x, words.y, narrow ? 104 : 190, words.height};
  remark_ = {words.right() - (narrow ? 96 : 190), words.y, narrow ? 96 : 190, words.height};

  constexpr int speed_width = 36;
  int x = row.middle({6 * control_size.width + speed_width + 8, 0}).x;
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

Action TransportBar::action_at(Point at) const {
  for (const Control& control : controls_) {
    if (control.place.contains(at)) return control.action;
  }
  return {};
}

Ticks TransportBar::tick_at(Point at, Ticks length) const {
  return length * std::clamp(at.x - track().x, 0, track().width) / track().width;
}

void TransportBar::draw(const Painter& painter, const Projector& projector,
                        const Transport& transport, std::string_view remark,
                        Color remark_color) const {
  Canvas& canvas = painter.canvas;
  canvas.tint(area_, ink::black, 86);
  canvas.fill(area_.strip(0, 1), ink::night[3]);
  draw_footer(canvas);

  const Ticks length = projector.length();
  fill_rounded(canvas, track(), ink::night[2]);
  canvas.fill(share_of(track(), projector.indexed(), length), ink::steel[0]);
  const Rect played = share_of(track(), projector.position(), length);
  canvas.fill(played, ink::copper[2]);
  canvas.fill(played.strip(0, 2), ink::copper[3]);
  const Point knob{share_of(track(), transport.target(), length).right(), track().centre().y};
  fill_disc(canvas, knob, 7, ink::black);
  fill_disc(canvas, knob, 6, theme::accent);
  fill_disc(canvas, knob - Point{2, 2}, 1, ink::white);

  for (const auto& [action, icon, place] : controls_) {
    draw_icon_button(
        canvas, place, action == action::confirm && transport.is_moving() ? "pause" : icon,
        action == action::rewind && transport.motion() == Transport::Motion::backwards);
  }
  const Font& font = painter.is_narrow() ? Font::small() : Font::normal();
  painter.text(speed_, "×" + transport.speed_name(), {.color = theme::accent});
  painter.text(clock_,
               fmt::format("{}/{}", format_duration(projector.position()), format_duration(length)),
               {font, theme::text, Align::left});
  painter.text(remark_, remark, {font, remark_color, Align::right});
}

void TransportBar::draw_folded(const Painter& painter, const Projector& projector) {
  const Rect track = painter.shown.strip(painter.shown.height - 2, 2);
  painter.canvas.fill(track, ink::night[3]);
  painter.canvas.fill(share_of(track, projector.position(), projector.length()), theme::accent);
}

}  // namespace quartet
