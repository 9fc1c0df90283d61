#pragma once

#include <functional>
#include <memory>

#include "games/supaplex/editor/draft.h"
#include "ui/screen.h"

// The editor's dialogs. Each changes the draft directly, as a single undo step, which
// going back cancels.

namespace quartet::supaplex {

std::unique_ptr<Screen> make_title_dialog(Context& context, Draft& draft);

/// Asks for a title and an author, and closes as it goes where `then` says.
std::unique_ptr<Screen> make_label_dialog(Context& context, Phrase purpose, const Level& level,
                                          std::function<Go(const Level&)> then);

/// Sets the switches of the special port in that cell.
std::unique_ptr<Screen> make_port_dialog(Context& context, Draft& draft, Point at);

/// Sets the map's size, the number of electrons needed, and a classic level's switches.
std::unique_ptr<Screen> make_size_dialog(Context& context, Draft& draft);

}  // namespace quartet::supaplex
