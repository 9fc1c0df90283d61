#include "games/invaders/screens/touch_controls.h"

#include <algorithm>
#include <utility>

#include "games/invaders/view/art.h"
#include "gfx/shapes.h"
#include "ui/layout.h"

namespace quartet::invaders {
namespace {

// The least widths of the gutters beside the field. Each px of them makes the game smaller, so
// they give a button just its 44 CSS px on a phone 640 wide.
struct GutterWidths {
  int left = 0;
  int right = 0;
};
constexpr GutterWidths gutters_for(int players) {
  return players == 1 ? GutterWidths{112, 56} : GutterWidths{122, 122};
}

constexpr int pause_side = 48;
constexpr Length deck_height{124, 220};  // All the strips together.

void draw_knob(Canvas& canvas, Point centre, int player, bool is_held, Ticks time) {
  constexpr int radius = 18;
  const auto shades = look_of_player(player).shades;
  fill_disc(canvas, centre, radius, shades[is_held ? 4 : 3]);
  fill_disc(canvas, centre, radius - 2, is_held ? shades[1] : ink::black);
  canvas.draw_centred(fighter_sprite(player)[1], centre);
  if (is_held) return;
  const Point aside{radius + 16 + sway(time, 50, 3), 0};
  canvas.draw_centred(touch_icon("left"), centre - aside);
  canvas.draw_centred(touch_icon("right"), centre + aside);
}

}  // namespace

LeastSize TouchControls::least_size(int players) {
  LeastSize least = view_size;
  least.wide.width += gutters_for(players).left + gutters_for(players).right;
  least.upright.height += pause_side + deck_height.least;
  return least;
}

TouchControls::TouchControls(const Stage& stage, int players) : layout_{stage} {
  if (stage.is_for_touch() && stage.is_upright()) lay_out_upright(stage, players);
  if (stage.is_for_touch() && !stage.is_upright()) lay_out_sideways(stage, players);
  battle_ = lay_out_battle(stage, layout_.room);
}

// A lone player steers with one thumb and fires with the other. Two get a gutter each.
void TouchControls::lay_out_sideways(const Stage& stage, int players) {
  constexpr int widest_gutter = 200;
  const GutterWidths least = gutters_for(players);
  auto [left, room, right] =
      columns_of(stage, {at_least(least.left), view_size.wide.width, at_least(least.right)});
  layout_.room = room;
  left.width = std::min(left.width, widest_gutter);
  right.width = std::min(right.width, widest_gutter);
  right.x = stage.right() - right.width;

  const int floor = stage.height - 20;
  const auto rising = [](Rect gutter, int foot, int height) {
    return gutter.strip(foot - height, height);
  };
  for (int player = 0; player < players; ++player) {
    const Rect gutter = player == 0 ? left : right;
    const PlayerActions& actions = actions_of_players[player];
    const Rect steering = rising(gutter, floor, 140);
    add_steering(layout_.buttons, steering, actions.left, actions.right);
    layout_.buttons.push_back(
        {actions.fire, "fire",
         players == 1 ? rising(right, floor, 200) : rising(gutter, steering.y, 90)});
  }
  const int side = stage.target(pause_side);
  layout_.buttons.push_back({action::pause, "pause", {stage.right() - side, 0, side, side}});
}

void TouchControls::lay_out_upright(const Stage& stage, int players) {
  const auto [room, deck] =
      rows_of(stage, {at_least(view_size.upright.height + pause_side), deck_height});
  layout_.room = room;
  const int height = deck.height / players;
  for (int player = 0; player < players; ++player)
    strips_.push_back({deck.strip(player * height, height)});
  // The pause button hangs in the sky, under the HUD.
  const int side = stage.target(pause_side);
  const int top = lay_out_battle(stage, room).power_line.bottom();
  layout_.buttons.push_back({action::pause, "pause", {stage.right() - side, top, side, side}});
}

std::vector<Rect> TouchControls::strips() const {
  std::vector<Rect> places(strips_.size());
  std::ranges::transform(strips_, places.begin(), &Strip::place);
  return places;
}

// The first strip reaches up to the field, so that any touch below the field counts.
std::optional<int> TouchControls::player_at(Point at) const {
  if (strips_.empty() || at.y < battle_.field().bottom()) return std::nullopt;
  return at.y < strips_.front().place.bottom() ? 0 : static_cast<int>(strips_.size()) - 1;
}

void TouchControls::on_touch(const TouchEvent& touch, Controls& controls) {
  using Phase = PointerEvent::Phase;
  const Point target = battle_.to_field(touch.pointer.at);
  const bool is_lifted = touch.pointer.phase == Phase::released;
  for (int player = 0; player < std::ssize(strips_); ++player) {
    if (strips_[player].finger != touch.finger) continue;
    controls.on_pointer({touch.pointer.phase, target}, player);
    if (is_lifted) strips_[player].finger.reset();
    return;
  }
  // A new finger takes a strip over. One that was down already, as during a pause, takes a free
  // one.
  const std::optional<int> player = player_at(touch.pointer.at);
  if (!player || is_lifted) return;
  if (strips_[*player].finger && touch.pointer.phase != Phase::pressed) return;
  strips_[*player].finger = touch.finger;
  controls.on_pointer({Phase::pressed, target}, *player);
}

void TouchControls::let_go(Controls& controls) {
  for (int player = 0; player < std::ssize(strips_); ++player) {
    if (std::exchange(strips_[player].finger, std::nullopt))
      controls.on_action({actions_of_players[player].fire, ActionEvent::Phase::released});
  }
}

void TouchControls::draw_strips(const Painter& painter, const State& state, Ticks time) const {
  constexpr int label_height = 18;
  Canvas& canvas = painter.canvas;
  for (int player = 0; player < std::ssize(strips_); ++player) {
    const auto shades = look_of_player(player).shades;
    const bool is_held = strips_[player].finger.has_value();
    const Rect face = strips_[player].place.inset(3, 2).moved({0, 1});
    fill_rounded(canvas, face, shades[is_held ? 3 : 1], 4);
    fill_rounded(canvas, face.inset(2), shades[0], 3);

    const auto [label, track] = rows_of(face.inset(6, 1), {label_height, {38, 56}});
    std::string words = painter.tr(Phrase("Drag to move and fire"));
    if (state.players() > 1)
      words = fmt::format("{} · {}", painter.tr(Phrase("Player {0}"), player + 1), words);
    painter.text(label, words, {font_to_fit(words, label.width), shades[4]});

    const Rect rail = track.middle({track.width - 8, 6});
    fill_rounded(canvas, rail, ink::black, 2);
    const int x = battle_.to_stage(to_px(state.fighters[player].at())).x;
    const Canvas::Clip clip(canvas, face.inset(2));
    draw_knob(canvas, {std::clamp(x, rail.x + 10, rail.right() - 10), rail.centre().y}, player,
              is_held, time);
  }
}

}  // namespace quartet::invaders
