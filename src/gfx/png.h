#pragma once

#include <string>

#include "gfx/canvas.h"

namespace quartet {

/// The bytes of a PNG file that shows the canvas.
std::string encode_png(const Canvas& canvas);

}  // namespace quartet
