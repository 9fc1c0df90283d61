#include "app/sim.h"

#include <ctime>
#include <limits>
#include <nlohmann/json.hpp>

#include "app/summary.h"
#include "gfx/png.h"
#include "hosts/sdl/files.h"
#include "store/replays.h"

namespace quartet {
namespace {

void print_summary(const Request& request, const Simulation& simulation, std::ostream& out) {
  out << summary_of(*request.game, request.setup, simulation).dump() << '\n';
}

Result<> write_replay(const Simulation& simulation, const std::string& file) {
  const Replay replay = simulation.replay(std::time(nullptr));
  if (!replay.inputs)
    return fail("{}: the run has outgrown a replay, which holds up to 100 hours", file);
  const auto written = write_file_atomically(file, print_replay(replay));
  if (!written) return pass_on(written, file);
  return {};
}

Result<> write_screenshot(const Simulation& simulation, Language language,
                          const std::string& file) {
  Canvas canvas(stage.size());
  const Translator tr(language);
  simulation.draw({canvas, tr});
  const auto written = write_file_atomically(file, encode_png(canvas));
  if (!written) return pass_on(written, file);
  return {};
}

}  // namespace

Result<> run_sim(const Request& request, std::ostream& out) {
  const auto made = request.game->simulate(request.setup, request.pilot);
  if (!made) return pass_on(made);
  Simulation& simulation = **made;
  if (request.screenshot) simulation.watch();
  if (request.record) simulation.record();

  std::optional<Ticks> length = request.ticks;
  if (!length && request.pilot.bot) length = ticks_per_hour;
  const Ticks last_tick = length.value_or(std::numeric_limits<Ticks>::max());
  while (simulation.status().outcome == Outcome::playing && simulation.status().ticks < last_tick) {
    if (!simulation.step()) {
      if (!length) break;
      simulation.idle();
    }
    if (request.trace) print_summary(request, simulation, out);
  }

  if (request.screenshot) {
    const Language language = request.desktop.overrides.language.value_or(languages.front());
    if (auto written = write_screenshot(simulation, language, *request.screenshot); !written) {
      return written;
    }
  }
  if (request.record) {
    if (auto written = write_replay(simulation, *request.record); !written) return written;
  }
  if (!request.trace || simulation.status().ticks == 0) print_summary(request, simulation, out);
  return {};
}

}  // namespace quartet
