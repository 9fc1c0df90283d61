#include "games/supaplex/screens/controls.h"

#include <optional>

namespace quartet::supaplex {
namespace {

// Returns nullopt unless `cell` is in the same row or column.
std::optional<Direction> straight_way(Point from, Point cell) {
  const Point away = cell - from;
  if ((away.x == 0) == (away.y == 0)) return std::nullopt;
  if (away.y == 0) return away.x < 0 ? Direction::left : Direction::right;
  return away.y < 0 ? Direction::up : Direction::down;
}

}  // namespace

std::optional<Direction> direction_of(Action wanted) {
  if (wanted == action::up) return Direction::up;
  if (wanted == action::right) return Direction::right;
  if (wanted == action::down) return Direction::down;
  if (wanted == action::left) return Direction::left;
  return std::nullopt;
}

std::string name_of(Wish wish, const Translator& tr) {
  const std::string arrow(wish.way ? arrow_of(*wish.way) : "");
  return wish.snaps ? tr(Phrase("Snap")) + arrow : arrow;
}

std::string_view arrow_of(Direction way) {
  constexpr std::array<std::string_view, 4> arrows{"↑", "→", "↓", "←"};
  return arrows[static_cast<int>(way)];
}

std::string_view icon_of(Direction way) {
  constexpr std::array<std::string_view, 4> icons{"go_up", "go_right", "go_down", "go_left"};
  return icons[static_cast<int>(way)];
}

const Binding& Controls::binding_of(Action action) {
  return *std::ranges::find(bindings(), action, &Binding::action);
}

void Controls::reset(const Run& /*run*/) {
  const int boost = boost_;
  *this = {};
  boost_ = boost;
}

const Bindings& Controls::bindings() {
  static const Bindings bindings =
      in_scope("supaplex", directions_and({
                               {save_action, Phrase("Save game"), {Key::f2}, {Button::y}},
                               {restart_action, Phrase("Restart (hold)"), {Key::r}, {Button::back}},
                               rewind_binding(),
                               pause_binding(),
                               {snap_action, Phrase("Snap (classic)"), {Key::space}, {Button::a}},
                               {map_action, Phrase("Whole map"), {Key::z}, {Button::x}},
                               {hint_action, Phrase("Hint"), {Key::h}, {Button::b}},
                               {frames_action, Phrase("Frame by frame"), {Key::f}, {}},
                               {quick_save_action, Phrase("Quick save"), {Key::k}, {}},
                               {quick_load_action, Phrase("Quick load"), {Key::l}, {}},
                               {slower_action, Phrase("Slower"), {Key::minus}, {}},
                               {faster_action, Phrase("Faster"), {Key::equals}, {}},
                           }));
  return bindings;
}

void Controls::on_action(ActionEvent event) {
  if (event.phase == ActionEvent::Phase::repeated) return;
  if (event.action == snap_action) {
    is_snap_held_ = event.is_press();
    // Planting starts only after a frame with no key, which a quick player may not leave.
    if (is_snap_held_ && held_.empty() && taps_.empty()) taps_.emplace_back();
  }
  const auto direction = direction_of(event.action);
  if (!direction) return;
  std::erase_if(held_, [&](const HeldDirection& held) { return held.direction == *direction; });
  if (!event.is_press()) return;
  std::erase_if(taps_, [](const Tap& tap) { return !tap.wish.way; });
  taps_.push_back({{direction, is_snap_held_}});
  held_.push_back({*direction});
  guide_.stop();
}

void Controls::click(Point cell, Point hero) {
  pointer_ticks_ = 0;
  guide_.stop();
  const auto way = straight_way(hero, cell);
  if (way && next_to(hero, *way) == cell) {
    taps_.push_back({{way, is_snap_held_}, /*is_click=*/true});
  } else if (cell != hero) {
    guide_.head_for(cell);
  }
}

void Controls::hold_on(Point cell, Point hero) {
  if (++pointer_ticks_ <= longest_tap_ticks) return;
  pointer_way_ = straight_way(hero, cell);
  if (cell != guide_.goal()) guide_.head_for(cell);
}

Wish Controls::held_wish(Ticks least_ticks) const {
  const bool has_way = !held_.empty() && held_.back().ticks >= least_ticks;
  return {has_way ? std::optional(held_.back().direction) : std::nullopt, is_snap_held_};
}

Wish Controls::choose(const Simulation& simulation) {
  clicked_way_.reset();
  if (!taps_.empty()) {
    const Tap tap = taps_.front();
    taps_.pop_front();
    if (tap.is_click) clicked_way_ = tap.wish.way;
    return tap.wish;
  }
  if (const auto way = guide_.next_step(simulation)) return {way};
  // Where the guide has no way to offer, a held button pushes.
  if (pointer_way_ && !guide_.goal()) return {clicked_way_ = pointer_way_};
  if (!is_classic(simulation)) return held_wish(Ticks{longest_tap_ticks} * boost_);
  constexpr Ticks longest_tap_frames = 7;  // A step lasts longer, unless it is boosted.
  return held_wish(boost_ > 1 ? longest_tap_frames * boost_ : 0);
}

// While Murphy is busy the keys still count: a push or a planting lasts only while they are held.
InputCode Controls::next_input(const Simulation& simulation, int /*player*/) {
  const RulesAdapter& rules = adapter_for(simulation);
  Wish wish;
  if (rules.is_ready(simulation)) {
    wish = choose(simulation);
  } else if (is_classic(simulation)) {
    wish = clicked_way_ ? Wish{clicked_way_} : held_wish(0);
  }
  for (HeldDirection& held : held_) ++held.ticks;
  pointer_way_.reset();
  return rules.input_for(wish);
}

}  // namespace quartet::supaplex
