#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "games/supaplex/screens/controls.h"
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

  Go restart() override;
  Go on_action(ActionEvent event) override;
  Go on_pointer(PointerEvent event) override;
  std::optional<Go> on_input(const ExtraInput& input) override;
  Go tick() override;
  void draw(const Painter& painter) const override;

  const Bindings& bindings() const override { return Controls::bindings(); }
  std::vector<Prompt> prompts() const override;
  Traits traits() const override;

 protected:
  void lay_out() override;

 private:
  std::vector<MenuItem> pause_items();
  std::optional<Go> on_file(const TextFile& file);
  /// The level with what a run does not store, such as its solution.
  std::optional<Level> source_level() const;
  bool is_from_classic_file() const;

  View& view() const { return view_as<View>(); }
  Rect hero_place() const { return view().place_of(view().scene().hero.cell, layout_.window); }
  Point cell_at(Point on_stage) const { return view().cell_at(on_stage, layout_.window); }
  bool is_classic_level() const { return view().scene().gear.has_value(); }
  bool shows_restart_gauge() const { return restart_held_ticks_ || advice_ticks_ > 0; }
  bool has_footer() const { return !is_for_touch() && stage().is_upright(); }
  bool offers(Action action) const;
  void choose_tiles();
  void toggle_map();
  Go open_save_menu();
  Rect banner_place(Size size) const;
  void draw_start_hint(const Painter& painter, Ticks waited) const;
  void draw_snap_hint(const Painter& painter) const;
  void draw_restart_gauge(const Painter& painter, int held_ticks) const;

  ViewLayout layout_;
  std::optional<int> restart_held_ticks_;
  int advice_ticks_ = 0;  // How long "Hold to restart" is still shown.
  std::optional<Point> held_pointer_;
};

std::unique_ptr<LevelScreen> make_level_screen(Context& context, KeptRun kept);

/// Plays the level's solution or demo in the replay viewer.
Go show_solution(Context& context, const Level& level);

/// Hands the player a classic run as a demo. The run must still have its inputs.
void export_demo(Context& context, const Run& run);

}  // namespace quartet::supaplex
