#include "games/supaplex/files/slots.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/rules/rules.h"
#include "run/simulation_of.h"
#include "store/autosaves.h"
#include "store/document.h"

namespace quartet::supaplex {

namespace {

// A line of version 1's list of inputs.
struct HeldInput {
  Input input;
  Ticks ticks = 0;

  static void fields(auto& self, auto&& field) {
    field("input", self.input);
    field("ticks", self.ticks);
  }
};

// Version 1 had no input log, so its inputs are played again to make one.
Result<SavedRun> upgrade_save(const Json& json) {
  const Json& old = member(json, "run");
  Replay details{.setup = std::make_shared<Json>(member(old, "setup"))};
  std::vector<HeldInput> inputs;
  for (const Result<>& read : {read_json(member(json, "game"), details.game),
                               read_json(member(json, "saved_at"), details.date),
                               read_json(member(old, "inputs"), inputs), check_checksum(json)}) {
    if (!read) return pass_on(read, "run");
  }
  const auto started = start_of(details, rule_sets_for<Rules>);
  if (!started) return pass_on(started, "run");
  Run run(*started, {member(old, "practice") == true ? Origin::practice : Origin::regular});
  for (const auto& [input, ticks] : inputs) {
    if (ticks > max_replay_ticks - run.status().ticks)
      return fail("run: longer than the limit of 100 hours");
    for (Ticks tick = 0; tick < ticks && !run.over(); ++tick)
      run.step(code_of(input, details.rules));
  }
  return SavedRun{Run(run.simulation().clone(), run.inputs(), run.flags()),
                  std::clamp<std::int64_t>(details.date, 0, last_date)};
}

Json write_saved_run(const SavedRun& saved) { return save_to_json(saved.run.save(saved.saved_at)); }

Document<SavedRun> slot_document(int slot) {
  return {save_name(fmt::format("{}/slot-{}.json", Rules::info.game, slot)), read_saved_run,
          write_saved_run};
}

std::string seal_in(const SavedRun& saved) { return saved.run.save(saved.saved_at).replay.seal; }

Result<> keep_unfinished(Storage& storage, const SavedRun& saved) {
  const DocumentName name = save_name(autosave_file(supaplex_rule_sets(), seal_in(saved)));
  const auto existing = storage.read(name.file);
  if (!existing) return pass_on(existing, name.file);
  // If it is there, an earlier restore has brought it, and it may have been played on since.
  return *existing ? Result<>()
                   : storage.write(name.file, print_document(write_saved_run(saved), name));
}

}  // namespace

Result<SavedRun> read_saved_run(const Json& json) {
  if (member(json, "version") == 1) return upgrade_save(json);
  return save_from_json(json).and_then([](const Save& save) {
    return Run::load(save, supaplex_rule_sets()).map([&](Run run) {
      return SavedRun{std::move(run), save.replay.date_to_show()};
    });
  });
}

Result<std::optional<SavedRun>> load_slot(Storage& storage, int slot) {
  return slot_document(slot).load(storage);
}

Result<> save_slot(Storage& storage, int slot, const SavedRun& saved) {
  return slot_document(slot).save(storage, saved);
}

void merge_slots(Merger& merger) {
  std::vector<std::string> our_seals;
  std::vector<int> free_slots;
  for (int slot = quick_slot; slot <= slot_count; ++slot) {
    const auto ours = load_slot(merger.ours, slot);
    if (ours && !*ours) free_slots.push_back(slot);
    if (const auto saved = ours.value_or(std::nullopt)) our_seals.push_back(seal_in(*saved));
  }
  std::vector<SavedRun> displaced;
  for (int slot = quick_slot; slot <= slot_count; ++slot) {
    const auto read = load_slot(merger.theirs, slot);
    merger.check(read);
    const std::optional<SavedRun> theirs = read.value_or(std::nullopt);
    merger.theirs.remove(slot_document(slot).name.file);
    if (!theirs || std::ranges::count(our_seals, seal_in(*theirs)) > 0) continue;
    if (std::erase(free_slots, slot) > 0) {
      merger.check(save_slot(merger.ours, slot, *theirs));
    } else {
      displaced.push_back(*theirs);
    }
  }
  std::erase(free_slots, quick_slot);
  for (std::size_t index = 0; const SavedRun& saved : displaced) {
    merger.check(index < free_slots.size() ? save_slot(merger.ours, free_slots[index++], saved)
                                           : keep_unfinished(merger.ours, saved));
  }
}

}  // namespace quartet::supaplex
