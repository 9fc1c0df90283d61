#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "run/run.h"
#include "store/document.h"

namespace quartet {

/// The format of a run that is put aside, in a slot or to be resumed.
inline DocumentName save_name(std::string file) { return {std::move(file), "quartet-save", 2}; }

template <GameRules R>
struct SavedRun {
  Run<R> run;
  std::int64_t saved_at = 0;  ///< Unix time, in seconds.
};

/// A line of version 1's list of inputs.
template <class Input>
struct HeldInput {
  Input input;
  Ticks ticks = 0;

  static void fields(auto& self, auto&& field) {
    field("input", self.input);
    field("ticks", self.ticks);
  }
};

/// Version 1 had no marks for a tape, so its inputs are played again to make them.
template <GameRules R>
Result<SavedRun<R>> upgrade_save(const Json& json) {
  const Json& old = member(json, "run");
  Replay details{.setup = member(old, "setup")};
  std::vector<HeldInput<typename R::Input>> inputs;
  for (const Result<>& read : {read_json(member(json, "game"), details.game),
                               read_json(member(json, "saved_at"), details.date),
                               read_json(member(old, "inputs"), inputs), check_checksum(json)}) {
    if (!read) return pass_on(read, "run");
  }
  const auto setup = setup_of<R>(details);
  if (!setup) return pass_on(setup, "run");
  Run<R> run(*setup, {member(old, "practice") == true ? Origin::practice : Origin::regular});
  for (const auto& [input, ticks] : inputs) {
    if (ticks > max_replay_ticks - run.status().ticks)
      return fail("run: longer than the limit of 100 hours");
    for (Ticks tick = 0; tick < ticks && !run.over(); ++tick) run.step(input);
  }
  return SavedRun<R>{std::move(run), std::clamp<std::int64_t>(details.date, 0, last_date)};
}

template <GameRules R>
Result<SavedRun<R>> read_saved_run(const Json& json) {
  if (member(json, "version") == 1) return upgrade_save<R>(json);
  return save_from_json(json).and_then([](const Save& save) {
    return Run<R>::load(save).map(
        [&](Run<R> run) { return SavedRun<R>{std::move(run), save.replay.date}; });
  });
}

template <GameRules R>
Json write_saved_run(const SavedRun<R>& saved) {
  return save_to_json(saved.run.save(saved.saved_at));
}

/// The file of one of a game's save slots, counted from 1.
template <GameRules R>
Document<SavedRun<R>> slot_document(int slot) {
  return {save_name(fmt::format("{}/slot-{}.json", R::id, slot)), read_saved_run<R>,
          write_saved_run<R>};
}

}  // namespace quartet
