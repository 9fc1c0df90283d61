#pragma once

#include <string>

#include "games/supaplex/levels/classic_moves.h"
#include "games/supaplex/levels/classic_tiles.h"
#include "games/supaplex/rules/classic/phases.h"
#include "support/checks.h"

namespace quartet::supaplex::classic {

inline Level level_in(const std::string& text) {
  return must(parse_level({"", "ruleset: classic\n" + text}));
}

/// A small map for testing a rule, inside a border of hardware that places do not count. If the map
/// has no Murphy, one is walled in below it, and `rows` leaves him out.
class Yard {
 public:
  /// `keys` are lines of a level's text, in which places do count the border.
  explicit Yard(const Rows& map, const std::string& keys = "") : size_(size_of(map)) {
    const std::string wall(size_.width + 2, '#');
    std::string text = wall + '\n';
    for (const std::string& row : map) text += '#' + row + "#\n";
    text += wall + '\n';
    if (text.find('@') == std::string::npos) text += wall + "\n#@" + wall.substr(2) + '\n' + wall;
    state = Rules::start(setup_of(level_in(keys + '\n' + text)));
  }

  Yard& hold(Keys keys, int frames = 1) {
    for (int frame = 0; frame < frames; ++frame) Rules::step(state, {keys}, events);
    return *this;
  }
  Yard& wait(int frames) { return hold(Keys::none, frames); }
  Yard& play(const std::string& moves) {
    const Pilot<Rules> pilot = play_moves(moves);
    while (const auto input = state.outcome == Outcome::playing ? pilot(state) : std::nullopt)
      hold(input->keys);
    return *this;
  }
  /// For what a map cannot say, such as an object in mid-move.
  Yard& put(Point place, Cell cell) {
    state.board.set(index_of(place), cell);
    return *this;
  }

  int index_of(Point place) const { return state.board.index_of(place + Point{1, 1}); }
  Cell at(Point place) const { return state.board[index_of(place)]; }
  Point murphy() const { return state.board.place_of(state.murphy) - Point{1, 1}; }

  /// A marker shows as '~', and a flame as 'X'.
  Rows rows() const {
    Rows shown(size_.height);
    for (Point place; place.y < size_.height; ++place.y) {
      for (place.x = 0; place.x < size_.width; ++place.x) {
        const Cell cell = at(place);
        const char plain = cell.kind == Kind::flame ? 'X' : glyph_of(cell.kind);
        shown[place.y] += is_marker(cell) ? '~' : plain;
      }
    }
    return shown;
  }

  /// The centres of the blasts so far, in order.
  std::vector<Point> blasts() const {
    std::vector<Point> centres;
    for (const Event& event : events) {
      if (event.what == Event::What::exploded)
        centres.push_back(state.board.place_of(event.cell) - Point{1, 1});
    }
    return centres;
  }

  State state;
  Events events;

 private:
  Size size_;
};

/// Of any shape, often with an open border, odd tiles and a footer of noise.
inline Setup any_board(Random& random) {
  constexpr std::string_view glyphs =
      "....................................::::::OOOOOOOO*****CC#!!YY$$TSS%%BE^>v<URDL|-+[M3?";
  Setup setup{.size = {random.between(1, 16), random.between(1, 14)}};
  for (int index = 0; index < setup.size.area(); ++index) {
    setup.tiles.push_back(random.below(100) == 0 ? static_cast<Kind>(random.below(256))
                                                 : tile_of(glyphs[random.below(glyphs.size())]));
  }
  setup.tiles[random.below(setup.size.area())] = Kind::murphy;
  if (random.chance(30)) {
    for (std::uint8_t& byte : setup.footer.bytes)
      byte = static_cast<std::uint8_t>(random.below(random.chance(50) ? 4 : 256));
  }
  std::vector<SpecialPort> ports;
  for (int index = 0; index < setup.size.area() && std::ssize(ports) < Footer::most_ports;
       ++index) {
    if (is_special_port(setup.tiles[index]))
      ports.push_back({index, {random.chance(30), random.chance(50), random.chance(50)}});
  }
  if (random.chance(80)) setup.footer.set_ports(ports);
  return with_version<Rules>(setup, random.between(1, Rules::info.latest_version));
}

inline Input any_keys(Random& random) {
  return {static_cast<Keys>(random.below(random.chance(70) ? 5 : 16))};
}

}  // namespace quartet::supaplex::classic
