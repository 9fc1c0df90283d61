#include "games/supaplex/model/conversion.h"

#include <algorithm>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/exports.h"
#include "games/supaplex/files/my_levels.h"
#include "games/supaplex/levels/classic_writing.h"
#include "games/supaplex/levels/level_set.h"
#include "run/replay_cursor.h"
#include "store/replays.h"
#include "text/unicode.h"
#include "text/words.h"

namespace quartet::supaplex {
namespace {

Result<LevelSet> level_of_replay(const TextFile& file) {
  auto replay = parse_replay(file);
  if (!replay) return pass_on(replay);
  auto cursor = ReplayCursor::open(std::move(*replay), supaplex_rule_sets());
  if (!cursor) return pass_on(cursor, file.name);
  while (cursor->index()) {
  }
  if (const auto mismatch = cursor->mismatch()) return fail("{}: {}", file.name, mismatch->cause);
  cursor->seek(cursor->length());
  auto level = level_with_demo_of(cursor->take_over());
  if (!level) return pass_on(level, file.name);
  return LevelSet{{std::move(*level)}};
}

Result<LevelSet> levels_to_convert(const SetupOptions& source) {
  const TextFile file = source.level_file.value_or(TextFile{});
  const bool is_replay = looks_like_json(file) && !is_level_data(file);
  auto set = is_replay ? level_of_replay(file) : read_levels(file, source.pack);
  if (!set || !source.level) return set;
  return set->choose(source.level).map([](Level level) { return LevelSet{{std::move(level)}}; });
}

Result<std::string> write_as(const LevelSet& set, const std::string& extension, std::int64_t date) {
  if (extension == "mpx") return write_levels(set, ExportFormat::mpx);
  if (is_level_set_extension(extension)) return write_levels(set, ExportFormat::original_set);
  if (extension != "sp" && extension != "txt" && extension != "json")
    return fail("the extension must be .sp, .mpx, .dat, .d00 to .d99, .txt or .json");
  if (set.is_set()) {
    return fail("this format holds one level, and the set has {}; choose one with --level",
                set.levels.size());
  }
  if (extension == "json") return replay_of(set.levels.front(), date).map(print_replay);
  return write_levels(set, extension == "sp" ? ExportFormat::sp : ExportFormat::text);
}

std::vector<std::string> labels_left_out(const Level& level, const std::string& extension) {
  if (extension == "txt") return {};
  std::vector<std::string> labels = classic::keys_left_out(level);
  if (extension != "json") {
    const std::string title = original_title_of(level);
    const auto marks_in = [](const std::string& text) { return std::ranges::count(text, '?'); };
    if (!title.empty() && !level.has_verbatim_title &&
        marks_in(title) > marks_in(level.setup.titles.front().text))
      labels.emplace_back("some of the title's characters");
    if (title.size() > classic::Footer::title_size) labels.emplace_back("the title's end");
    return labels;
  }
  std::erase_if(labels, [](const std::string& key) { return key.starts_with("title"); });
  if (level.classic && level.classic->demo_ending.size() > 1) labels.emplace_back("signature");
  return labels;
}

}  // namespace

Result<Replay> replay_of(const Level& level, std::int64_t date) {
  if (level.solution.empty()) return fail("the level has no demo or solution to make a replay of");
  const Run run = solution_run(level);
  if (!run.inputs()) return fail("the solution is longer than a replay, which holds 100 hours");
  return run.replay(date);
}

Result<Conversion> convert_levels(const SetupOptions& source, const std::string& target,
                                  std::int64_t date) {
  const auto set = levels_to_convert(source);
  if (!set) return pass_on(set);
  const std::string extension = extension_of(target);
  auto bytes = write_as(*set, extension, date);
  if (!bytes) return pass_on(bytes, printable(target));
  Conversion made{std::move(*bytes), labels_left_out(set->levels.front(), extension)};
  if (!set->padding.spare_bytes.empty() && !is_level_set_extension(extension))
    made.left_out.emplace_back("the set's spare bytes");
  return made;
}

}  // namespace quartet::supaplex
