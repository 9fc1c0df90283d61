#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/game.h"
#include "ui/context.h"

namespace quartet {

/// What the parameters of a web address ask for. The game can be opened with this setup.
struct Link {
  const Game* game = nullptr;
  SetupOptions setup;
  std::optional<Language> language;
  std::vector<std::string> ignored;  ///< Each bad parameter, as NAME=VALUE.
  /// True if the link has parameters that are not Quartet's, such as the `utm_source` that sites
  /// add.
  bool has_foreign = false;
};

/// Takes `game`, `seed`, `level`, `players`, `mode`, `rules` and `lang`. A bad one is ignored, and
/// the others still count. Any other name is passed over.
Link read_link(const std::map<std::string, std::string>& parameters);

/// Says which parameters were ignored, if any were.
void report_ignored(Context& context, const Link& link);

}  // namespace quartet
