#pragma once

#include <memory>

#include "ui/screen.h"

namespace quartet {

/// Offers to write all of the player's files into one, and to restore such a file.
std::unique_ptr<Screen> make_backup_dialog(Context& context);

/// Reads a backup, and asks whether to merge it into the player's files.
Go offer_to_restore(Context& context, const TextFile& file);

/// Where a browser may delete the player's files, says so, once.
void warn_of_fragile_storage(Context& context);

}  // namespace quartet
