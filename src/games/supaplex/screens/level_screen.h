#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "games/supaplex/controls.h"
#include "games/supaplex/rules/rules.h"
#include "games/supaplex/view/view.h"
#include "shell/play/play_screen.h"

namespace quartet::supaplex {

RunPolicy level_policy();

/// Plays a level, from its start or from the middle of a run.
class LevelScreen : public PlayScreen {
 public:
  /// With no `solution`, one is looked for among the known levels.
  LevelScreen(Context& context, Run run, std::string solution, RunPolicy policy);

  Go on_action(ActionEvent event) override;
  Go on_pointer(PointerEvent event) override;
  Go tick() override;
  void draw(const Painter& painter) const override;

  const Bindings& bindings() const override { return Controls::bindings(); }
  std::vector<Prompt> prompts() const override;
  std::vector<TouchButton> touch_buttons() const override;
  const Sound* music() const override;

 private:
  std::vector<MenuItem> own_pause_items() override;

  const State& state() const { return as<Rules>(run().simulation()).state(); }
  Rect hero_place() const { return view_as<View>().hero_place(state()); }
  Go open_save_menu();
  Rect banner_strip(int height) const;
  void draw_start_hint(const Painter& painter, Ticks waited) const;
  void draw_restart_gauge(const Painter& painter, int held_ticks) const;

  std::optional<int> restart_held_ticks_;
  std::string solution_;
};

std::unique_ptr<PlayScreen> make_level_screen(Context& context, Run run, std::string solution = {});

/// Plays the moves in the replay viewer.
Go show_solution(Context& context, const Setup& setup, const std::string& moves);

}  // namespace quartet::supaplex
