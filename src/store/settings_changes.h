#pragma once

#include "store/settings.h"

namespace quartet {

/// Stores only what differs between `before` and `after`, so that what another window has changed
/// meanwhile is kept.
Result<> save_changes(Storage& storage, const Settings& before, const Settings& after);

}  // namespace quartet
