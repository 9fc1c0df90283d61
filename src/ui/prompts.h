#pragma once

#include <string>
#include <vector>

#include "input/bindings.h"
#include "ui/painter.h"

namespace quartet {

/// A reminder of what a key does. Clicking it does the same.
struct Prompt {
  Action action;
  Phrase label;
  Rect place;                  ///< Left empty, it gets a place in the footer.
  bool needs_backing = false;  ///< It stands over a game's field.
};

/// What is printed on the first key, or on the first button.
std::string cap_name(const Binding& binding, Device device);

/// Gives the prompts that have no place one in the footer, side by side in its middle. They
/// close up if they must, to fit in the width `room`.
void place_prompts(std::vector<Prompt>& prompts, const Bindings& bindings, const Translator& tr,
                   Device device, int room);

void draw_prompt(const Painter& painter, const Prompt& prompt, const Bindings& bindings);

}  // namespace quartet
