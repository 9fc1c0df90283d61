#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "games/supaplex/controls.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/rules/rules.h"
#include "games/supaplex/view/view.h"
#include "shell/play/play_screen.h"

namespace quartet::supaplex {

/// Plays a level, from its start or from the middle of a run.
class LevelScreen : public PlayScreen<Rules, View, Controls> {
 public:
  /// With no `solution`, one is looked for among the known levels.
  LevelScreen(Context& context, Run<Rules> run, std::string solution);

  Go on_action(ActionEvent event) override;
  Go on_pointer(PointerEvent event) override;
  Go tick() override;
  void draw(const Painter& painter) const override;

  std::vector<Prompt> prompts() const override;
  std::vector<TouchButton> touch_buttons() const override;
  const Sound* music() const override;

 protected:
  void restart() override;

 private:
  bool decided() const override;
  int finale_ticks(bool skipped) const override;
  void enter_record(const Replay& replay) override;
  Go open_results() override;
  bool rewinds_freely() const override { return true; }
  std::vector<MenuItem> own_pause_items() override;
  void draw_invitation(const Painter& painter) const override;

  Go open_save_menu();
  Rect banner_strip(int height) const;
  void draw_restart_gauge(const Painter& painter, int held_ticks) const;

  std::optional<int> restart_held_ticks_;
  Progress progress_before_;
  std::string solution_;
};

std::unique_ptr<RunScreen> make_level_screen(Context& context, Run<Rules> run,
                                             std::string solution = {});

/// Opens the viewer on it.
Go show_solution(Context& context, const Setup& setup, const std::string& moves);

}  // namespace quartet::supaplex
