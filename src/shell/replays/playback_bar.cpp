#include "shell/replays/playback_bar.h"

#include <algorithm>
#include <utility>

#include "gfx/shapes.h"
#include "text/durations.h"
#include "ui/decor.h"
#include "ui/icons.h"
#include "ui/layout.h"

namespace quartet {
namespace {

constexpr int timeline_height = 40;
constexpr int stacked_timeline_height = 52;  // A narrow bar needs a second line for its tag.
constexpr int speed_width = 44;
constexpr int button_count = 6;

Rect share_of(Rect track, Ticks part, Ticks whole) {
  track.width = static_cast<int>(track.width * part / std::max<Ticks>(1, whole));
  return track;
}

}  // namespace

// A finger's target is a share of the window, so it grows with the stage that is being sought.
LeastSize PlaybackBar::least_size_with(LeastSize view, const Stage& menus) {
  const auto grow = [&](Size& size, std::initializer_list<int> row_heights) {
    const int for_view = size.height;
    for (int before = 0; size.height != before;) {
      before = std::exchange(size.height, for_view);
      for (const int usual : row_heights)
        size.height += std::max(usual, menus.least_target * before / menus.height + 1);
    }
  };
  view.upright.width = std::max(view.upright.width, LeastSize().upright.width);
  if (menus.is_upright())
    grow(view.upright, {stacked_timeline_height, button_side, menus.is_for_touch() ? 32 : 48});
  if (!menus.is_upright()) grow(view.wide, {timeline_height, menus.is_for_touch() ? 32 : 24});
  return view;
}

PlaybackBar::PlaybackBar(const Stage& stage) {
  const int side = stage.target(button_side);
  const Rect row = lay_out(stage, stage.is_upright() ? stacked_timeline_height : timeline_height,
                           {button_count * side + speed_width, side});
  const auto [rewind, back, play, on, slower, speed, faster] =
      columns_of(row, {side, side, side, side, side, speed_width, side});
  speed_ = speed;
  buttons_ = {{action::rewind, "rewind", Phrase("Rewind"), rewind},
              {action::step_back, "step_back", Phrase("Step back"), back},
              {action::confirm, "play", Phrase("Watch"), play},
              {action::step_on, "step_on", Phrase("Step"), on},
              {action::down, "minus", Phrase("Slower"), slower},
              {action::up, "plus", Phrase("Faster"), faster}};
}

Ticks PlaybackBar::tick_at(Point at, Ticks length) const {
  return length * std::clamp(at.x - track().x, 0, track().width) / track().width;
}

void PlaybackBar::draw(const Painter& painter, const ReplayPlayer& player,
                       const Captions& captions) const {
  Canvas& canvas = painter.canvas;
  draw_background(painter);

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

  for (const auto& [action, icon, meaning, place] : buttons_) {
    const bool pauses = action == action::confirm && player.is_moving();
    draw_icon_button(
        painter, place, pauses ? "pause" : icon, pauses ? Phrase("Pause") : meaning,
        action == action::rewind && player.motion() == ReplayPlayer::Motion::backwards);
  }
  const Font& font = Font::small();
  const auto [above, around_track, below] = rows_of(line_.inset(4, 1), {12, 14, the_rest});
  painter.text(speed_, "×" + player.speed_name(), {.color = style::accent});
  const std::string time = format_duration(cursor.position(), player.tick_rate());
  painter.text(above,
               captions.frame.empty() ? time + '/' + format_duration(length, player.tick_rate())
                                      : time + " · " + captions.frame,
               {font, style::text, Align::left});
  painter.text(above, captions.remark, {font, captions.remark_color, Align::right});
  // A signature may be long. The room that is left out allows for wrapping at a word.
  const int lines = below.height / font.glyph_size().height;
  const int room = lines > 1 ? below.width * 3 / 2 : below.width;
  painter.paragraph(below, elided(captions.tag, font, room), {font, ink::blue[3], Align::left});
}

}  // namespace quartet
