#include "app/sim.h"

#include <algorithm>
#include <ctime>
#include <limits>

#include "app/headless_run.h"
#include "gfx/png.h"
#include "hosts/sdl/files.h"
#include "store/replays.h"

namespace quartet {
namespace {

Result<> write_replay(const Run& run, const std::string& file) {
  const Replay replay = run.replay(std::clamp<std::int64_t>(std::time(nullptr), 0, last_date));
  if (!replay.inputs)
    return fail("{}: the run has outgrown a replay, which holds up to 100 hours", file);
  const auto written = write_file_atomically(file, print_replay(replay));
  if (!written) return pass_on(written, file);
  return {};
}

Result<> write_screenshot(const HeadlessRun& headless, Language language, const std::string& file) {
  Canvas canvas(stage.size());
  const Translator tr(language);
  headless.draw({canvas, tr});
  const auto written = write_file_atomically(file, encode_png(canvas));
  if (!written) return pass_on(written, file);
  return {};
}

}  // namespace

Result<> run_sim(const Request& request, std::ostream& out) {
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
