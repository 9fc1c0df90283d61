#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hosts/sdl/folder_storage.h"
#include "hosts/sdl/local_disk.h"
#include "hosts/sdl/window.h"
#include "platform/host.h"

namespace quartet {

class DesktopHost : public Host {
 public:
  DesktopHost(Window& window, std::filesystem::path data_folder)
      : window_(window), storage_(std::move(data_folder)) {}

  Storage& storage() override { return storage_; }
  std::int64_t unix_time() const override;
  std::chrono::microseconds uptime() const override;
  Result<std::string> export_file(const std::string& name, std::string_view bytes) override {
    return disk_.download(name, bytes);
  }
  const Disk* disk() const override { return &disk_; }
  std::string local_time(std::int64_t date) const override;
  std::vector<std::string> preferred_languages() const override;
  bool prefers_reduced_motion() const override;
  void set_typing(bool typing) override;
  std::string site_address() const override;
  Result<Handover> share(const std::string& text) override;
  std::optional<std::string> read_clipboard() override;
  bool fullscreen() const override { return window_.fullscreen(); }
  void set_fullscreen(bool fullscreen) override { window_.set_fullscreen(fullscreen); }

 private:
  Window& window_;
  FolderStorage storage_;
  LocalDisk disk_;
};

/// The system's folder for this program's data, such as ~/.local/share/quartet. This function does
/// not create the folder.
std::filesystem::path default_data_folder();

}  // namespace quartet
