#pragma once

#include "input/devices.h"

namespace quartet {

/// A key pressed with Ctrl, or with Cmd on a Mac.
struct Chord {
  Key key{};
  char32_t symbol = 0;  ///< What the keyboard layout puts on the key.
  bool with_shift = false;
  bool is_repeat = false;

  /// From 'a' to 'z', or 0 if the key is no letter.
  char letter() const;
};

}  // namespace quartet
