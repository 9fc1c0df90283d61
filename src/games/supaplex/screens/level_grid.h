#pragma once

#include <map>

#include "games/supaplex/files/packs.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/screens/card_menu.h"

namespace quartet::supaplex {

inline constexpr Action watch_action{"watch"};

/// What the campaign's menu and a pack's share: a card for each level, with its best time.
class LevelGrid : public CardMenu {
 public:
  /// Selects the level of that number, or with 0 the next to be won.
  LevelGrid(Context& context, Pack pack, int number = 0);

  Go on_action(ActionEvent event) override;
  void on_return() override { read_progress(); }
  Traits traits() const override;

 protected:
  const Pack& pack() const { return pack_; }
  const Level& selected_level() const { return pack_.levels[selected()]; }
  std::optional<Progress::Win> best_win() const {
    return progress_.best_win(selected_level().setup);
  }

  void draw_card(const Painter& painter, Rect place, int index) const override;
  /// Draws two lines of the header: all of it, or its left if the details are beside them.
  virtual void draw_name(const Painter& painter, Rect place) const = 0;

 private:
  void read_progress();
  std::string duration_of(const Progress::Win& win) const;
  std::string aim_of(const Setup& level, const Translator& tr) const;
  std::string times_of(const Setup& level, const Translator& tr) const;
  const Canvas& thumbnail_of(int index) const;

  void lay_out() override;
  void draw_details(const Painter& painter, Align align) const;
  void draw_heading(const Painter& painter) const override;
  bool has_more_to_offer(int index) const override;
  Go choose(int index) override;

  Pack pack_;
  Progress progress_;
  Rect name_;
  Rect details_;                              // The selected level's title and times.
  mutable std::map<int, Canvas> thumbnails_;  // Only for the cards in sight: packs can be huge.
};

}  // namespace quartet::supaplex
