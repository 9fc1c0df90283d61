#pragma once

#include "games/supaplex/view/field_view.h"
#include "games/supaplex/view/panel.h"
#include "games/supaplex/view/sounds.h"
#include "shell/common/game_view.h"

namespace quartet::supaplex {

/// 37×25 cells of the small tiles.
inline constexpr Rect field_window{4, 5, 518, 350};

/// The largest tiles with which a map of this size fits in the window, or else the smallest.
const Tileset& tiles_to_fit(Size map);
/// A copper edge round the part of a field that is seen.
void draw_field_frame(Canvas& canvas, Rect seen);

/// The picture and sound of a level in play, under either rule set.
class View : public GameView {
 public:
  static constexpr Theme theme = Theme(ink::green).subspan(1);

  explicit View(const Simulation& simulation);

  void react(const Simulation& simulation, Mixer& mixer) override;
  void cut_to(const Simulation& simulation) override;
  void show_ghost(const Simulation* ghost) override;
  void tick() override;
  void draw(const Painter& painter, Rect room, const Simulation& simulation,
            float progress) const override;

  const Scene& scene() const { return scene_; }
  const PanelLayout& panel() const { return panel_; }
  int chapter() const { return chapter_of(level_.setup); }
  /// A run does not store them.
  void set_lessons(std::vector<Title> lessons);

  /// Whether the level is too large to be seen whole with the large tiles.
  bool is_large() const { return tiles_to_fit_side_ < Tileset::large_side; }
  /// Chooses between showing the whole map and a camera that follows the hero.
  void show_whole_map(bool is_whole);

  /// A cell, on the canvas.
  Rect place_of(Point cell) const;
  /// The cell at a point of the canvas, which may lie outside the map.
  Point cell_at(Point on_canvas) const;
  bool shows_exit_in(Rect area) const;

 private:
  Level level_;
  Scene scene_;
  Scene scene_before_;
  std::optional<Scene> ghost_scene_;
  int tiles_to_fit_side_;
  PanelLayout panel_;
  FieldView field_;
  SoundEffects sound_effects_;
  Ticks time_ = 0;
};

}  // namespace quartet::supaplex
