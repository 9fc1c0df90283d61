#pragma once

#include "games/supaplex/view/field_view.h"
#include "games/supaplex/view/panel.h"
#include "games/supaplex/view/sounds.h"
#include "shell/common/game_view.h"

namespace quartet::supaplex {

/// The largest tiles with which a map of this size fits in `room`, or else the smallest.
const Tileset& tiles_to_fit(Size map, Size room);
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
  int chapter() const { return chapter_of(level_.setup); }
  /// A run does not store its level's lessons.
  void set_lessons(std::vector<Title> lessons) { level_.lessons = std::move(lessons); }

  ViewLayout layout_in(Rect room, const Stage& stage) const {
    return {room, stage, scene_, is_event_ || !level_.lessons.empty()};
  }
  /// The camera follows the hero if the field is then larger than its window.
  void use_tiles(const Tileset& tiles) { field_.change_tiles(tiles); }

  /// A cell on the canvas, when the field is shown in `window`.
  Rect place_of(Point cell, Rect window) const;
  /// The cell at a point of the canvas. It may lie outside the map.
  Point cell_at(Point on_canvas, Rect window) const;
  bool shows_exit_in(Rect area, Rect window) const;

 private:
  Level level_;
  bool is_event_;
  Scene scene_;
  Scene scene_before_;
  std::optional<Scene> ghost_scene_;
  FieldView field_;
  SoundEffects sound_effects_;
  Ticks time_ = 0;
};

}  // namespace quartet::supaplex
