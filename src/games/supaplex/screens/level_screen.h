#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "games/supaplex/model/demo_list.h"
#include "games/supaplex/screens/controls.h"
#include "games/supaplex/screens/hints.h"
#include "games/supaplex/view/view.h"
#include "shell/play/play_screen.h"

namespace quartet::supaplex {

RunPolicy level_policy();

/// Plays a level, from its start or from the middle of a run.
class LevelScreen : public PlayScreen {
 public:
  LevelScreen(Context& context, KeptRun kept, const RunPolicy& policy, ShowResults show_results);

  /// Offers to keep the classic file that the level is from, unless it is among the packs.
  std::optional<MenuItem> keep_item();

  View& view() const { return view_as<View>(); }
  /// The quickest winning demo of a level from the player's packs, or null.
  const TimedDemo* best_demo();
  bool offers(Action action) const;
  Go ask_for_hint();

  Go restart() override;
  Go on_action(ActionEvent event) override;
  Go on_pointer(PointerEvent event) override;
  std::optional<Go> on_input(const ExtraInput& input) override;
  void on_frame(int subtick) override;
  Go tick() override;
  void draw(const Painter& painter) const override;

  const Bindings& bindings() const override { return Controls::bindings(); }
  std::vector<Prompt> prompts() const override;
  Traits traits() const override;

 protected:
  void lay_out() override;

 private:
  static constexpr int restart_hold_ticks = ticks_per_second / 2;

  std::vector<MenuItem> pause_items();
  std::unique_ptr<Screen> make_tools_dialog();
  std::optional<Go> on_tool(Action action);
  void add_level_items(std::vector<MenuItem>& items);
  /// The level with what a run does not store, such as its solution.
  std::optional<Level> source_level() const;
  Level source_or_played() const { return source_level().value_or(level_of(run().simulation())); }
  bool is_from_classic_file() const;

  Rect hero_place() const { return view().place_of(view().scene().hero.cell, layout_.window); }
  Point cell_at(Point on_stage) const { return view().cell_at(on_stage, layout_.window); }
  bool is_classic_level() const { return view().scene().gear.has_value(); }
  bool shows_restart_gauge() const { return restart_held_ticks_ || advice_ticks_ > 0; }
  bool has_footer() const { return !is_for_touch() && stage().is_upright(); }
  std::vector<Prompt> hint_prompts() const;
  int boost() const;
  void change_boost(int step);
  void choose_tiles();
  void toggle_map();
  Go open_save_menu();
  Rect banner_place(Size size) const;
  void draw_start_hint(const Painter& painter, Ticks waited) const;
  std::array<Rect, 4> hint_banner() const;
  void draw_hint_moves(const Painter& painter) const;
  void draw_boost(const Painter& painter) const;
  void draw_snap_hint(const Painter& painter) const;
  void draw_restart_gauge(const Painter& painter, int held_ticks) const;

  ViewLayout layout_;
  Hints hints_{session()};
  mutable std::optional<int> hint_top_;  // Where the hint's banner was last put.
  DemoList demos_;
  std::optional<int> restart_held_ticks_;
  int advice_ticks_ = 0;  // How long "Hold to restart" is still shown.
  std::optional<Point> held_pointer_;
};

std::unique_ptr<LevelScreen> make_level_screen(Context& context, KeptRun kept);

}  // namespace quartet::supaplex
