#pragma once

// The program on a real folder with no window, for timing its frames.

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <optional>
#include <stdexcept>

#include "app/games.h"
#include "hosts/sdl/files.h"
#include "hosts/sdl/folder_storage.h"
#include "hosts/sdl/local_disk.h"
#include "platform/headless_host.h"
#include "shell/shell.h"
#include "support/scratch_folder.h"

namespace quartet {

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
    time([&] { shell_.handle(FilesEvent{host_.local_disk.files_at({path})}); });
    wait_for_work();
  }

  void send(const DeviceEvent& event) {
    host_.skipped += std::chrono::seconds(1);
    time([&] { shell_.handle(event); });
    run_frames(1);
  }

  void tap(Key key) {
    send(KeyEvent{key, true});
    send(KeyEvent{key, false});
  }

  void run_frames(int count) {
    for (; count > 0; --count) time([&] { shell_.frame(std::chrono::milliseconds(17)); });
  }

  /// The times since the last report. `success` must be on the screen.
  std::string report(std::string_view success) {
    return fmt::format("{:6.2f} s, longest frame {:3.0f} ms{}",
                       std::exchange(total_, {}).count() / 1000,
                       std::exchange(longest_, {}).count(), place_of(success) ? "" : " FAILED");
  }

 private:
  std::optional<Point> place_of(std::string_view words) {
    for (const DrawnText& drawn : shell_.inspect()) {
      if (drawn.text == words) return drawn.area.centre();
    }
    return std::nullopt;
  }

  void wait_for_work() {
    while (place_of("Stop")) run_frames(1);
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

}  // namespace quartet
