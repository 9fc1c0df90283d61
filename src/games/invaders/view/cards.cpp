#include "games/invaders/view/cards.h"

#include <string_view>

#include "games/invaders/rules/interlude.h"
#include "games/invaders/view/art.h"
#include "gfx/shapes.h"
#include "ui/decor.h"
#include "ui/layout.h"

namespace quartet::invaders {
namespace {

struct Card {
  std::string_view sprite;
  Phrase name;
  Phrase effect;
};

// In the order of `Upgrade`.
constexpr std::array<Card, 8> cards{{
    {"upgrade_gun", Phrase("Quick gun"), Phrase("You fire more often")},
    {"upgrade_engine", Phrase("Engine"), Phrase("You fly faster")},
    {"upgrade_armour", Phrase("Armour"), Phrase("The bonus ship gives a shield too")},
    {"upgrade_flak", Phrase("Flak"), Phrase("Four of a kind destroys enemy shots")},
    {"upgrade_fuse", Phrase("Long fuse"), Phrase("A chain survives a longer pause")},
    {"upgrade_head_start", Phrase("Head start"), Phrase("The multiplier starts one higher")},
    {"upgrade_battery", Phrase("Battery"), Phrase("Weapons and bonuses last longer")},
    {"upgrade_bounty", Phrase("Bounty"), Phrase("Four of a kind pays a quarter more")},
}};

const Card& card_of(Upgrade upgrade) { return cards[static_cast<int>(upgrade)]; }
const Sprite& picture_of(Upgrade upgrade) { return sprites()[card_of(upgrade).sprite][0]; }

void draw_card(const Painter& painter, Rect place, int side, const State& state) {
  const Upgrade upgrade = state.plan().offer[side > 0 ? 1 : 0];
  const auto [picture, name, effect] = rows_of(place.inset(5), {32, 18, the_rest});
  draw_panel(painter, place);
  for (int player = 0; player < state.players(); ++player) {
    const Fighter& fighter = state.fighters[player];
    if (fighter.card_side != side) continue;
    const auto shades = look_of_player(player).shades;
    if (fighter.has_picked) painter.canvas.tint(place.inset(2), shades[2], 45);
    for (const int gap : {0, 1})
      draw_outline(painter.canvas, place.inset(2 * player + gap), shades[3]);
    painter.canvas.draw_centred(fighter_sprite(player)[1],
                                picture.centre() + Point{player == 0 ? -42 : 42, 0});
  }
  painter.canvas.draw_centred(picture_of(upgrade), picture.centre());
  painter.text(name, painter.tr(card_of(upgrade).name), {.color = style::accent});
  painter.fitted(effect, painter.tr(card_of(upgrade).effect));
}

}  // namespace

Phrase name_of(Upgrade upgrade) { return card_of(upgrade).name; }

std::array<Rect, 2> card_places(const BattleLayout& layout) {
  const Rect row = centred(tally_band(layout).strip(38, 112).inset(5, 0), {up_to(400)});
  return columns_of(row, {the_rest, the_rest}, 8);
}

void draw_cards(const FieldOverlay& overlay, const State& state) {
  const Painter& painter = overlay.painter;
  draw_sheet(overlay, state, painter.tr(Phrase("Pick an upgrade")), [&](Rect band) {
    const auto [left, right] = card_places(overlay.layout);
    draw_card(painter, left, -1, state);
    draw_card(painter, right, 1, state);
    const bool is_touch = painter.device == Device::touch;
    painter.text(band.strip(band.height - 33, 16),
                 painter.tr(is_touch ? Phrase("Tap a card. It lasts all game.")
                                     : Phrase("Left or right, then fire. It lasts all game.")),
                 {Font::small()});
    draw_gauge(painter.canvas, band.strip(band.height - 12, 3).middle({120, 3}),
               longest_pick_ticks - state.pick_ticks, longest_pick_ticks, ink::steel[2]);
  });
}

}  // namespace quartet::invaders
