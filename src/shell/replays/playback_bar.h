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

/// The viewer's buttons and timeline, along an edge of the picture.
class PlaybackBar {
 public:
  explicit PlaybackBar(const Context& context);

  Rect area() const { return area_; }
  std::vector<Rect> targets() const;
  /// The action of the button at that point, or a default action if there is none.
  Action action_at(Point at) const;
  bool is_on_timeline(Point at) const { return timeline_.contains(at); }
  Ticks tick_at(Point at, Ticks length) const;

  /// `remark` says whether the replay is verified.
  void draw(const Painter& painter, const ReplayPlayer& player, std::string_view remark,
            Color remark_color) const;
  /// A note on the run, just beside the bar. An empty one is not drawn.
  void draw_tag(const Painter& painter, std::string_view text) const;
  /// The thin progress line that is shown while the bar is hidden.
  static void draw_folded(const Painter& painter, const ReplayCursor& cursor);

 private:
  struct Control {
    Action action;
    std::string_view icon;
    Rect place;
  };

  Rect track() const { return timeline_.middle({timeline_.width - 16, 6}); }

  Rect area_;
  Rect timeline_;
  Rect clock_;
  Rect remark_;
  Rect speed_;
  std::vector<Control> controls_;
};

}  // namespace quartet
