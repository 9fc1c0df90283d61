#include "app/verify.h"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <future>
#include <nlohmann/json.hpp>
#include <thread>

#include "app/codes.h"
#include "app/games.h"
#include "app/terminal.h"
#include "games/supaplex/model/commands.h"
#include "games/supaplex/model/game.h"
#include "hosts/sdl/files.h"
#include "model/daily.h"
#include "model/fairness.h"
#include "store/diaries.h"
#include "store/replays.h"
#include "text/durations.h"
#include "text/unicode.h"

namespace quartet {
namespace {

using supaplex::Verdict;

struct Candidate {
  std::string path;
  bool is_named = true;  // False for a file that was found in a folder, and may be anything.
};

// No verdicts means that there was nothing to check.
using Findings = Result<std::vector<Verdict>>;

void add_candidates_in(const std::filesystem::path& folder, std::vector<Candidate>& candidates) {
  for (const auto& file : files_in_tree(folder, candidates.max_size()))
    candidates.push_back({text_of(file.path()), false});
}

Result<Verdict> verify_replay(const TextFile& file) {
  auto replay = parse_replay(file);
  if (!replay) return pass_on(replay);
  auto made = open_replay(all_games(), std::move(*replay));
  if (!made) return pass_on(made, file.name);
  ReplayCursor& cursor = *made;
  check_with_progress(
      file.name, [&] { return cursor.index(); }, [&] { return cursor.percent_indexed(); });
  const Replay& played = cursor.replay();
  Verdict verdict{.is_standard = !is_altered(played, *must(find_game(all_games(), played.game)))};
  if (const auto mismatch = cursor.mismatch()) {
    verdict.remark = fmt::format("first wrong in second {} (from {}): {}", mismatch->second,
                                 format_duration((mismatch->second - 1) * ticks_per_second),
                                 mismatch->cause.message);
    return verdict;
  }
  verdict.passed = true;
  verdict.remark =
      fmt::format("{}, {}, score {}, {} ticks{}{}", played.game, name_of(played.result.outcome),
                  played.result.score, played.result.ticks,
                  played.flags.sets_record() ? "" : ", practice or assisted",
                  verdict.is_standard ? "" : ", ALTERED: the game does not deal this setup");
  verdict.proof = supaplex::proof_in(cursor.history().last_indexed());
  return verdict;
}

// A verdict for each try in the code of a day.
Findings verify_day(const Diary& sent) {
  return check_day(sent, all_games()).map([&](const Diary& checked) {
    std::vector<Verdict> verdicts;
    for (const DailyTry& found : checked.tries) {
      const Status& result = found.result;
      const bool is_true = result == sent.tries[verdicts.size()].result;
      std::string remark = fmt::format("{}, daily {}, {}, score {}, {} ticks, stars {}", found.game,
                                       format_day(found.day), name_of(result.outcome), result.score,
                                       result.ticks, found.stars);
      if (!found.is_checked) remark += ", only claimed";
      if (!is_true) remark += ", not as the code claims";
      verdicts.push_back({found.is_checked && is_true, remark});
    }
    return verdicts;
  });
}

Findings check(const Candidate& candidate, const SetupOptions& options) {
  const auto source = with_level_file(options, candidate.path);
  if (!source) return pass_on(source);
  const TextFile file = source->level_file.value_or(TextFile{});
  const Game& game = supaplex::game();
  if (const auto day = file.is_from_code ? parse_diary(file.bytes) : std::nullopt)
    return verify_day(*day);
  if (looks_like_json(file) && !game.resembles_level_data(file)) {
    if (!candidate.is_named && !mentions_replay_format(file)) return {};
    return verify_replay(file).map([](const Verdict& verdict) { return std::vector{verdict}; });
  }
  if (!candidate.is_named && !supaplex::is_meant_as_level(file)) return {};
  Findings found = supaplex::verify_levels(*source);
  if (found && found->empty() && candidate.is_named)
    found->push_back({false, "the level has no solution"});
  return found;
}

// Works through the candidates in the background. Destroying it waits for them all.
class Workers {
 public:
  Workers(const std::vector<Candidate>& candidates, const SetupOptions& options) {
    for (const Candidate& candidate : candidates) {
      tasks_.emplace_back([&candidate, &options] { return check(candidate, options); });
      findings_.push_back(tasks_.back().get_future());
    }
    const auto work = [this] {
      for (std::size_t index = next_++; index < tasks_.size(); index = next_++) tasks_[index]();
    };
    const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
    while (threads_.size() < std::min(cores, candidates.size()))
      threads_.push_back(std::async(std::launch::async, work));
  }

  Findings wait_for(std::size_t index) { return findings_[index].get(); }

 private:
  std::vector<std::packaged_task<Findings()>> tasks_;
  std::vector<std::future<Findings>> findings_;
  std::atomic<std::size_t> next_ = 0;
  std::vector<std::future<void>> threads_;
};

std::string json_line(const std::string& path, const Verdict& verdict) {
  nlohmann::ordered_json line{
      {"file", path}, {"ok", verdict.passed}, {"standard", verdict.is_standard}};
  if (verdict.level) line["level"] = *verdict.level;
  if (verdict.proof) {
    const auto or_null = [](const auto& value) {
      return value ? nlohmann::ordered_json(*value) : nullptr;
    };
    line["exit_frame"] = or_null(verdict.proof->exit_frame);
    line["board_hash"] = or_null(verdict.proof->board_hash);
  }
  line["remark"] = verdict.remark;
  return line.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

std::string plain_line(const std::string& path, const Verdict& verdict) {
  return fmt::format("{}{}: {}: {}", printable(path),
                     verdict.level ? fmt::format(", level {}", *verdict.level) : "",
                     verdict.passed ? "ok" : "FAILED", verdict.remark);
}

struct Totals {
  int passed = 0;
  int failed = 0;
  int unreadable = 0;
  int skipped = 0;

  void add(const Findings& findings) {
    unreadable += findings ? 0 : 1;
    skipped += findings && findings->empty() ? 1 : 0;
    for (const Verdict& verdict : findings.value_or(std::vector<Verdict>()))
      ++(verdict.passed ? passed : failed);
  }
  std::string line() const {
    return fmt::format("Total: {} ok, {} failed, {} unreadable, {} with nothing to check", passed,
                       failed, unreadable, skipped);
  }
  ExitStatus status() const {
    if (unreadable > 0) return ExitStatus::bad_input;
    return failed > 0 || passed == 0 ? ExitStatus::check_failed : ExitStatus::done;
  }
};

}  // namespace

ExitStatus run_verify(const Request& request, std::ostream& out, std::ostream& errors) {
  std::vector<Candidate> candidates;
  bool has_folder = false;
  for (const std::string& name : request.files) {
    if (std::error_code unknown; std::filesystem::is_directory(path_of(name), unknown)) {
      add_candidates_in(path_of(name), candidates);
      has_folder = true;
    } else {
      candidates.push_back({name});
    }
  }

  Workers workers(candidates, request.setup);
  Totals totals;
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    show_progress(errors, fmt::format("{} of {} files", index, candidates.size()));
    const Findings findings = workers.wait_for(index);
    show_progress(errors, "");
    totals.add(findings);
    const std::string path =
        is_code_argument(candidates[index].path) ? "the code" : candidates[index].path;
    if (!findings) {
      complain(findings.error(), errors);
      if (request.prints_json)
        out << json_line(path, {.remark = findings.error().message, .is_standard = false}) << '\n';
      continue;
    }
    for (const Verdict& verdict : *findings)
      out << (request.prints_json ? json_line : plain_line)(path, verdict) << '\n';
  }
  if (has_folder) (request.prints_json ? errors : out) << totals.line() << '\n';
  return totals.status();
}

}  // namespace quartet
