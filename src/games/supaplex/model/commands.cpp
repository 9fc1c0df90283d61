#include "games/supaplex/model/commands.h"

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/packs.h"
#include "games/supaplex/levels/classic_reading.h"
#include "games/supaplex/levels/level_set.h"
#include "games/supaplex/model/conversion.h"

namespace quartet::supaplex {
namespace {

Result<LevelSet> levels_in(const SetupOptions& source) {
  return read_levels(source.level_file.value_or(TextFile{}), source.pack);
}

Result<Level> level_in(const SetupOptions& source) {
  return levels_in(source).and_then([&](const LevelSet& set) { return set.choose(source.level); });
}

}  // namespace

// A name counts too, so that a file that is cut to nothing is reported and not passed over.
bool is_meant_as_level(const TextFile& file) {
  const std::string extension = extension_of(file.name);
  if (extension == "sp" || extension == "mpx") return true;
  if (classic::is_binary(file.bytes)) return is_level_data(file);
  return decode_text(file.bytes).value_or("").find("solution:") != std::string::npos &&
         (extension == "txt" || parse_level(file));
}

std::string_view companion_of(const TextFile& file) {
  return is_old_demo(file) ? "LEVELS.DAT" : "";
}

Result<std::vector<Verdict>> verify_levels(const SetupOptions& source) {
  return levels_in(source).map([](const LevelSet& set) {
    std::vector<Verdict> verdicts;
    for (const Level& level : set.levels) {
      if (level.solution.empty()) continue;
      verdicts.push_back(adapter_for(level).verify(level));
      if (level.setup.level > 0) verdicts.back().level = level.setup.level;
    }
    return verdicts;
  });
}

std::optional<ExitProof> proof_in(const Simulation& ended) {
  return is_classic(ended) ? std::optional(classic_proof_in(ended)) : std::nullopt;
}

Result<std::optional<std::string>> solve_level(
    const SetupOptions& source, std::chrono::seconds limit,
    const std::function<void(std::string_view)>& report) {
  using Clock = std::chrono::steady_clock;
  const auto level = level_in(source);
  if (!level) return pass_on(level);
  const std::unique_ptr<Solver> solver = adapter_for(*level).make_solver(*start_level(*level));
  const auto start = Clock::now();
  for (auto next_report = start; solver->searching() && Clock::now() < start + limit;
       solver->work()) {
    if (Clock::now() < next_report) continue;
    next_report = Clock::now() + std::chrono::milliseconds(200);
    report(fmt::format("{} of {} s, {} positions, {} of {} electrons",
                       (Clock::now() - start) / std::chrono::seconds(1), limit.count(),
                       solver->positions_tried(), solver->most_collected(), level->setup.needed));
  }
  return solver->solution();
}

Result<Replay> demo_in(const SetupOptions& source, std::int64_t date) {
  const auto level = level_in(source);
  if (!level) return pass_on(level);
  auto replay = replay_of(*level, date);
  if (!replay) return pass_on(replay, source.level_file.value_or(TextFile{}).name);
  return replay;
}

std::vector<std::string> signature_in(const SetupOptions& source) {
  return signature_of(level_in(source).value_or(Level{}));
}

}  // namespace quartet::supaplex
