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
  /// `source` has what a run does not store, such as the solution. Without it, the level is looked
  /// for among the known ones.
  LevelScreen(Context& context, Run run, std::optional<Level> source, RunPolicy policy);

  /// The level is from this classic file, which has just been opened and can be kept as a pack.
  void set_file(TextFile file) { file_ = std::move(file); }
  /// Offers to keep that file, unless it is kept.
  std::optional<MenuItem> keep_item();

  Go on_action(ActionEvent event) override;
  Go on_pointer(PointerEvent event) override;
  std::optional<Go> on_file(const TextFile& file) override;
  Go on_interrupt() override;
  Go tick() override;
  void draw(const Painter& painter) const override;

  const Bindings& bindings() const override { return Controls::bindings(); }
  std::vector<Prompt> prompts() const override;
  std::vector<TouchButton> touch_buttons() const override;
  const Sound* music() const override;

 private:
  std::vector<MenuItem> own_pause_items() override;

  View& view() const { return view_as<View>(); }
  Rect hero_place() const { return view().place_of(view().scene().hero.cell); }
  bool shows_restart_gauge() const { return restart_held_ticks_ || advice_ticks_ > 0; }
  void toggle_map();
  Go open_save_menu();
  Rect banner_strip(int height) const;
  void draw_start_hint(const Painter& painter, Ticks waited) const;
  void draw_restart_gauge(const Painter& painter, int held_ticks) const;

  std::optional<int> restart_held_ticks_;
  int advice_ticks_ = 0;  // For which "Hold to restart" is still shown.
  std::optional<Point> held_pointer_;
  std::optional<Level> source_;
  std::optional<TextFile> file_;
};

std::unique_ptr<LevelScreen> make_level_screen(Context& context, Run run,
                                               std::optional<Level> source = std::nullopt);

/// Plays the level's solution or demo in the replay viewer.
Go show_solution(Context& context, const Level& level);

/// Hands the player a classic run as a demo. The run must still have its inputs.
void export_demo(Context& context, const Run& run);

}  // namespace quartet::supaplex
