#pragma once

#include "store/backup.h"
#include "ui/screen.h"

namespace quartet {

/// Merges a backup into the player's files, and tells them how that went.
Go restore(Context& context, Backup backup);

}  // namespace quartet
