#pragma once

#include <string>
#include <vector>

#include "input/bindings.h"
#include "ui/context.h"
#include "ui/painter.h"

namespace quartet {

/// An on-screen hint of what a key does. Clicking the prompt triggers the same action.
struct Prompt {
  Action action;
  Phrase label;
  Rect place;                  ///< Empty for a prompt that `place_prompts` puts in the footer.
  bool needs_backing = false;  ///< Darkens the background, for a prompt over a playfield.
  bool is_large = false;       ///< Whether its label has room for the normal font.
};

/// Labels Back as Cancel.
std::vector<Prompt> with_back_as_cancel(std::vector<Prompt> prompts);

/// The label of the binding's first key, or of its first button. It must be `rebound`.
std::string cap_name(const Binding& binding, Device device);

/// Lays out the prompts that have no place yet, in the middle of the footer. Key hints that do
/// not fit on one line go on several.
void place_prompts(std::vector<Prompt>& prompts, const Bindings& bindings, const Stage& stage,
                   const Context& context);

void draw_prompt(const Painter& painter, const Prompt& prompt, const Bindings& bindings);

}  // namespace quartet
