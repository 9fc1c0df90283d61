#include "app/sim.h"

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "app/games.h"
#include "app/headless_run.h"
#include "gfx/png.h"
#include "hosts/sdl/files.h"
#include "store/replays.h"

namespace quartet {
namespace {

// A level with a mistake in it counts too.
bool holds_level(const std::string& path) {
  if (std::error_code unknown; !std::filesystem::is_regular_file(path_of(path), unknown))
    return false;
  const TextFile file{path, read_file(path_of(path), max_stored_bytes).value_or("")};
  return !file.bytes.empty() && game_of_level(all_games(), file) != nullptr;
}

// A file that is written must be no level, none of those that are read, nor the other that is
// written.
Result<> check_nothing_is_overwritten(const Request& request) {
  struct NamedFile {
    std::string_view option;
    std::string path;
  };
  const auto input = [](const std::string& path) { return path == "-" ? "/dev/stdin" : path; };
  std::vector<NamedFile> files;
  if (request.setup.level_file) files.push_back({"--level", input(request.level_path)});
  if (!request.pack_path.empty()) files.push_back({"--pack", input(request.pack_path)});
  if (request.pilot.script) files.push_back({"--script", input(request.script_path)});
  const std::size_t inputs = files.size();
  if (request.screenshot) files.push_back({"--screenshot", *request.screenshot});
  if (request.record) files.push_back({"--record", *request.record});

  for (std::size_t output = inputs; output < files.size(); ++output) {
    for (std::size_t other = 0; other < output; ++other) {
      if (is_same_file(path_of(files[output].path), path_of(files[other].path)))
        return fail("{}: {} would overwrite the file of {}", files[output].path,
                    files[output].option, files[other].option);
    }
    if (holds_level(files[output].path))
      return fail("{}: {} would overwrite a level", files[output].path, files[output].option);
  }
  return {};
}

Result<> write_replay(const Run& run, const std::string& file) {
  const Replay replay = run.replay(std::clamp<std::int64_t>(std::time(nullptr), 0, last_date));
  if (!replay.inputs)
    return fail("{}: the run has outgrown a replay, which holds up to 100 hours", file);
  const auto written = write_unless_read_only(path_of(file), print_replay(replay));
  if (!written) return pass_on(written, file);
  return {};
}

Result<> write_screenshot(const HeadlessRun& headless, Language language, const std::string& file) {
  Canvas canvas(LeastSize().wide);
  const Translator tr(language);
  headless.draw({canvas, tr});
  const auto written = write_unless_read_only(path_of(file), encode_png(canvas));
  if (!written) return pass_on(written, file);
  return {};
}

}  // namespace

Result<> run_sim(const Request& request, std::ostream& out) {
  if (auto checked = check_nothing_is_overwritten(request); !checked) return checked;
  auto made = HeadlessRun::start(
      *request.game, request.setup, request.pilot,
      {.inputs = request.record.has_value(), .effects = request.screenshot.has_value()});
  if (!made) return pass_on(made);
  HeadlessRun& headless = *made;
  const Run& run = headless.run();

  std::optional<Ticks> length = request.ticks;
  if (!length && request.pilot.bot) length = Ticks{3600} * run.simulation().rule_set().tick_rate;
  const Ticks last_tick = length.value_or(std::numeric_limits<Ticks>::max());
  while (!run.over() && run.status().ticks < last_tick) {
    if (!headless.step()) {
      if (!length) break;
      headless.idle();
    }
    if (request.trace) out << headless.summary() << '\n';
  }

  if (request.screenshot) {
    const Language language = request.desktop.overrides.language.value_or(languages.front());
    if (auto written = write_screenshot(headless, language, *request.screenshot); !written) {
      return written;
    }
  }
  if (request.record) {
    if (auto written = write_replay(run, *request.record); !written) return written;
  }
  if (!request.trace || run.status().ticks == 0) out << headless.summary() << '\n';
  return {};
}

}  // namespace quartet
