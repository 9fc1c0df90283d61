// Checks for memory growth: plays each game for an hour through the real screens, one run after
// another.

#include <fmt/format.h>
#include <malloc.h>

#include <exception>

#include "app/games.h"
#include "platform/headless_host.h"
#include "shell/launcher/launcher.h"
#include "shell/shell.h"

namespace quartet {
namespace {

// The heap size without the player's files, which a real host keeps on disk.
double heap_mebibytes(const HeadlessHost& host) {
  const auto heap = mallinfo2();
  std::size_t bytes = heap.uordblks + heap.hblkhd;
  for (const auto& [name, contents] : host.memory.files) bytes -= contents.capacity();
  return static_cast<double>(bytes) / (1U << 20U);
}

void play_for_an_hour(const Game& game) {
  constexpr int ticks_per_minute = 60 * ticks_per_second;
  constexpr std::array keys{Key::left, Key::right, Key::up, Key::down, Key::space};
  HeadlessHost host;
  Shell shell(host, all_frontends(), {});
  const Frontend& frontend = frontend_of(all_frontends(), game);
  Random random;
  std::vector<float> sound(sample_rate / ticks_per_second);
  fmt::print("{:9}", game.id());
  for (int tick = 1; tick <= ticks_per_hour; ++tick) {
    // Starts a new run whenever the last has ended, which shows as a name entry or as a change in
    // the number of open screens.
    if (shell.depth() != 2 || host.typing) {
      shell.quit();
      shell.open(make_launcher(shell.context(), all_frontends()));
      shell.open(frontend.play(shell.context(), frontend.run_for(shell.context(), {.seed = tick})));
    }
    if (tick % 6 == 0) shell.handle(KeyEvent{keys[random.below(keys.size())], random.chance(50)});
    shell.tick();
    if (tick % 20 == 0) shell.inspect();
    if (tick % 20 == 0) shell.context().mixer.render(sound);
    if (tick % (10 * ticks_per_minute) == 0) fmt::print("{:6.1f}", heap_mebibytes(host));
  }
  fmt::print("  MiB of heap, every ten minutes\n");
}

}  // namespace
}  // namespace quartet

int main() try {
  for (const quartet::Game* game : quartet::all_games()) quartet::play_for_an_hour(*game);
  return 0;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
