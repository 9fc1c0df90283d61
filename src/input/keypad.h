#pragma once

#include "input/bindings.h"

namespace quartet {

/// Lets each arrow of the numeric keypad do what the arrow key does, whatever Num Lock says. A
/// keypad key that `bindings` or `shortcuts` already use keeps that meaning.
Bindings with_keypad_arrows(Bindings bindings, const Bindings& shortcuts);

}  // namespace quartet
