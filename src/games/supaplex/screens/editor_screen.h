#pragma once

#include <memory>

#include "games/supaplex/editor/draft.h"
#include "games/supaplex/editor/save_target.h"
#include "games/supaplex/screens/editor_controls.h"
#include "ui/screen.h"

namespace quartet::supaplex {

std::unique_ptr<Screen> make_editor(Context& context, Level level = Draft::blank_level(),
                                    SaveTarget home = {});

/// The screens to open, the editor last. The editor has `file`, or a new level, and saves to
/// `path`.
Result<std::vector<ScreenMaker>> way_to_editor(const std::optional<TextFile>& file,
                                               const std::optional<std::string>& path);

}  // namespace quartet::supaplex
