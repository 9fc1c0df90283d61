// The part of `LevelScreen` that draws over the field.

#include <algorithm>

#include "games/supaplex/screens/level_screen.h"
#include "gfx/shapes.h"
#include "ui/decor.h"
#include "ui/touch_buttons.h"

namespace quartet::supaplex {

// A banner goes at the foot of the field, unless the hero is down there. It keeps clear of the exit
// too.
Rect LevelScreen::banner_place(Size size) const {
  const Rect window = layout_.window;
  const Rect head = window.strip(0, size.height).middle(size);
  const Rect foot = head.moved({0, window.height - size.height});
  const int hero_y = hero_place().centre().y - window.y;
  if (hero_y > window.height * 3 / 4 || hero_place().touches(foot)) return head;
  const bool hides_exit = view().shows_exit_in(foot, window);
  return hero_y > 2 * size.height && hides_exit ? head : foot;
}

void LevelScreen::draw_start_hint(const Painter& painter, Ticks waited) const {
  constexpr int beacon_period_ticks = 50;
  constexpr int beacon_ticks = 24;
  const int closing = beacon_ticks - static_cast<int>(waited % beacon_period_ticks);
  if (closing > 0) {
    const Canvas::Clip clip(painter.canvas, layout_.window);
    draw_ring(painter.canvas, hero_place().centre(), 14 + closing * closing / 20, 2, style::accent);
  }
  // A daily level is studied before the clock starts, so nothing may stay in front of it.
  const bool is_studied = event_of(run().simulation()) != nullptr && waited > 2 * ticks_per_second;
  if (shows_restart_gauge() || is_studied) return;
  if (is_classic_level()) {
    draw_snap_hint(painter);
  } else {
    draw_key_request(painter, banner_place({160, 20}));
  }
}

// The request for a key, and under it how to snap: with the key's name, or the button's picture.
void LevelScreen::draw_snap_hint(const Painter& painter) const {
  constexpr int padding = 10;  // px
  const bool is_touch = painter.device == Device::touch;
  const Bindings own = own_bindings();
  const std::string words =
      is_touch ? painter.tr(Phrase("With an arrow: take without moving. Alone: plant a red disk."))
               : painter.tr(Phrase("{0} with a direction snaps. {0} alone plants a red disk."),
                            cap_name(*std::ranges::find(own, snap_action, &Binding::action),
                                     painter.device));
  const Font& font = is_touch ? Font::normal() : Font::small();
  const Sprite& icon = touch_icon("snap");
  const int indent = is_touch ? icon.size().width + padding / 2 : 0;
  const int width = std::min(text_width(words, font), layout_.window.width - indent - 2 * padding);
  const int height =
      std::max(paragraph_height(words, font, width), is_touch ? icon.size().height : 0);

  const Rect banner = banner_place({indent + width + 2 * padding, height + 22});
  const auto [picture, text] = columns_of(banner.strip(17, height), {indent, width});
  draw_panel(painter, banner);
  painter.text(banner.strip(4, 12),
               painter.tr(is_touch ? Phrase("Touch to play") : Phrase("Press any key")),
               {.font = Font::small(), .color = style::accent});
  if (is_touch) painter.canvas.draw(icon, {picture.x, picture.middle(icon.size()).y});
  painter.fitted(text, words, {.font = font});
}

void LevelScreen::draw_restart_gauge(const Painter& painter, int held_ticks) const {
  const Rect banner = banner_place({220, 30});
  draw_panel(painter, banner);
  painter.text(banner.strip(4, 12), painter.tr(Phrase("Hold to restart")), {.font = Font::small()});
  draw_gauge(painter.canvas, banner.strip(19, 4).inset(10, 0), held_ticks, restart_hold_ticks,
             style::accent);
}

// The hint's banner has a caption, the moves, and the button that plays them.
std::array<Rect, 4> LevelScreen::hint_banner() const {
  constexpr int padding = 8;  // px
  const int width = std::clamp(text_width(hints_.words(context().tr), Font::normal()), 140,
                               layout_.window.width - 2 * padding);
  const int button_height = stage().target(18);
  Rect banner = banner_place({width + 2 * padding, 44 + button_height});
  // The button stays under the finger from one hint to the next, unless it would hide the hero.
  const Rect kept = banner.moved({0, hint_top_.value_or(banner.y) - banner.y});
  if (!hero_place().inset(-padding).touches(kept)) banner = kept;
  hint_top_ = banner.y;
  const auto [caption, moves, button] = rows_of(banner.inset(padding, 4), {12, 24, button_height});
  return {banner, caption, moves, button};
}

void LevelScreen::draw_hint_moves(const Painter& painter) const {
  const auto [banner, caption, moves, button] = hint_banner();
  draw_panel(painter, banner);
  painter.text(
      caption,
      painter.tr(hints_.is_urgent() ? Phrase("Quickly, with no stops") : Phrase("Your next moves")),
      {.font = Font::small(), .color = hints_.is_urgent() ? style::bad : style::accent});
  painter.fitted(moves, hints_.words(painter.tr), {.color = ink::white});
}

// The hint's button comes up only when the player may be glad of it.
std::vector<Prompt> LevelScreen::hint_prompts() const {
  const auto size_for = [this](Phrase label) {
    return Size{stage().target(text_width(context().tr(label), Font::small()) + 24),
                stage().target(18)};
  };
  if (hints_.is_on_offer() && !shows_restart_gauge()) {
    constexpr auto label = Phrase("Play them");
    return {{hint_action, label, hint_banner().back().middle(size_for(label))}};
  }

  const bool is_wanted = hints_.looks_stuck() || view().scene().outlook != Outlook::open;
  if (!is_wanted || !offers(hint_action) || is_decided()) return {};
  constexpr auto label = Phrase("Hint");
  const Rect inside = layout_.window.inset(6, 4);
  Rect place = Rect::at({inside.right() - size_for(label).width, inside.y}, size_for(label));
  if (place.touches(hero_place()) || banner_place({1, 1}).y == layout_.window.y)
    place.y = inside.bottom() - place.height;
  return {{hint_action, label, place, /*needs_backing=*/!is_for_touch()}};
}

void LevelScreen::draw_boost(const Painter& painter) const {
  const Rect badge = Rect::at(layout_.window.corner() + Point{4, 4}, {32, 22});
  draw_panel(painter, badge);
  painter.text(badge, fmt::format("×{}", boost()), {.color = style::accent});
}

}  // namespace quartet::supaplex
