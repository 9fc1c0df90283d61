#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "run/simulation_of.h"
#include "run/skill.h"
#include "text/text_file.h"

namespace quartet {

inline constexpr std::uint32_t default_seed = 1;
/// The value of `SetupOptions::rules` for `--rules latest`.
inline constexpr int latest_rules = -1;

/// How the command line or a link asks for a run to start.
struct SetupOptions {
  std::optional<std::uint32_t> seed;
  std::optional<int> level;
  std::optional<TextFile> level_file;
  std::optional<int> players;
  std::optional<std::string> mode;
  std::optional<int> rules;
  std::optional<TextFile> pack;  ///< A file of many levels, of which `level` chooses one.
  std::optional<int> daily;      ///< The day, since 1970, whose event to play.

  bool any() const {
    return seed || level || level_file || players || mode || rules || pack || daily;
  }
  /// The number of the level to start on, which must be from 1 to `last`.
  Result<int> first_level(int last) const;
  /// The version of these rules to play: the one asked for, which must exist, or else the newest.
  Result<int> version_of(const RulesInfo& info) const;

  /// Starts `setup` under the version that `version_of` gives.
  template <GameRules R>
  Result<SimulationPtr> start(const Result<typename R::Setup>& setup) const {
    if (!setup) return pass_on(setup);
    return version_of(R::info).map([&](int version) { return quartet::start<R>(*setup, version); });
  }
};

/// Who plays a run that has no window: at most one of these.
struct PilotOptions {
  std::optional<TextFile> script;
  std::optional<std::string> moves;
  std::optional<Skill> bot;
};

}  // namespace quartet
