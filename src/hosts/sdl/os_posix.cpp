#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "hosts/sdl/linux_desktop.h"
#include "hosts/sdl/local_disk.h"
#include "hosts/sdl/os.h"

namespace quartet::os {

namespace fs = std::filesystem;

File open_to_read(const fs::path& path) { return File(std::fopen(path.c_str(), "rb")); }

// The permissions are set before the first write, so that private bytes are never readable. Errors
// are ignored, as not every file system has permissions.
File open_to_replace(const fs::path& path, const fs::path& replaced) {
  File file(std::fopen(path.c_str(), "wb"));
  if (!file) return nullptr;
  std::error_code error;
  const fs::file_status old = fs::status(replaced, error);
  if (!error) fs::permissions(path, old.permissions(), error);
  return file;
}

bool flush_to_disk(std::FILE* file) { return fsync(fileno(file)) == 0; }

// Not every file system can flush a folder, and the data is intact either way.
std::error_code replace_file(const fs::path& from, const fs::path& to) {
  std::error_code error;
  fs::rename(from, to, error);
  if (error) return error;
  const fs::path folder = to.has_parent_path() ? to.parent_path() : ".";
  if (const int descriptor = open(folder.c_str(), O_RDONLY); descriptor >= 0) {
    fsync(descriptor);
    close(descriptor);
  }
  return {};
}

File open_lock_of(const fs::path& folder) { return open_to_read(folder); }

bool try_to_lock(std::FILE* lock) {
  return flock(fileno(lock), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

std::vector<fs::path> drives() { return {}; }

bool animations_are_off() {
  const fs::path config = environment("XDG_CONFIG_HOME");
  return turns_animations_off(config.is_absolute() ? config
                                                   : fs::path(environment("HOME")) / ".config");
}

bool standard_error_is_terminal() { return isatty(STDERR_FILENO) != 0; }

// A write past the system's limit on a file's size then fails like any other.
Process::Process() { static_cast<void>(std::signal(SIGXFSZ, SIG_IGN)); }
Process::~Process() { static_cast<void>(std::signal(SIGXFSZ, SIG_DFL)); }

}  // namespace quartet::os
