#pragma once

#include <string_view>
#include <vector>

#include "shell/replays/replay_player.h"
#include "ui/context.h"

namespace quartet {

namespace action {
inline constexpr Action step_back{"step_back"};
inline constexpr Action step_on{"step_on"};
}  // namespace action

/// The viewer's buttons and timeline, below the picture.
class PlaybackBar {
 public:
  /// The bar lies just above the stage's footer.
  explicit PlaybackBar(const Stage& stage);

  /// The stage that a view needs with the bar and the footer below it. `menus` is their stage.
  static LeastSize least_size_with(LeastSize view, const Stage& menus);

  Rect area() const { return area_; }
  std::vector<Rect> targets() const;
  /// The action of the button at that point, or a default action if there is none.
  Action action_at(Point at) const;
  bool is_on_timeline(Point at) const { return timeline_.contains(at); }
  Ticks tick_at(Point at, Ticks length) const;

  struct Captions {
    std::string frame;   ///< Follows the time. May be empty.
    std::string remark;  ///< Whether the replay is verified.
    Color remark_color;
    std::string tag;  ///< Whose run it is, and what help it had.
  };
  void draw(const Painter& painter, const ReplayPlayer& player, const Captions& captions) const;

 private:
  struct Control {
    Action action;
    std::string_view icon;
    Phrase meaning;
    Rect place;
  };

  Rect track() const { return timeline_.strip(17, 6).inset(8, 0); }

  Rect area_;
  Rect timeline_;
  Rect speed_;
  std::vector<Control> controls_;
};

}  // namespace quartet
