#pragma once

#include <string>
#include <vector>

#include "model/league.h"
#include "ui/painter.h"

namespace quartet {

/// "You" for the player, and "A friend" for one who gave no name.
std::string name_in(const League& league, const Diary& member, const Translator& tr);

/// The first `count` of the standings. If the player is not among them, they replace the last.
std::vector<League::Place> places_shown(const League& league, std::vector<League::Place> standings,
                                        int count);

/// What each star of a daily event takes, and under that who leads in it.
class EventBoard {
 public:
  EventBoard(const Game& game, const DailyEvent& event, const League& league, const Translator& tr);

  int height() const;
  void draw(const Painter& painter, Rect area) const;

 private:
  struct Row {
    int place = 0;
    std::string name;
    std::string result;
    int stars = 0;
    bool is_own = false;
  };

  std::vector<std::string> pars_;
  std::vector<Row> rows_;
};

}  // namespace quartet
