#pragma once

#include "shell/game.h"
#include "store/backup.h"

namespace quartet {

/// Merges a backup into the player's files, and tells them how that went.
void restore(Context& context, Games games, const Backup& backup);

}  // namespace quartet
