#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/screens/guide.h"
#include "input/bindings.h"
#include "shell/play/game_controls.h"
#include "text/translator.h"

namespace quartet::supaplex {

inline constexpr Action save_action{"save"};
inline constexpr Action restart_action{"restart"};
inline constexpr Action snap_action{"snap"};
inline constexpr Action map_action{"map"};
inline constexpr Action hint_action{"hint"};
inline constexpr Action frames_action{"frames"};
inline constexpr Action quick_save_action{"quick_save"};
inline constexpr Action quick_load_action{"quick_load"};
inline constexpr Action slower_action{"slower"};
inline constexpr Action faster_action{"faster"};

/// Nothing for an action that is no direction.
std::optional<Direction> direction_of(Action wanted);

/// An arrow, with a word before it for a snap. Empty if no key is held.
std::string name_of(Wish wish, const Translator& tr);
std::string_view arrow_of(Direction way);
std::string_view icon_of(Direction way);

/// Every tap is one step, however busy the hero was. A direction that stays down goes on stepping.
class Controls : public GameControls {
 public:
  /// Longer than a move, or an unhurried tap would still be down when the next one could start. The
  /// classic rules do without it: their moves are longer, and a held key must act as it did there.
  static constexpr int longest_tap_ticks = 12;

  static const Bindings& bindings();

  /// The binding of play for that action, which other screens share.
  static const Binding& binding_of(Action action);

  /// A tap lasts as long at any speed, which is more ticks at a higher one.
  void set_boost(int times) { boost_ = times; }

  void on_action(ActionEvent event) override;

  /// A click on a cell next to the hero is a tap of that direction, and so can push. A click on any
  /// other walks him there.
  void click(Point cell, Point hero);
  /// While the button stays down, call this before each tick with the cell under the pointer.
  void hold_on(Point cell, Point hero);
  const std::optional<Point>& goal() const { return guide_.goal(); }

  InputCode next_input(const Simulation& simulation, int player) override;
  void reset(const Run& /*run*/) override;

 private:
  struct HeldDirection {
    Direction direction;
    Ticks ticks = 0;
  };
  struct Tap {
    Wish wish;
    bool is_click = false;
  };

  Wish choose(const Simulation& simulation);
  Wish held_wish(Ticks least_ticks) const;

  std::deque<Tap> taps_;
  std::vector<HeldDirection> held_;  // Oldest first.
  int boost_ = 1;
  bool is_snap_held_ = false;
  Guide guide_;
  std::optional<Direction>
      pointer_way_;  // Where a held pointer leads, if it is in line with the hero.
  Ticks pointer_ticks_ = 0;
  std::optional<Direction> clicked_way_;  // Stays pressed through the move, as a push needs.
};

}  // namespace quartet::supaplex
