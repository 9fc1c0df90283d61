#pragma once

#include <string_view>
#include <vector>

#include "input/devices.h"

namespace quartet::layouts {

/// `typed` has the three rows of letters, from the left, and has no gaps.
inline LayoutChanged with_rows(std::u32string_view typed) {
  constexpr std::string_view rows = "qwertyuiop[]asdfghjkl;'\\zxcvbnm,./";
  constexpr std::string_view punctuation = "-=[]\\#;'`,./";  // In the order of their usages.
  LayoutChanged layout;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const auto mark = punctuation.find(rows[index]);
    const int usage = mark == std::string_view::npos
                          ? static_cast<int>(Key::a) + rows[index] - 'a'
                          : static_cast<int>(Key::minus) + static_cast<int>(mark);
    layout.symbols[static_cast<Key>(usage)] = typed.at(index);
  }
  return layout;
}

inline LayoutChanged azerty() {
  LayoutChanged layout = with_rows(U"azertyuiop^$qsdfghjklmù*wxcvbn,;:!");
  layout.symbols[Key::two] = U'é';
  return layout;
}
inline LayoutChanged turkish_f() { return with_rows(U"fgğıodrnhpqwuieaütkmlyşxjövcçzsb.,"); }
inline LayoutChanged dvorak() { return with_rows(U"',.pyfgcrl/=aoeuidhtns-\\;qjkxbmwvz"); }
inline LayoutChanged russian() { return with_rows(U"йцукенгшщзхъфывапролджэ\\ячсмитьбю."); }

inline std::vector<LayoutChanged> all() {
  return {azerty(),
          turkish_f(),
          dvorak(),
          russian(),
          with_rows(U"qwertyuıopğüasdfghjklşi,zxcvbnmöç."),   // Turkish Q
          with_rows(U"qwertzuiopü+asdfghjklöä#yxcvbnm,.-"),   // German
          with_rows(U"qwfpgjluy;[]arstdhneio'\\zxcvbkm,./"),  // Colemak
          with_rows(U"bépoè^vdljzwauie,ctsrnmçàyx.k'qghf")};  // BÉPO
}

}  // namespace quartet::layouts
