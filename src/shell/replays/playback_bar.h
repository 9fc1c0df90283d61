#pragma once

#include <string>

#include "shell/replays/button_bar.h"
#include "shell/replays/replay_player.h"

namespace quartet {

/// The viewer's buttons and timeline, below the picture.
class PlaybackBar : public ButtonBar {
 public:
  explicit PlaybackBar(const Stage& stage);

  /// The stage that a view needs with the bar and the footer below it. `menus` is their stage.
  static LeastSize least_size_with(LeastSize view, const Stage& menus);

  bool is_on_timeline(Point at) const { return line_.contains(at); }
  Ticks tick_at(Point at, Ticks length) const;

  struct Captions {
    std::string frame;   ///< Follows the time. May be empty.
    std::string remark;  ///< Whether the replay is verified.
    Color remark_color;
    std::string tag;  ///< Whose run it is, and what help it had.
  };
  void draw(const Painter& painter, const ReplayPlayer& player, const Captions& captions) const;

 private:
  Rect track() const { return line_.strip(17, 6).inset(8, 0); }

  Rect speed_;
};

}  // namespace quartet
