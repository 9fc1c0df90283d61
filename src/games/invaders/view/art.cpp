#include "games/invaders/view/art.h"

#include <array>
#include <utility>

namespace quartet::invaders {
namespace {

// In the order of `Power`.
constexpr std::array<std::pair<std::string_view, Phrase>, 15> power_looks{{
    {"twin_cannon", Phrase("Twin cannon")},
    {"rapid_fire", Phrase("Rapid fire")},
    {"shield", Phrase("Shield")},
    {"piercing", Phrase("Piercing shots")},
    {"slow_swarm", Phrase("Slow swarm")},
    {"slow_fighter", Phrase("Slow fighter")},
    {"reversed", Phrase("Reversed controls")},
    {"jammed", Phrase("Jammed gun")},
    {"spread", Phrase("Spread shot")},
    {"homing", Phrase("Homing missiles")},
    {"blast", Phrase("Blast shells")},
    {"rail", Phrase("Railgun")},
    {"wave", Phrase("Wave cannon")},
    {"drones", Phrase("Drones")},
    {"arc", Phrase("Chain lightning")},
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

const Animation& sprite_of(Species species, Pose pose) {
  constexpr std::array<std::string_view, 4> names{"{}", "{}_dive", "pip_{}", "tiny_{}"};
  return sprites()[fmt::format(fmt::runtime(names[static_cast<int>(pose)]),
                               look_of(species).sprite)];
}

const Animation& fighter_sprite(int player) {
  return sprites()[fmt::format("fighter_{}", look_of_player(player).sprite)];
}

const Animation& sprite_of(ShotKind kind) {
  constexpr std::array names{"bolt", "needle", "zigzag", "seeker",
                             "bomb", "shard",  "plasma", "spore"};
  return sprites()[names[static_cast<int>(kind)]];
}

const Sprite& icon_of(Power power) {
  return sprites()[power_looks[static_cast<int>(power)].first][0];
}

Phrase name_of(Power power) { return power_looks[static_cast<int>(power)].second; }

Phrase name_of(Harm harm) {
  switch (harm) {
    case Harm::bolt: return Phrase("Hit by a green bolt");
    case Harm::needle: return Phrase("Hit by a yellow needle");
    case Harm::zigzag: return Phrase("Hit by a pink zigzag");
    case Harm::seeker: return Phrase("Hit by a blue seeker");
    case Harm::bomb:
    case Harm::shard: return Phrase("Hit by a red bomb");
    case Harm::plasma: return Phrase("Hit by the carrier's fire");
    case Harm::spore: return Phrase("Hit by a spore");
    case Harm::ram: return Phrase("Rammed by a diver");
    case Harm::beam: return Phrase("Burnt by a beam");
    case Harm::mine: return Phrase("A mine was not shot in time");
    case Harm::snare: return Phrase("Not freed from a snare in time");
    case Harm::landing: break;
  }
  return Phrase("The swarm reached the fighters");
}

Phrase name_of(Fit fit) {
  constexpr std::array names{Phrase("Gunship"), Phrase("Brood ship"), Phrase("Siege ship")};
  return names[static_cast<int>(fit)];
}

Color color_of_multiplier(int multiplier) {
  constexpr std::array colors{ink::steel[2],  ink::blue[3],   ink::green[4], ink::green[5],
                              ink::yellow[1], ink::copper[3], ink::red[3],   ink::pink[2]};
  return colors[multiplier - 1];
}

void draw_pips(Canvas& canvas, Point corner, const Chain& chain) {
  const Sprite& pip = sprite_of(chain.species, Pose::pip)[0];
  for (int index = 0; index < 4; ++index, corner.x += pip_pitch) {
    canvas.draw_silhouette(pip, corner, ink::night[3]);
    if (index < chain.alike) canvas.draw(pip, corner);
  }
}

void draw_centred_silhouette(Canvas& canvas, const Sprite& sprite, Point centre, Color color) {
  canvas.draw_silhouette(sprite, centre - sprite.bounds().centre(), color);
}

void draw_rim(Canvas& canvas, const Sprite& sprite, Point centre, Color color) {
  for (const Point side : {Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}})
    draw_centred_silhouette(canvas, sprite, centre + side, color);
}

void draw_hazard_rim(Canvas& canvas, const Sprite& sprite, Point centre) {
  for (const Point side : {Point{-2, 0}, Point{2, 0}, Point{0, -2}, Point{0, 2}})
    draw_rim(canvas, sprite, centre + side, ink::white);
  draw_rim(canvas, sprite, centre, ink::black);
}

const Sprite& shell_of(Power power, Ticks time) {
  return sprites()[is_penalty(power) ? "penalty_shell" : "bonus_shell"][time / 7];
}

void draw_drop(Canvas& canvas, Point centre, Power power, Ticks time) {
  canvas.draw_centred(shell_of(power, time), centre);
  canvas.draw_centred(icon_of(power), centre);
}

}  // namespace quartet::invaders
