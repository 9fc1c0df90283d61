#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <chrono>
#include <thread>

#include "hosts/sdl/os.h"

namespace quartet::os {
namespace {

namespace fs = std::filesystem;

// Virus scanners and search indexers open every new file for a moment. Until they let go, Windows
// refuses to replace it, and sometimes to open it.
bool retry_while_held(const auto& attempt) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
  while (!attempt()) {
    const DWORD cause = GetLastError();
    const bool may_be_held = cause == ERROR_SHARING_VIOLATION || cause == ERROR_ACCESS_DENIED;
    if (!may_be_held || std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return true;
}

File open_file(const fs::path& path, const wchar_t* mode) {
  File file;
  retry_while_held([&] {
    file.reset(_wfopen(path.c_str(), mode));
    return file != nullptr;
  });
  return file;
}

bool is_open_elsewhere(const fs::path& path) {
  HANDLE alone = CreateFileW(path.c_str(), DELETE, /*dwShareMode=*/0, nullptr, OPEN_EXISTING,
                             FILE_ATTRIBUTE_NORMAL, nullptr);
  if (alone == INVALID_HANDLE_VALUE) return GetLastError() == ERROR_SHARING_VIOLATION;
  CloseHandle(alone);
  return false;
}

HANDLE handle_of(std::FILE* file) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as an integer.
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
}

bool is_connected(std::FILE* stream) {
  return _fileno(stream) >= 0 && GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN;
}

UINT former_code_page = 0;  // The terminal's code page, which must be put back at exit.

// A windowed program gets no console, and has to ask for that of the terminal that started it.
// Streams that were redirected to a file or a pipe stay so.
void join_terminal() {
  AttachConsole(ATTACH_PARENT_PROCESS);
  former_code_page = GetConsoleOutputCP();
  if (former_code_page == 0) return;  // There is no console.
  if (!is_connected(stdin)) static_cast<void>(std::freopen("CONIN$", "r", stdin));
  for (std::FILE* stream : {stdout, stderr}) {
    if (!is_connected(stream)) static_cast<void>(std::freopen("CONOUT$", "w+", stream));
    // With no buffer, a letter's bytes would reach the console one by one, and be garbled.
    if (is_connected(stream)) static_cast<void>(std::setvbuf(stream, nullptr, _IOFBF, BUFSIZ));
  }
  SetConsoleOutputCP(CP_UTF8);
}

}  // namespace

File open_to_read(const fs::path& path) { return open_file(path, L"rb"); }

// A new file takes its permissions from its folder.
File open_to_replace(const fs::path& path, const fs::path& /*replaced*/) {
  return File(_wfopen(path.c_str(), L"wb"));
}

bool flush_to_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }

std::error_code replace_file(const fs::path& from, const fs::path& to) {
  constexpr DWORD how = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
  if (retry_while_held([&] { return MoveFileExW(from.c_str(), to.c_str(), how) != 0; })) return {};
  // When another program holds the file open, the rename reports only that access is denied.
  const auto cause = static_cast<int>(GetLastError());
  return {is_open_elsewhere(to) ? ERROR_SHARING_VIOLATION : cause, std::system_category()};
}

// A folder cannot be locked here, so a file in it stands for it.
File open_lock_of(const fs::path& folder) { return open_file(folder / "lock", L"a+b"); }

bool try_to_lock(std::FILE* lock) {
  OVERLAPPED first_byte{};
  constexpr DWORD how = LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY;
  return LockFileEx(handle_of(lock), how, 0, 1, 0, &first_byte) != 0 ||
         GetLastError() != ERROR_LOCK_VIOLATION;
}

std::vector<fs::path> drives() {
  std::vector<fs::path> roots;
  const DWORD present = GetLogicalDrives();
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    if ((present >> (letter - 'A') & 1U) != 0) roots.emplace_back(std::string{letter, ':', '\\'});
  }
  return roots;
}

bool animations_are_off() {
  BOOL animates = TRUE;
  SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
  return animates == FALSE;
}

bool standard_error_is_terminal() { return _isatty(_fileno(stderr)) != 0; }

Process::Process() {
  join_terminal();
  // In text mode, line ends would be changed, and a level's binary file cut short at a Ctrl+Z.
  for (std::FILE* stream : {stdin, stdout, stderr}) {
    if (is_connected(stream)) _setmode(_fileno(stream), _O_BINARY);
  }
  can_print_ = is_connected(stderr);
}

Process::~Process() {
  static_cast<void>(std::fflush(nullptr));
  if (former_code_page != 0) SetConsoleOutputCP(former_code_page);
}

}  // namespace quartet::os
