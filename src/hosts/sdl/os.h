#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>
#include <vector>

// What Windows and the POSIX systems do differently, and neither SDL nor the standard library
// covers. os_posix.cpp and os_windows.cpp each implement it.

namespace quartet::os {

struct CloseFile {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

// These three give the cause of a failure in `errno`.
File open_to_read(const std::filesystem::path& path);
/// Opens a new file that is to take the place of `replaced`, with the same permissions.
File open_to_replace(const std::filesystem::path& path, const std::filesystem::path& replaced);
bool flush_to_disk(std::FILE* file);

/// Renames a file over another in one step, which survives a power cut.
std::error_code replace_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// Opens the file by which a folder is locked. Closing it unlocks the folder.
File open_lock_of(const std::filesystem::path& folder);
/// Returns false only if someone else has the lock.
bool try_to_lock(std::FILE* lock);

/// The roots of the drives, on a system that has more than one root.
std::vector<std::filesystem::path> drives();

/// Whether the player has turned the desktop's animations off.
bool animations_are_off();

bool standard_error_is_terminal();

/// Sets the process up for as long as it lives. Make one before anything is read or printed.
class Process {
 public:
  Process();
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// False after a double click on Windows, when what is printed goes nowhere.
  bool can_print() const { return can_print_; }

 private:
  bool can_print_ = true;
};

}  // namespace quartet::os
