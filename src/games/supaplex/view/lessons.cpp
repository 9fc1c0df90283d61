#include "games/supaplex/view/lessons.h"

#include <array>
#include <utility>

namespace quartet::supaplex {

std::optional<Phrase> lesson_of(const Setup& setup) {
  static constexpr std::array<std::pair<std::string_view, Phrase>, 12> lessons{{
      {"first-spark", Phrase("Eat through the boards, collect the electrons, and go to the exit.")},
      {"heads-up", Phrase("A stone can rest on your head. One that falls on it is deadly.")},
      {"heave-ho", Phrase("You can push a stone any way, even up, if there is room behind it.")},
      {"on-a-roll", Phrase("Stones roll off round things: to the right if they can, else left.")},
      {"running-with-scissors",
       Phrase("Red scissors follow the wall on their right, blue ones on their left.")},
      {"demolition", Phrase("Drop a stone on scissors: the blast breaks all but walls.")},
      {"handle-with-care", Phrase("Begin by holding Down: push the stone before it can fall.")},
      {"two-birds-one-stone",
       Phrase("One pair is catching up. Drop the stone when they are side by side.")},
      {"dive-dive", Phrase("A stone in a corner stays there: plan the order of your pushes.")},
      {"siege", Phrase("In each tower, get a stone into the inner shaft. Mind the corners.")},
      {"an-eye-for-an-eye",
       Phrase("Each eye needs a stone dropped in. Keep room to get behind them.")},
      {"pyramid-scheme",
       Phrase("One stone must reach the shaft at the lower right, over the scissors.")},
  }};
  for (const auto& [name, lesson] : lessons) {
    if (name == setup.name) return lesson;
  }
  return std::nullopt;
}

}  // namespace quartet::supaplex
