#pragma once

#include <memory>

#include "games/supaplex/files/packs.h"
#include "ui/screen.h"

namespace quartet::supaplex {

/// Lists the level packs, searches them and their levels by title, and imports any classic files
/// that it is given.
std::unique_ptr<Screen> make_packs_menu(Context& context);

/// Makes the screen for a pack, with the level of that number selected, or with 0 the usual one.
using PackOpener = std::function<std::unique_ptr<Screen>(Context&, Pack, int number)>;

/// The same list and search, only to choose from. It has My levels too, as a pack.
std::unique_ptr<Screen> make_pack_chooser(Context& context, PackOpener open);

const Bindings& library_bindings();

}  // namespace quartet::supaplex
