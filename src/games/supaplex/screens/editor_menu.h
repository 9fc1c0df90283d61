#pragma once

#include <memory>

#include "games/supaplex/editor/draft_keeper.h"
#include "games/supaplex/editor/map_view.h"
#include "ui/screen.h"

namespace quartet::supaplex {

/// The menu that opens over `editor`. While there is a selection, it also offers to mirror that.
std::unique_ptr<Screen> make_editor_menu(Context& context, const Screen& editor, Draft& draft,
                                         DraftKeeper& keeper, MapView& map_view);

}  // namespace quartet::supaplex
