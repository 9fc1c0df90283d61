#include "games/supaplex/model/conversion.h"

#include <algorithm>
#include <iterator>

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

constexpr std::string_view spare_bytes_label = "the set's spare bytes";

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

// Adds the source's levels to `joined`, and returns what they lose in that format.
Result<std::vector<std::string>> append_levels(LevelSet& joined, const SetupOptions& source,
                                               const std::string& extension) {
  auto set = levels_to_convert(source);
  if (!set) return pass_on(set);
  const std::string name = source.level_file.value_or(TextFile{}).name;
  std::vector<std::string> left_out;
  for (Level& level : set->levels) {
    if (!level.classic) return fail("{}: only levels for the classic rules can be joined", name);
    std::ranges::copy(labels_left_out(level, extension), std::back_inserter(left_out));
    if (!is_level_set_extension(extension)) continue;
    if (!level.solution.empty()) left_out.emplace_back("demos");
    level.set_solution("");
  }
  if (!set->padding.spare_bytes.empty()) left_out.emplace_back(spare_bytes_label);
  // A trial on its own, so that a level that does not fit is reported with the file that it is in.
  if (const auto written = write_as({set->levels}, extension, /*date=*/0); !written)
    return pass_on(written, name);
  std::ranges::move(set->levels, std::back_inserter(joined.levels));
  return left_out;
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
    made.left_out.emplace_back(spare_bytes_label);
  return made;
}

Result<Conversion> join_levels(const std::vector<SetupOptions>& sources,
                               const std::string& target) {
  const std::string extension = extension_of(target);
  if (extension != "mpx" && !is_level_set_extension(extension))
    return fail("{}: several inputs need a set: .mpx, .dat, or .d00 to .d99", printable(target));
  LevelSet joined;
  std::vector<std::string> left_out;
  for (const SetupOptions& source : sources) {
    const auto lost = append_levels(joined, source, extension);
    if (!lost) return pass_on(lost);
    for (const std::string& label : *lost) {
      if (std::ranges::count(left_out, label) == 0) left_out.push_back(label);
    }
  }
  auto bytes = write_as(joined, extension, /*date=*/0);
  if (!bytes) return pass_on(bytes, printable(target));
  return Conversion{std::move(*bytes), std::move(left_out)};
}

}  // namespace quartet::supaplex
