#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "gfx/sprites.h"
#include "model/table_record.h"
#include "shell/scores/score_board.h"

namespace quartet {

/// The menu item of an end screen that starts the next run.
struct PlayAgain {
  bool is_practice = false;
  ScreenMaker make_screen;

  Phrase label_or(Phrase usual) const { return is_practice ? Phrase("Practise again") : usual; }
};

/// What a score is made of, and what ended the run.
struct Breakdown {
  std::vector<std::int64_t> shares;  ///< The players' own scores, if several made the total.
  std::string remark;                ///< One short line on where the skill lay.
  std::string cause;                 ///< One short line on why the run was lost, if it was.
};

/// Game over or Victory: the score, the goals, the names and the table.
std::unique_ptr<Screen> make_end_screen(Context& context, const Frontend& frontend,
                                        std::shared_ptr<TableRecord> record, MenuLook look,
                                        const PlayAgain& again, Breakdown breakdown = {});

/// "Victory" or "Game over", as a picture.
const Sprite& end_banner(bool won);

}  // namespace quartet
