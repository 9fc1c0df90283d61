// backup_bench: times backing up and restoring a real folder through the program's own screens, and
// reports the longest that the window would stand still.

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <exception>
#include <filesystem>
#include <functional>
#include <optional>
#include <stdexcept>

#include "app/games.h"
#include "core/random.h"
#include "hosts/sdl/files.h"
#include "hosts/sdl/folder_storage.h"
#include "hosts/sdl/local_disk.h"
#include "platform/headless_host.h"
#include "shell/shell.h"
#include "support/scratch_folder.h"

namespace quartet {
namespace {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

class FolderHost : public HeadlessHost {
 public:
  Storage& storage() override { return folder; }
  const Disk* disk() const override { return &local_disk; }
  std::chrono::microseconds uptime() const override {
    return std::chrono::duration_cast<std::chrono::microseconds>(Clock::now().time_since_epoch()) +
           skipped;
  }
  Result<std::string> export_file(const std::string& /*name*/, std::string_view bytes) override {
    return local_disk.write(backup_path, bytes).map([this] { return backup_path; });
  }

  ScratchFolder scratch;
  FolderStorage folder{path_of(scratch.path("data"))};
  LocalDisk local_disk;
  std::string backup_path = scratch.path("backup.json");
  std::chrono::microseconds skipped{};
};

// Runs frames one after another, with no sleep between them.
class TimedWindow {
 public:
  explicit TimedWindow(FolderHost& host) : host_(host), shell_(host, all_frontends(), {}) {}

  void click(std::string_view words) {
    host_.skipped += std::chrono::seconds(1);  // Or it would be taken for a double click.
    const auto at = place_of(words);
    if (!at) throw std::runtime_error(fmt::format("\"{}\" is not on the screen", words));
    for (const auto phase : {PointerEvent::Phase::pressed, PointerEvent::Phase::released})
      time([&] { shell_.handle(PointerEvent{phase, *at}); });
    wait_for_work();
  }

  void drop(const std::string& path) {
    time([&] { shell_.handle(FileEvent{TextFile{"backup", must(host_.local_disk.read(path))}}); });
    wait_for_work();
  }

  std::string report(std::string_view success) {
    return fmt::format("{:6.2f} s, longest frame {:3.0f} ms{}", total_.count() / 1000,
                       longest_.count(), place_of(success) ? "" : " FAILED");
  }

 private:
  std::optional<Point> place_of(std::string_view words) {
    for (const DrawnText& drawn : shell_.inspect()) {
      if (drawn.text == words) return drawn.area.centre();
    }
    return std::nullopt;
  }

  void wait_for_work() {
    while (place_of("Stop")) time([&] { shell_.frame(std::chrono::milliseconds(17)); });
  }

  void time(const std::function<void()>& work) {
    const auto start = Clock::now();
    work();
    const Milliseconds taken = Clock::now() - start;
    total_ += taken;
    longest_ = std::max(longest_, taken);
  }

  FolderHost& host_;
  Shell shell_;
  Milliseconds total_{};
  Milliseconds longest_{};
};

// As large as a set of 111 levels, and about as compressible.
std::string noisy_set(Random& random) {
  std::string bytes;
  while (bytes.size() < 170'496)
    bytes.append(random.between(1, 12), static_cast<char>(random.below(8)));
  return bytes;
}

void measure(int packs, int levels) {
  FolderHost source;
  FolderHost target;
  Random random(1);
  for (int pack = 0; pack < packs; ++pack)
    must(source.folder.write(fmt::format("supaplex/packs/{}.pack", pack), noisy_set(random)));
  // Each of the backup's levels finds its name taken.
  for (int level = 1; level <= levels; ++level) {
    const std::string file = fmt::format("supaplex/levels/level-{:03}.txt", level);
    must(source.folder.write(file, fmt::format("title: Theirs {}\n@E\n", level)));
    must(target.folder.write(file, fmt::format("title: Ours {}\n@E\n", level)));
  }

  TimedWindow backing_up(source);
  for (const char* words : {"Settings", "Back up, restore", "Back up"}) backing_up.click(words);
  TimedWindow restoring(target);
  restoring.drop(source.backup_path);
  restoring.click("Restore");
  fmt::print("{:3} packs, {:4} levels: {:5.1f} MB; back up {}; restore {}\n", packs, levels,
             static_cast<double>(std::filesystem::file_size(source.backup_path)) / 1e6,
             backing_up.report("Exported"), restoring.report("Restored"));
}

}  // namespace
}  // namespace quartet

int main() try {
  for (const int packs : {30, 300, 780}) quartet::measure(packs, 0);
  for (const int levels : {300, 3000}) quartet::measure(0, levels);
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
