#pragma once

#include "games/supaplex/files/packs.h"
#include "ui/screen.h"

namespace quartet::supaplex {

inline constexpr int longest_pack_name = 32;  // characters

/// An imported pack that is given no name has its file's again.
Go ask_to_rename_pack(Context& context, const Pack& pack);
Go ask_to_remove_pack(Context& context, const Pack& pack);
/// Asks for the format.
Go export_set(Context& context, const Pack& set);

}  // namespace quartet::supaplex
