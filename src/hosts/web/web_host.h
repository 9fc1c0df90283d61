#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/host.h"

namespace quartet {

/// The host for a web page. The player's files are in the browser's local storage.
class WebHost : public Host, private Storage {
 public:
  Storage& storage() override { return *this; }
  bool may_delete_files() const override;
  std::int64_t unix_time() const override;
  std::chrono::microseconds uptime() const override;
  Result<std::string> export_file(const std::string& name, std::string_view bytes) override;
  void ask_for_file(bool wants_folder) override;
  std::string local_time(std::int64_t date) const override;
  std::vector<std::string> preferred_languages() const override;
  bool prefers_reduced_motion() const override;
  void set_typing(bool typing) override;
  std::string site_address() const override;
  Result<Handover> share(const std::string& text) override;
  std::optional<std::string> read_clipboard() override;
  bool ask_for_text(const TextRequest& request) override;
  bool can_quit() const override { return false; }
  bool fullscreen() const override;
  void set_fullscreen(bool fullscreen) override;

  /// Puts a language ahead of the browser's own.
  void prefer_language(std::string_view code) { first_language_ = code; }

 private:
  Result<std::optional<std::string>> read(const std::string& name) override;
  Result<> write(const std::string& name, std::string_view bytes) override;
  void remove(const std::string& name) override;
  std::vector<std::string> list(const std::string& folder, std::string_view ending) override;

  std::string first_language_;
};

/// Fetches the reply to the last `page_` call.
std::string take_reply();

}  // namespace quartet
