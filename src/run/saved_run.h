#pragma once

#include <cstdint>
#include <string>

#include "core/hash.h"
#include "run/json.h"
#include "run/run.h"

namespace quartet {

/// A run put aside, to go on from that very tick.
template <GameRules R>
struct SavedRun {
  Run<R> run;
  std::int64_t saved_at = 0;  ///< Unix time, in seconds.
};

template <GameRules R>
Json write_saved_run(const SavedRun<R>& saved) {
  const Json run = write_json(saved.run);
  return {{"game", R::id},
          {"rules", R::version},
          {"saved_at", saved.saved_at},
          {"run", run},
          {"checksum", hash_of_bytes(run.dump())}};
}

template <GameRules R>
Result<SavedRun<R>> read_saved_run(const Json& json) {
  constexpr std::int64_t year_10000 = 253'402'300'800;
  if (member(json, "game") != std::string(R::id)) return fail("this is not a save of {}", R::id);
  const auto rules = read_integer(member(json, "rules"), 1, std::numeric_limits<int>::max());
  if (!rules) return pass_on(rules, "rules");
  if (*rules > R::version) return fail(Fault::newer, "saved under the rules of a newer Quartet");
  const auto saved_at = read_integer(member(json, "saved_at"), 0, year_10000 - 1);
  if (!saved_at) return pass_on(saved_at, "saved_at");

  SavedRun<R> saved{.saved_at = *saved_at};
  const Json& run = member(json, "run");
  if (auto read = read_json(run, saved.run); !read) return pass_on(read, "run");
  if (auto checked = saved.run.check(); !checked) return pass_on(checked, "run");
  if (member(json, "checksum") != hash_of_bytes(run.dump())) {
    return fail("the run does not match its checksum");
  }
  return saved;
}

}  // namespace quartet
