#pragma once

#include <memory>

#include "games/supaplex/files/packs.h"
#include "ui/screen.h"

namespace quartet::supaplex {

/// A pack's levels, of which any can be chosen. See `LevelGrid` for `number`.
std::unique_ptr<Screen> make_pack_menu(Context& context, Pack pack, int number = 0);

inline constexpr Action remove_action{"remove"};
inline constexpr Action race_action{"race"};

/// The controls of a pack's menu and of the list of demos.
const Bindings& pack_bindings();

/// The name of its file, or of the game's own pack.
std::string shown_name(const Pack& pack, const Translator& tr);

}  // namespace quartet::supaplex
