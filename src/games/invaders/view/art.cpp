#include "games/invaders/view/art.h"

#include <array>
#include <utility>

namespace quartet::invaders {
namespace {

// In the order of `Power`.
constexpr std::array<std::pair<std::string_view, Phrase>, 8> power_looks{{
    {"twin_cannon", Phrase("Twin cannon")},
    {"rapid_fire", Phrase("Rapid fire")},
    {"shield", Phrase("Shield")},
    {"piercing", Phrase("Piercing shots")},
    {"slow_swarm", Phrase("Slow swarm")},
    {"slow_fighter", Phrase("Slow fighter")},
    {"reversed", Phrase("Reversed controls")},
    {"jammed", Phrase("Jammed gun")},
}};

}  // namespace

const SpriteSheet& sprites() {
  static const SpriteSheet sheet = SpriteSheet::bundled("invaders/sprites.txt");
  return sheet;
}

const SpriteSheet& signs() {
  static const SpriteSheet sheet = SpriteSheet::bundled("invaders/signs.txt");
  return sheet;
}

Look look_of(Species species) {
  static constexpr std::array<Look, 5> looks{{{"grunt", std::span(ink::green).last(4)},
                                              {"wasp", ink::yellow},
                                              {"jelly", ink::pink},
                                              {"watcher", std::span(ink::blue).last(4)},
                                              {"brute", ink::red}}};
  return looks[static_cast<int>(species)];
}

Look look_of_player(int player) {
  return player == 0 ? Look{"first", ink::blue} : Look{"second", ink::copper};
}

const Animation& sprite_of(ShotKind kind) {
  constexpr std::array names{"bolt", "needle", "zigzag", "seeker", "bomb", "shard", "plasma"};
  return sprites()[names[static_cast<int>(kind)]];
}

const Sprite& icon_of(Power power) {
  return sprites()[power_looks[static_cast<int>(power)].first][0];
}

Phrase name_of(Power power) { return power_looks[static_cast<int>(power)].second; }

void draw_drop(Canvas& canvas, Point centre, Power power, Ticks time) {
  canvas.draw_centred(sprites()[is_penalty(power) ? "penalty_shell" : "bonus_shell"][time / 7],
                      centre);
  canvas.draw_centred(icon_of(power), centre);
}

}  // namespace quartet::invaders
